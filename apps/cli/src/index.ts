#!/usr/bin/env node
import nodeModule from "node:module";
import { join } from "node:path";
import { cacheFolder } from "./cache-folder.ts";
import { loadBundle } from "./load-bundle.ts";
import type * as Program from "./program.ts";

if (cacheFolder) nodeModule.enableCompileCache(cacheFolder);

const argv = process.argv.slice(2);
const command = argv[0]?.match(/^[a-z]+$/)?.[0] ?? "main";
const codeFolder = nodeModule.getCompileCacheDir();
const bundle = loadBundle(join(import.meta.dirname, "program.cjs"), codeFolder && join(codeFolder, `${command}.cache`));

// SIGINT is left to the system, which ends even a busy process at once.
process.exitCode = await (bundle.exports as typeof Program).run(argv);
if (process.exitCode === 0) bundle.updateCache();
