// OpenClaw copies and hashes a plugin's whole dependency tree at every start, and installs from one tarball.
// So everything that has no native code goes into dist.
import { cp, glob, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Plugin } from "esbuild";

const EXTRACTOR = "@openclaw/document-extract";
const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");

/** The extractor finds its workers and assets beside itself, so it keeps its own layout. */
const useOwnExtractor: Plugin = {
  name: "use-own-extractor",
  setup: ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^${EXTRACTOR}$`) }, () => ({
      path: "./document-extract/index.js",
      external: true,
    })),
};

/** Gives the files that went in. */
async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: root,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node22",
    external: ["openclaw", "@openclaw/fs-safe", "@napi-rs/canvas", "#pdfjs/*"],
    // For bundled CommonJS packages.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    logLevel: "error",
    ...options,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

async function bundleExtractor(): Promise<string[]> {
  const source = dirname(fileURLToPath(import.meta.resolve(EXTRACTOR)));
  const target = join(dist, "document-extract");
  // `imports` in package.json leads "#pdfjs/*" and "#ocr" here.
  await cp(join(source, "pdfjs"), join(target, "pdfjs"), {
    recursive: true,
    filter: (path) => !path.endsWith(".d.ts"),
  });
  // The OCR package, which goes into the same bundle, also finds its engine beside itself.
  const ocr = dirname(fileURLToPath(import.meta.resolve("@openclaw/ocr")));
  await cp(join(ocr, "tesseract"), join(target, "tesseract"), { recursive: true });
  // A worker's scripts are bundles already, and their bytecode fits only these very bytes.
  for await (const file of glob("*.{cjs,bytecode}", { cwd: source })) await cp(join(source, file), join(target, file));
  return bundle({ entryPoints: { index: join(source, "index.js"), ocr: join(ocr, "index.js") }, outdir: target });
}

async function writeLicences(inputs: string[]): Promise<void> {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices: string[] = [];
  for (const folder of [...folders].sort()) {
    const cwd = join(root, folder);
    const { name, version, license } = JSON.parse(await readFile(join(cwd, "package.json"), "utf8"));
    notices.push(`# ${name} ${version} (${license})`);
    for await (const file of glob("{LICEN[CS]E,[Ll]icen[cs]e,NOTICE}*", { cwd })) {
      notices.push(await readFile(join(cwd, file), "utf8"));
    }
  }
  await writeFile(join(dist, "THIRD-PARTY-LICENSES.txt"), notices.join("\n\n"));
}

await rm(dist, { recursive: true, force: true });
const inputs = await Promise.all([
  bundle({ entryPoints: ["src/index.ts"], outdir: dist, plugins: [useOwnExtractor] }),
  bundleExtractor(),
]);
await writeLicences(inputs.flat());
