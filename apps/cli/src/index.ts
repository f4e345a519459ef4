#!/usr/bin/env node
import nodeModule from "node:module";
import { cacheFolder } from "./cache-folder.ts";

if (cacheFolder) nodeModule.enableCompileCache(cacheFolder);

const argv = process.argv.slice(2);
// The worker gets ready while the rest of the program loads.
if (/^(?:ask|extract|search|render|info)$|\.pdf$/i.test(argv[0] ?? ""))
  (await import("@openclaw/document-extract")).startWorker();
const { run } = await import("./program.ts");

// SIGINT is left to the system, which ends even a busy process at once.
process.exitCode = await run(argv);
