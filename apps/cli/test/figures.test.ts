import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { extractPdf } from "@openclaw/document-extract";
import { buildPdf, lines, picture, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { expect, test } from "vitest";
import { runCli, startCli } from "./run-cli.ts";

const prose = lines(72, 200, Array(4).fill("The harbour office records every vessel that enters the basin at night."));
const page = (width) => prose + picture(72, 300, width, 100) + text(72, 420, "Figure 1: The [outer] quay");
const PDF = buildPdf([page(200)]);

test("extract --images writes the library's figures, and links them", async () => {
  const folder = folderWith({ "a.pdf": PDF });
  const { stdout } = await runCli(folder, ["extract", "a.pdf", "--images", "my (#1) figures"]);
  expect(stdout).toContain(
    "<!-- figure p1-1 -->\n![Figure 1: The \\[outer\\] quay](my%20%28%231%29%20figures/a-p1-1.png)",
  );
  const { figures, text } = await extractPdf(PDF, { figureFolder: "img", isolation: "none" });
  expect(text).toContain("](img/p1-1.png)");
  expect(readFileSync(join(folder, "my (#1) figures/a-p1-1.png")).equals(figures[0].image.data)).toBe(true);
});

test("links lead from each output file, and no file's figures replace another's", async () => {
  const folder = folderWith({ "a.pdf": PDF, "b.pdf": buildPdf([page(300)]) });
  expect((await runCli(folder, ["extract", "a.pdf", "b.pdf", "-o", "out", "--images", "img"])).status).toBe(0);
  expect(readFileSync(join(folder, "out/b.md"), "utf8")).toContain("](../img/b-p1-1.png)");
  expect(readdirSync(join(folder, "img"))).toEqual(["a-p1-1.png", "b-p1-1.png"]);
});

test("a different file of that name is replaced only with --force", async () => {
  const folder = folderWith({ "a.pdf": PDF, "a-p1-1.png": "mine" });
  expect((await runCli(folder, ["extract", "a.pdf", "--images", "."])).stderr).toContain("--force replaces it");
  expect(readFileSync(join(folder, "a-p1-1.png"), "utf8")).toBe("mine");
  expect((await runCli(folder, ["extract", "a.pdf", "--images", ".", "--force"])).status).toBe(0);
});

test("every figure is written although nobody reads the Markdown", async () => {
  const folder = folderWith({ "a.pdf": buildPdf([prose, page(200), page(300)]) });
  const { child, finished } = startCli(folder, ["extract", "a.pdf", "--images", "img"]);
  child.stdout.destroy();
  expect((await finished).status).toBe(0);
  expect(readdirSync(join(folder, "img"))).toHaveLength(2);
});
