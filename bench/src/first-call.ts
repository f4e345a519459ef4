// Prints how long a new process takes to load an engine and read a file.
import { readFileSync } from "node:fs";
import { type EngineName, engines } from "./engines.ts";

const [name, path, maxPages] = process.argv.slice(2) as [EngineName, string, string];
const bytes = readFileSync(path);
const start = performance.now();
await (await engines[name]()).read(bytes, { maxPages: Number(maxPages) });
process.stdout.write(`\n${performance.now() - start}`, () => process.exit());
