// Bundles the installed pdf.js into dist/pdfjs, exporting the core classes that its worker keeps to itself.
import { cp, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

const source = dirname(fileURLToPath(import.meta.resolve("pdfjs-dist/package.json")));
const target = join(import.meta.dirname, "../dist/pdfjs");
const read = (path: string): Promise<string> => readFile(path, "utf8");

// The declarations are the list, so a name that pdf.js drops fails the build.
const declarations = await read(join(import.meta.dirname, "../src/pdfjs/core.d.ts"));
const names = [...declarations.matchAll(/^export (?:class|const|function) (\w+)/gm)].map(([, name]) => name);
const worker = (await read(join(source, "legacy/build/pdf.worker.mjs")))
  // Node's own decoder stands in for this one, whose dictionary would be unpacked at every start.
  .replace("= makeBrotliDecode();", "= null;")
  // XFA layout and editing are a seventh of the code to load. Only a comment's HTML, which is not drawn, calls on them.
  .split(/^(?=;\/\/ \.\/)/m)
  .filter((module) => !/^;\/\/ \.\/src\/core\/(?:xfa|editor)\//.test(module))
  .join("")
  .replaceAll("XFAFactory.getRichTextAsHtml(", "void (");
const hidden = names.filter((name) => name !== "WorkerMessageHandler");
// The host's global Path2D may come from another copy of the canvas, which this one would refuse.
const canvasClasses = 'import { DOMMatrix, Path2D } from "@napi-rs/canvas";';
const display = `${canvasClasses}\n${await read(join(source, "legacy/build/pdf.mjs"))}\nexport { CanvasGraphics };`;

const options: BuildOptions = {
  format: "esm",
  platform: "node",
  target: "node22",
  minifyWhitespace: true,
  treeShaking: true,
  // Node has it, and pdf.js's test for it would load all of fetch.
  define: { "Response.prototype.bytes": "Function" },
  legalComments: "inline",
  logLevel: "error",
};
const copy = (name: string): Promise<void> =>
  cp(join(source, name), join(target, name), { recursive: true, filter: (path) => !/quickjs|nowasm/i.test(path) });

await Promise.all([
  build({ ...options, stdin: { contents: `${worker}\nexport { ${hidden} };` }, outfile: join(target, "core.js") }),
  build({ ...options, stdin: { contents: display }, outfile: join(target, "display.js") }),
  ...["LICENSE", "cmaps", "iccs", "standard_fonts", "wasm"].map(copy),
]);
