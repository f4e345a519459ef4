import { buildPdf, text } from "@openclaw/pdf-fixtures";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chunkPages, createPageWriter, openPdf } from "../../src/index.ts";
import { toMarkdown } from "../../src/markdown/to-markdown.ts";
import { paragraph, whole } from "../layout/pages.ts";

const at = (top, bottom = top + 10) => ({ left: 10, top, right: 90, bottom });
const block = (type, words, more = {}) => ({ type, box: at(0), spans: [{ text: words }], ...more });
const heading = (level, title) => block("heading", title, { level });
const prose = (words) => block("paragraph", words);
const cell = (words, row, more = {}) => ({
  spans: [{ text: words }],
  rowSpan: 1,
  columnSpan: 1,
  box: at(20 + 10 * row),
  ...more,
});
const table = (rows, more = {}) => ({
  type: "table",
  box: at(20, 20 + 10 * rows.length),
  headerRows: 1,
  rows: rows.map((row, index) =>
    row.map((each) => (typeof each === "string" ? cell(each, index) : cell(each[0], index, each[1]))),
  ),
  ...more,
});
const pagesOf = (...pages) =>
  pages.map((page, index) => {
    const { blocks, headers = [], footers = [] } = Array.isArray(page) ? { blocks: page } : page;
    return { number: index + 1, blocks, runningText: { headers, footers } };
  });
const chunksOf = (chunkSize, ...pages) => Array.fromAsync(chunkPages(pagesOf(...pages), { chunkSize }));
const textsOf = async (...input) => (await chunksOf(...input)).map((chunk) => chunk.text);

const HEAD = "| Tug | Crew |\n| --- | --- |\n";
const FLEET = [
  ["Tug", "Crew"],
  ["Ajax", "4"],
  ["Brave", "5"],
  ["Comet", "6"],
];

test("a chunk has its Markdown, its path of headings, its pages and its boxes", async () => {
  const chunks = await chunksOf(
    100,
    [heading(1, "Port"), heading(2, "Tugs"), prose("Two are on call.")],
    [prose("One is laid up."), heading(2, "Cranes"), prose("None."), heading(1, "Town"), prose("Quiet.")],
  );
  expect(chunks).toMatchObject([
    { text: "# Port\n\n## Tugs\n\nTwo are on call.\n\nOne is laid up.", headings: ["Port", "Tugs"], pages: [1, 2] },
    { text: "## Cranes\n\nNone.", headings: ["Port", "Cranes"], pages: [2] },
    { text: "# Town\n\nQuiet.", headings: ["Town"] },
  ]);
  expect(chunks[0].boxes).toEqual([1, 1, 1, 2].map((page) => ({ page, ...at(0) })));
});

test("a long table is split between rows, each part under the header", async () => {
  const chunks = await chunksOf(62, [table(FLEET)]);
  expect(chunks.map((chunk) => chunk.text)).toEqual([`${HEAD}| Ajax | 4 |\n| Brave | 5 |`, `${HEAD}| Comet | 6 |`]);
  expect(chunks.map((chunk) => chunk.boxes)).toEqual([[{ page: 1, ...at(20, 50) }], [{ page: 1, ...at(50, 60) }]]);
});

test("a table that fits a chunk of its own is not split", async () => {
  expect(await textsOf(80, [prose("The fleet is as follows."), table(FLEET)])).toEqual([
    "The fleet is as follows.",
    toMarkdown([table(FLEET)]),
  ]);
});

test("rows that a cell spans stay together", async () => {
  const rows = [["Tug", "Crew"], [["Ajax", { rowSpan: 2 }], "4"], ["5"], ["Comet", "6"]];
  expect((await textsOf(1, [table(rows)])).map((part) => part.replace(/<.*?>|\s+/g, ""))).toEqual([
    "TugCrewAjax45",
    "TugCrewComet6",
  ]);
});

test("a table that goes on over a page has its header once in a chunk", async () => {
  const rest = table([FLEET[0], FLEET[3]], { continued: true });
  const [chunk, ...others] = await chunksOf(200, [table(FLEET.slice(0, 3))], [rest]);
  expect([chunk.text, chunk.boxes.map(({ page }) => page), others]).toEqual([toMarkdown([table(FLEET)]), [1, 2], []]);
});

test("a caption stays with its table or figure, above it or below", async () => {
  const figure = { type: "figure", id: "p1-1", box: at(100, 150), rows: [] };
  const blocks = [
    prose("Before."),
    block("caption", "Table 1"),
    table(FLEET.slice(0, 3)),
    figure,
    block("caption", "Figure 1", { box: at(151) }),
    prose("After."),
  ];
  expect(await textsOf(1, blocks)).toEqual([
    "Before.",
    `Table 1\n\n${HEAD}| Ajax | 4 |`,
    `${HEAD}| Brave | 5 |`,
    "<!-- figure p1-1 -->\n\nFigure 1",
    "After.",
  ]);
});

test("a caption at the foot of a page goes with the table on the next", async () => {
  const pages = [[prose("The fleet is as follows."), block("caption", "Table 1")], [table(FLEET.slice(0, 2))]];
  expect(await textsOf(60, ...pages)).toEqual(["The fleet is as follows.", `Table 1\n\n${HEAD}| Ajax | 4 |`]);
});

test("a running head goes with the section that opens its page", async () => {
  const second = { headers: ["Invoice 8"], footers: ["Due: 70"], blocks: [heading(1, "Tugs"), prose("Two.")] };
  expect(await textsOf(100, [prose("One.")], second)).toEqual([
    "One.",
    "<!-- header: Invoice 8 -->\n\n# Tugs\n\nTwo.\n\n<!-- footer: Due: 70 -->",
  ]);
});

test("items that a chunk opens with are siblings still", async () => {
  const item = (words, depth) => block("listItem", words, { marker: "•", depth });
  expect(await textsOf(30, [item("The hull and all its parts", 0), item("Bow", 1), item("Stern", 1)])).toEqual([
    "- The hull and all its parts",
    "- Bow\n- Stern",
  ]);
});

test("no text is lost or doubled, and only one block or row makes a chunk too long", async () => {
  const words = fc.integer({ min: 1, max: 12 }).map((count) => Array(count).fill("W").join(" "));
  const anyTable = fc
    .record({
      length: fc.integer({ min: 1, max: 9 }),
      headerRows: fc.nat(2),
      spanAt: fc.nat(12),
      continued: fc.boolean(),
    })
    .map(({ length, headerRows, spanAt, continued }) => {
      const rows = Array.from({ length: length + headerRows }, (_, row) =>
        row < headerRows ? ["Head", "Head"] : ["W", "W"],
      );
      if (rows[spanAt + 1])
        [rows[spanAt][0], rows[spanAt + 1]] = [[rows[spanAt][0], { rowSpan: 2 }], rows[spanAt + 1].slice(1)];
      return table(rows, { headerRows, continued });
    });
  const anyBlock = fc.oneof(
    fc
      .tuple(fc.constantFrom("paragraph", "caption", "code", "footnote"), words)
      .map(([type, value]) => block(type, value)),
    fc.tuple(fc.integer({ min: 1, max: 3 }), words).map(([level, title]) => heading(level, title)),
    fc.tuple(fc.nat(2), words).map(([depth, value]) => block("listItem", value, { marker: "•", depth })),
    anyTable,
  );
  const margin = fc.array(fc.constant("W"), { maxLength: 1 });
  const anyPages = fc.array(fc.record({ blocks: fc.array(anyBlock), headers: margin, footers: margin }), {
    maxLength: 4,
  });
  const numbered = (markdown) => (markdown.match(/w\d+/g) ?? []).sort();
  await fc.assert(
    fc.asyncProperty(anyPages, fc.integer({ min: 1, max: 400 }), async (drafted, size) => {
      let count = 0;
      const pages = JSON.parse(JSON.stringify(drafted).replaceAll("W", () => `w${count++}`));
      const chunks = await chunksOf(size, ...pages);
      const document = pagesOf(...pages)
        .map((page) => ({ ...page, text: toMarkdown(page.blocks) }))
        .map(createPageWriter());
      expect(numbered(chunks.map((chunk) => chunk.text).join())).toEqual(numbered(document.join()));
      const smallest = await textsOf(1, ...pages);
      for (const chunk of chunks) if (chunk.text.length > size) expect(smallest).toContain(chunk.text);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test("chunks come before the later pages are read", async () => {
  const page = text(72, 270, "Log", { font: "Bold", size: 18 }) + paragraph(72, 300, "Log");
  await using pdf = await openPdf(buildPdf(Array(60).fill(page)), { isolation: "none" });
  let read = 0;
  const { value } = await chunkPages(pdf.pages({ onProgress: ({ done }) => (read = done) })).next();
  expect(value).toMatchObject({ text: `# Log\n\n${whole("Log")}`, headings: ["Log"], pages: [1] });
  expect(read).toBeLessThan(10);
});

test.each([0, 2.5, "500"])("a size of %j is refused", async (size) => {
  await expect(chunksOf(size, [])).rejects.toThrow(/^chunkSize must be a whole number above 0/);
});
