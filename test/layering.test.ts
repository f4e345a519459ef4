import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "..");

/** The siblings whose code each package may run. */
const LAYERS = {
  "page-spec": [],
  "pdf-reference": [],
  "model-resolver": [],
  ocr: [],
  "document-extract": ["ocr"],
  "config-file": ["model-resolver", "pdf-reference"],
  "pdf-providers": [],
  "pdf-reader": ["document-extract", "page-spec"],
  "pdf-context": ["document-extract", "model-resolver", "page-spec", "pdf-providers", "pdf-reader"],
  "pdf-tool": [
    "document-extract",
    "model-resolver",
    "page-spec",
    "pdf-context",
    "pdf-providers",
    "pdf-reader",
    "pdf-reference",
  ],
};

const imports = globSync("{packages,apps}/*/src/**/*.ts", { cwd: root }).flatMap((path) => {
  const file = path.replaceAll(sep, "/");
  const source = readFileSync(join(root, file), "utf8");
  const found = source.matchAll(/^(?:import|export) (type )?(?:[^;"=]* from )?"([^"]+)";|\bimport\("([^"]+)"\)/gm);
  return [...found].map(([, typeOnly, fixed, lazy]) => {
    const name = fixed ?? lazy;
    const target = name.startsWith(".") ? join(dirname(file), name).replaceAll(sep, "/") : name;
    return { file, target, typeOnly: Boolean(typeOnly) };
  });
});

/** The imports of `target` that stand outside `allowed`. Fails if nothing imports it, so that no rule goes stale. */
function strays(target, allowed) {
  const all = imports.filter((entry) => target.test(entry.target));
  expect(all.length).toBeGreaterThan(0);
  return all.filter(({ file }) => !allowed.test(file));
}

test("every package has a layer", () => {
  expect(
    globSync("packages/*", { cwd: root })
      .map((path) => basename(path))
      .sort(),
  ).toEqual(Object.keys(LAYERS).sort());
});

test.each(Object.entries(LAYERS))("%s runs only the layers below it", (name, below) => {
  const own = imports.filter(({ file, typeOnly }) => file.startsWith(`packages/${name}/`) && !typeOnly);
  const siblings = own.map(({ target }) => /^@openclaw\/(?!fs-safe)([^/]+)/.exec(target)?.[1]).filter(Boolean);
  expect(siblings.filter((sibling) => !below.includes(sibling))).toEqual([]);
});

test("no source reaches into another package's files", () => {
  const home = (path) => path.split("/", 2).join("/");
  expect(
    imports.filter(({ file, target }) => /^(packages|apps)\//.test(target) && home(file) !== home(target)),
  ).toEqual([]);
});

test("only pdf-providers knows the SDKs", () => {
  expect(strays(/^(openai|@anthropic-ai|@google\/genai)/, /^packages\/pdf-providers\//)).toEqual([]);
});

test("apps leave requests to pdf-tool", () => {
  expect(strays(/^@openclaw\/pdf-(providers|context)/, /^packages\//)).toEqual([]);
});

test("only reading and rendering know pdf.js and the canvas", () => {
  expect(strays(/pdfjs|^@napi-rs\/canvas/, /^packages\/document-extract\/src\/(pdfjs|read|render)\//)).toEqual([]);
});

test("reading knows nothing of layout, and Markdown nothing of either", () => {
  expect(strays(/document-extract\/src\/(layout|markdown)\//, /^(?!.*\/src\/(read|pdfjs)\/)/)).toEqual([]);
  expect(strays(/document-extract\/src\/(read|layout)\//, /^(?!.*\/src\/markdown\/)/)).toEqual([]);
});

/** The folders of document-extract that each may import. Its root files are open to all. */
const FOLDERS = {
  raster: [],
  pdfjs: ["raster"],
  read: ["pdfjs"],
  layout: ["read"],
  markdown: [],
  "table-data": [],
  chunks: ["markdown"],
  render: ["pdfjs", "raster", "read"],
  ocr: ["read", "render"],
};

test.each(Object.entries(FOLDERS))("document-extract's %s imports only the folders below it", (name, below) => {
  const folderOf = (path) => /^packages\/document-extract\/src\/([\w-]+)\//.exec(path)?.[1];
  const own = imports.filter(({ file }) => folderOf(file) === name);
  expect(own.filter(({ target }) => ![undefined, name, ...below].includes(folderOf(target)))).toEqual([]);
});

test("only pdfjs/patches changes pdf.js", () => {
  const files = globSync("packages/document-extract/src/**/*.ts", { cwd: root });
  const changes = (pattern) => files.filter((file) => pattern.test(readFileSync(join(root, file), "utf8")));
  expect(changes(/prototype\.\w+ = /)).toEqual([]);
  expect(new Set(changes(/\bpatch\(/).map((file) => basename(dirname(file))))).toEqual(new Set(["patches"]));
});

/** The edges that lie on a circle, as "from → to". */
function circlesAmong(edges) {
  const targets = Map.groupBy(edges, ([from]) => from);
  const reachable = (start) => {
    const reached = new Set([start]);
    for (const node of reached) for (const [, to] of targets.get(node) ?? []) reached.add(to);
    return reached;
  };
  return [...new Set(edges.filter(([from, to]) => reachable(to).has(from)).map((edge) => edge.join(" → ")))].sort();
}

const ownImports = imports.filter(({ target }) => /^(packages|apps)\//.test(target));

test("a circle is found, however long", () => {
  const edges = ["ab", "bc", "ca", "cd"].map((edge) => [...edge]);
  expect(circlesAmong(edges)).toEqual(["a → b", "b → c", "c → a"]);
});

test("no files import one another in a circle, even for types", () => {
  expect(circlesAmong(ownImports.map(({ file, target }) => [file, target]))).toEqual([]);
});

test("no sibling folders import one another in a circle", () => {
  const edges = ownImports.flatMap(({ file, target }) => {
    const folders = [file, target].map((path) => path.split("/").slice(0, -1));
    const fork = folders[0].findIndex((name, depth) => name !== folders[1][depth]);
    const areSiblings = fork >= 0 && fork < folders[1].length;
    return areSiblings ? [folders.map((names) => names.slice(0, fork + 1).join("/"))] : [];
  });
  expect(circlesAmong(edges)).toEqual([]);
});
