import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { expect, test } from "vitest";
import { pdfSaying, REPORT, runCli, startCli } from "./run-cli.ts";

/** Its Markdown is one write, and longer than the one block that `ulimit -f 1` allows. */
const FULL_PAGE = buildPdf([
  Array.from({ length: 40 }, (_, row) => text(72, 80 + row * 14, `Line ${row} of a page that fills the disk.`)).join(
    "\n",
  ),
]);
const env = { NODE_DISABLE_COMPILE_CACHE: "1" };

test.each([[["extract", "a.pdf"]], [["extract", "a.pdf", "--json"]], [["render", "a.pdf", "-o", "-"]]])(
  "%j exits with 10 when its last write to a file is cut short",
  async (args) => {
    const result = await runCli(folderWith({ "a.pdf": FULL_PAGE }), args, { env, shell: 'ulimit -f 1; "$@" > out' });
    expect(result).toMatchObject({ status: 10, stderr: expect.stringContaining("standard output cannot be written") });
  },
);

test("a write that fails leaves the earlier file and no fragment, and the rerun works", async () => {
  const home = folderWith({ "in/a.pdf": FULL_PAGE, "in/b.pdf": FULL_PAGE, "out/a.md": "Earlier" });
  const failed = await runCli(home, ["extract", "in", "-o", "out", "--force"], { env, shell: 'ulimit -f 1; "$@"' });
  expect(failed.status).toBe(10);
  expect(readdirSync(join(home, "out"))).toEqual(["a.md"]);
  expect(readFileSync(join(home, "out/a.md"), "utf8")).toBe("Earlier");
  expect((await runCli(home, ["extract", "in/b.pdf", "-o", "out"])).status).toBe(0);
});

test("a replaced file keeps its permissions, and a link to it stays a link", async () => {
  const home = folderWith({ "a.pdf": REPORT, "private.md": "Earlier" });
  chmodSync(join(home, "private.md"), 0o600);
  symlinkSync("private.md", join(home, "link.md"));
  await runCli(home, ["extract", "a.pdf", "-o", "link.md"]);
  expect(readFileSync(join(home, "private.md"), "utf8")).toContain("tide");
  expect(statSync(join(home, "private.md")).mode & 0o777).toBe(0o600);
  expect(lstatSync(join(home, "link.md")).isSymbolicLink()).toBe(true);
});

test("a link to a file that is yet to be written is written through", async () => {
  const home = folderWith({ "a.pdf": REPORT });
  symlinkSync("target.md", join(home, "link.md"));
  await runCli(home, ["extract", "a.pdf", "-o", "link.md"]);
  expect(readFileSync(join(home, "target.md"), "utf8")).toContain("tide");
});

test.each(["/dev/stdout", "/dev/fd/3"])("--out %s keeps what else the shell writes to that file", async (out) => {
  const home = folderWith({ "a.pdf": REPORT });
  await runCli(home, ["extract", "a.pdf", "-o", out], { shell: '{ echo First; "$@"; echo Last; } > log 3>&1' });
  expect(readFileSync(join(home, "log"), "utf8")).toMatch(/^First.*tide.*Last\n$/s);
});

test.each([
  [["extract", "in"], 12, 3],
  [["extract", "in", "--json"], 12, 3],
  [["render", "in/0.pdf"], 3, 0],
])("%j writes every file, and keeps its exit code, when nobody reads its list", async (args, count, status) => {
  const files = Array.from({ length: 12 }, (_, index) => [`in/${index}.pdf`, REPORT]);
  const home = folderWith({ ...Object.fromEntries(files), "in/z.pdf": "nonsense" });
  const { child, finished } = startCli(home, [...args, "-o", "out"]);
  child.stdout.destroy();
  expect((await finished).status).toBe(status);
  expect(readdirSync(join(home, "out"))).toHaveLength(count);
});

test("a batch follows linked subfolders once, and says which links it did not follow", async () => {
  const home = folderWith({ "in/real/a.pdf": pdfSaying("One"), "elsewhere/b.pdf": pdfSaying("Two") });
  const links = { alias: "real", circle: ".", gone: "../unmounted", linked: "../elsewhere" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(home, "in", name));
  const { status, stdout, stderr } = await runCli(home, ["extract", "in", "-o", "out"]);
  expect([status, stdout]).toEqual([0, "out/linked/b.md\nout/real/a.md\n"]);
  expect(stderr.match(/in\/\w+(?=: a link)/g)).toEqual(["in/alias", "in/circle", "in/gone"]);
});
