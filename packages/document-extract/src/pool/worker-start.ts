// What a built worker starts with. It runs the worker's scripts from bytecode, since compiling them takes longer than
// reading a short document does.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, enableCompileCache, flushCompileCache } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import { bytecodeName, compileEagerly } from "./bytecode.ts";

type Program = (
  module: { exports: unknown },
  require: (specifier: string) => unknown,
  importModule: (specifier: string) => Promise<unknown>,
  folder: string,
) => void;

const require = createRequire(import.meta.filename);

const fromBuiltBytecode = (filename: string, bytecode: string): Program =>
  new Script(readFileSync(filename, "latin1"), { filename, cachedData: readFileSync(bytecode) }).runInThisContext();

/** For another Node than the one that built the package. Its cache is used only if the host has turned that on. */
function fromCompileCache(filename: string): Program {
  const folder = process.env.HOST_COMPILE_CACHE;
  if (!folder) return require(filename);
  enableCompileCache(folder);
  const program = compileEagerly(() => require(filename));
  // A worker is ended by a signal, so Node would never write it.
  flushCompileCache?.();
  return program;
}

function runScript(name: string): unknown {
  const filename = join(import.meta.dirname, `${name}.cjs`);
  const bytecode = join(import.meta.dirname, bytecodeName(name));
  const program = existsSync(bytecode) ? fromBuiltBytecode(filename, bytecode) : fromCompileCache(filename);
  const module = { exports: {} };
  program(module, load, (specifier) => import(specifier), import.meta.dirname);
  return module.exports;
}

let display: unknown;
const load = (specifier: string): unknown =>
  specifier === "#pdfjs/display.js" ? (display ??= runScript("display-script")) : require(specifier);

runScript("worker-script");
