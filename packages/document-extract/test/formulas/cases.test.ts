// Runs the cases of `typeset/cases`, whose README gives their format.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import katex from "katex";
import { describe, expect, test } from "vitest";
import { plainText } from "../../src/index.ts";
import { layoutPage } from "../../src/layout/layout-page.ts";
import { toMarkdown } from "../../src/markdown/to-markdown.ts";
import { openFile } from "../../src/read/open-file.ts";

const read = (name, encoding) => readFileSync(join(import.meta.dirname, "typeset/cases", name), encoding);
const FORMULA = /(?<!\\)(\$\$?)(.+?)\1/g;

function casesOf(document) {
  const source = read(`${document}.tex`, "utf8").replace(/\\input\{(.+)\}/g, (_, name) => read(`${name}.tex`, "utf8"));
  return source
    .split(/^\\case\{/m)
    .slice(1)
    .map((part, index) => {
      const [title, ...lines] = part.replace("\\end{document}", "").trim().split("\n");
      const after = (mark) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(mark.length + 1));
      const body = lines.filter((line) => !line.startsWith("%"));
      return [
        title.slice(0, -1),
        { page: index + 1, body, exact: after("%="), plain: after("%plain"), unread: lines.includes("%unread") },
      ];
    });
}

/** Without what only sets the spacing or the size of a formula. */
const unspaced = (markdown) =>
  markdown.replace(FORMULA, (formula) =>
    formula
      .replace(/(\\text\{[^}]*\})|\s|\\[,;!]|\\gap\{.*?\}|\\(?:limits|displaystyle|textstyle)/g, "$1")
      .replace(/\\[dt](frac|binom)/g, "\\$1")
      .replace(/([_^])(\w|\\[a-z]+)/g, "$1{$2}"),
  );

const documents = await Promise.all(
  ["modern", "times", "palatino", "newtx", "stix", "mathabx", "opentype"].map(async (name) => [
    name,
    await openFile(read(`${name}.pdf`)),
    casesOf(name),
  ]),
);

describe.each(documents)("%s.tex", (_, file, cases) => {
  test("has been typeset since its last case was added", () => {
    expect(file.pageCount).toBe(cases.length);
  });

  test.each(cases)("%s", async (_name, { page, body, exact, plain, unread }) => {
    const blocks = layoutPage(await file.readPage(page)).blocks.map(({ block }) => block);
    const lines = toMarkdown(blocks).split(/\n+/);
    if (exact.length > 0) expect(lines).toEqual(exact);
    else expect(lines.map(unspaced)).toEqual(body.map(unspaced));
    expect(blocks.some((block) => block.unread)).toBe(unread);
    if (plain.length > 0) expect(plainText(blocks).split(/\n+/)).toEqual(plain);
    for (const [, , latex] of lines.join("\n").matchAll(FORMULA))
      katex.renderToString(latex, { displayMode: true, strict: "ignore" });
  });
});
