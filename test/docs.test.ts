import { execFile } from "node:child_process";
import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { folderWith } from "../testing/pdf-fixtures/src/folder-with.ts";
import { startStandIn } from "../testing/provider-stand-in/src/index.ts";

const root = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(root, path), "utf8");
const pages = globSync("{*.md,docs/*.md,{packages,apps}/*/README.md}", { cwd: root });

/** A whole program that needs nothing but our packages. */
function standsAlone(code) {
  const imported = Array.from(code.matchAll(/^import .* from "(.*)";$/gm), ([, name]) => name);
  return imported.length > 0 && imported.every((name) => /^(node:|@openclaw\/)/.test(name));
}

const examples = pages.flatMap((page) =>
  Array.from(read(page).matchAll(/^```js\n(.*?)^```/gms), ([, code], index) => [page, index + 1, code]).filter(
    ([, , code]) => standsAlone(code),
  ),
);

/** A user's project, with the packages installed and the files that the examples name. */
function project(code) {
  const folder = folderWith({ "example.mjs": code });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(root, "packages"), join(folder, "node_modules/@openclaw"));
  symlinkSync(join(root, "samples"), join(folder, "samples"));
  for (const name of ["report", "invoice", "scan"])
    copyFileSync(join(root, "samples/harbour-report.pdf"), join(folder, `${name}.pdf`));
  writeFileSync(join(folder, "page.pgm"), Buffer.concat([Buffer.from("P5\n64 64\n255\n"), Buffer.alloc(64 * 64, 255)]));
  return folder;
}

test.each(examples)("%s: example %i runs", async (_page, _number, code) => {
  await using model = await startStandIn();
  model.respond(({ output }) => (output ? '{"issued":"2027-04-05","total":1460}' : "$1,460 thousand (p. 2)."));
  const cwd = project(code);
  const env = { HOME: cwd, ANTHROPIC_API_KEY: "key", ANTHROPIC_BASE_URL: model.baseUrl("anthropic-messages") };
  await expect(promisify(execFile)(process.execPath, ["example.mjs"], { cwd, env })).resolves.toBeDefined();
});

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

test.each(pages)("the links of %s lead somewhere", (page) => {
  const prose = read(page).replace(/```.*?```|`[^`]*`/gs, "x");
  const broken = Array.from(prose.matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link).filter((link) => {
    const [file, anchor] = link.split("#");
    const path = file ? join(dirname(page), file) : page;
    if (!existsSync(join(root, path))) return true;
    return (
      anchor &&
      !read(path)
        .match(/(?<=^#+ ).*/gm)
        .map(anchorOf)
        .includes(anchor)
    );
  });
  expect(broken).toEqual([]);
});

test("each changeset says which packages it bumps", () => {
  const changesets = globSync(".changeset/*.md", { cwd: root });
  const frontMatter = /^---\n("@openclaw\/[\w-]+": (patch|minor|major)\n)+---\n/;
  expect(changesets.filter((path) => !frontMatter.test(read(path)))).toEqual([]);
});
