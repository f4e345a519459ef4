// Bundles what a worker process runs into scripts, and compiles those to V8's bytecode for src/pool/worker-start.ts.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Script } from "node:vm";
import { type BuildOptions, build } from "esbuild";
import { bytecodeName, compileEagerly } from "../src/pool/bytecode.ts";
import { tuneForReading } from "../src/pool/tune-compiler.ts";

const root = join(import.meta.dirname, "..");

const common = {
  absWorkingDir: root,
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node22",
  minifyWhitespace: true,
  legalComments: "none",
  logLevel: "error",
} satisfies BuildOptions;

/** A function of what worker-start.ts passes to it, whether it is run as a script or required. */
const WRAPPER = `(typeof module === "object" ? module : {}).exports = (function (module, require, importModule, folder) { "use strict";
const exports = module.exports, fileUrl = (name) => require("node:url").pathToFileURL(folder + "/" + name).href;
const scriptUrl = fileUrl("worker-script.cjs"), resolveImport = (name) => fileUrl(name.slice(1));`;

async function bundleScript(entry: string, name: string): Promise<void> {
  const { outputFiles } = await build({
    ...common,
    entryPoints: [entry],
    external: ["@napi-rs/canvas", "@openclaw/ocr", "#pdfjs/display.js"],
    define: { "import.meta.url": "scriptUrl", "import.meta.resolve": "resolveImport" },
    write: false,
  });
  const source = `${WRAPPER}\n${outputFiles[0]?.text}})`
    // A script cannot import by itself. A package that carries this one can lead the name to its own copy.
    .replaceAll('import("@openclaw/ocr")', 'importModule("#ocr")')
    // Starting Node's module loader for it takes longer than loading it does.
    .replaceAll('import("@napi-rs/canvas")', 'Promise.resolve("@napi-rs/canvas").then(require)')
    // With one byte to a character, the source is read without decoding and takes half the memory.
    .replace(/[^\n -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const script = compileEagerly(() => new Script(source));
  await writeFile(join(root, `dist/${name}.cjs`), source);
  await writeFile(join(root, "dist", bytecodeName(name)), script.createCachedData());
}

await bundleScript("src/pool/worker-main.ts", "worker-script");
tuneForReading();
await bundleScript("dist/pdfjs/display.js", "display-script");
// CommonJS spares a process, and a thread, from starting Node's module loader.
await build({
  ...common,
  entryPoints: { "worker-main": "src/pool/worker-start.ts", watchdog: "src/pool/watchdog.ts" },
  define: { "import.meta.dirname": "__dirname", "import.meta.filename": "__filename" },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
});
