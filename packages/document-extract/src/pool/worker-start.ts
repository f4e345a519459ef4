// What a built worker starts with. It runs the worker's scripts from the bytecode that the build made of them, since
// compiling them takes longer than reading a short document does.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const require = createRequire(import.meta.filename);

function runScript(name: string): unknown {
  const filename = join(import.meta.dirname, `${name}.cjs`);
  // V8 refuses the bytecode of another version, and then compiles the source.
  const cachedData = readFileSync(join(import.meta.dirname, `${name}.bytecode`));
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module, load, (specifier: string) => import(specifier), import.meta.dirname);
  return module.exports;
}

let display: unknown;
const load = (specifier: string): unknown =>
  specifier === "#pdfjs/display.js" ? (display ??= runScript("display-script")) : require(specifier);

runScript("worker-script");
