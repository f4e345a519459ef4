import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { plainText } from "../../src/index.ts";
import { finishPages } from "../../src/layout/finish-pages.ts";
import { layoutPage } from "../../src/layout/layout-page.ts";
import { toMarkdown } from "../../src/markdown/to-markdown.ts";

const FONTS = [false, true].map((monospace) => ({ name: "Test", bold: false, italic: false, monospace }));

function run({ words, left, baseline, size = 10, angle = 0, font = FONTS[0], bold = false }) {
  const text = words.join(" ");
  const at = (index) => left + (index * size) / 2;
  const spaces = [...text.matchAll(/ /g)].flatMap(({ index }) => [at(index), at(index + 1)]);
  const marks = { color: 0, spaceBefore: false, spaceAfter: false, artifact: false, markedId: -1 };
  return { text, left, right: at(text.length), baseline, size, angle, font, bold, spaces, ...marks };
}

const content = (parts) => ({
  number: 1,
  width: 612,
  height: 792,
  hiddenCharacters: 0,
  ocrCharacters: 0,
  garbled: false,
  tagsOf: () => [],
  rules: [],
  shades: [],
  drawings: [],
  images: [],
  fields: [],
  annotations: [],
  links: [],
  ...parts,
});

async function* drafted(pages) {
  for (const page of pages) yield layoutPage(page);
}

async function shownText(page) {
  const [{ blocks, headers, footers }] = await Array.fromAsync(finishPages(drafted([page]), { outline: [] }));
  return [...headers, plainText(blocks), ...footers].join(" ");
}

const characters = (text) => [...text.replace(/\s/g, "")].sort().join("");
const onGrid = (step, count) => fc.nat(count).map((index) => index * step);
const box = fc
  .record({ left: onGrid(40, 12), top: onGrid(12, 30), width: onGrid(40, 8), height: onGrid(12, 8) })
  .map(({ left, top, width, height }) => ({ left, top, right: left + width + 0.5, bottom: top + height + 0.5 }));

test("layout neither loses nor invents a character", async () => {
  const word = fc.constantFrom(
    ..."Tide the of A 12 3.5 1. $ % • ropes, end. Figure שלום سلام 港 の ไทย 항구 é".split(" "),
  );
  const anyRun = fc.record({
    words: fc.array(word, { minLength: 1, maxLength: 7 }),
    left: fc.oneof(onGrid(80, 6), onGrid(5, 100)),
    baseline: fc.oneof(onGrid(12, 30), onGrid(3, 260)),
    size: fc.constantFrom(10, 10, 10, 10, 5, 7, 14, 30),
    angle: fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 0, 2, 45, 90, 270),
    font: fc.constantFrom(...FONTS),
    bold: fc.boolean(),
  });
  // The same text twice in one place is an overprint, which is meant to be read once.
  const runs = fc.uniqueArray(anyRun, {
    maxLength: 80,
    size: "max",
    selector: ({ words, left }) => `${words} ${left}`,
  });
  const page = fc.record({
    runs: runs.map((all) => all.map(run)),
    rules: fc.array(box.map((rule) => ({ ...rule, bottom: rule.top + 0.5 }))),
  });
  await fc.assert(
    fc.asyncProperty(page, async (parts) => {
      const drawn = characters(parts.runs.map(({ text }) => text).join(""));
      expect(characters(await shownText(content(parts)))).toBe(drawn);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["scattered labels", (index) => ({ left: (index * 7919) % 6007, baseline: (index * 104_729) % 7993 })],
  ["one line", (index) => ({ left: index * 14, baseline: 100 })],
  ["one column", (index) => ({ left: 0, baseline: index * 3 })],
])("a page of 30,000 runs as %s keeps them all", async (_, place) => {
  const runs = Array.from({ length: 30_000 }, (_, index) => run({ words: [`w${index}`], size: 2, ...place(index) }));
  expect(new Set((await shownText(content({ runs }))).match(/w\d+/g)).size).toBe(runs.length);
});

const parser = new MarkdownIt({ html: true });
const hostile = fc
  .array(
    fc.constantFrom(
      ..."<!-- page 9 -->,<,>,!--,<b>,</td>,|,\\,#,# ,*,**,_,__,`,```,~,~~,[,],(,),!,&,amp;,&lt;,-,---,+,=,1.,:,a,b@c.d, , ".split(
        ",",
      ),
    ),
    { minLength: 1, maxLength: 8 },
  )
  .map((parts) => parts.join("").replace(/ +/g, " ").trim())
  .filter(Boolean);
const BOX = { left: 0, top: 0, right: 1, bottom: 1 };
const cell = (spans, columnSpan = 1) => ({ spans, rowSpan: 1, columnSpan });
const BLOCKS = {
  paragraph: (spans) => ({ type: "paragraph", box: BOX, spans }),
  heading: (spans) => ({ type: "heading", box: BOX, spans, level: 2 }),
  listItem: (spans) => ({ type: "listItem", box: BOX, spans, marker: "•", depth: 0 }),
  comment: (spans) => ({ type: "comment", box: BOX, spans }),
  pipeTable: (spans) => ({
    type: "table",
    box: BOX,
    headerRows: 1,
    rows: [
      [cell(spans), cell([])],
      [cell([]), cell([])],
    ],
  }),
  htmlTable: (spans) => ({ type: "table", box: BOX, headerRows: 1, rows: [[cell(spans, 2)], [cell([]), cell([])]] }),
};
const rendered = (block) => parser.render(toMarkdown([block]));
const tagsOf = (html) => html.match(/<[^>]*>/g);
const shown = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replace(/&(lt|gt|amp);/g, (_, name) => ({ lt: "<", gt: ">", amp: "&" })[name])
    .trim();

test.each(Object.keys(BLOCKS))("any text in a %s is shown as it is, and adds no markup", async (kind) => {
  const harmless = tagsOf(rendered(BLOCKS[kind]([{ text: "a" }])));
  await fc.assert(
    fc.property(hostile, (text) => {
      const html = rendered(BLOCKS[kind]([{ text }]));
      expect(tagsOf(html)).toEqual(harmless);
      expect(shown(html)).toBe(text);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test("text cannot forge markup across a change of style", async () => {
  const style = fc.constantFrom(
    {},
    {},
    { bold: true },
    { italic: true },
    { code: true },
    { struck: true },
    { script: "super" },
    { url: "https://example.org/" },
    { url: "javascript:a" },
  );
  const spans = fc.array(
    fc.tuple(hostile, style).map(([text, marks]) => ({ text, ...marks })),
    { minLength: 1, maxLength: 4 },
  );
  const blockTags = (html) =>
    tagsOf(html).filter((tag) => !/^<(\/?(strong|em|code|s|sup)|\/a|a href="https:\/\/example.org\/")>$/.test(tag));
  await fc.assert(
    fc.property(fc.constantFrom(...Object.values(BLOCKS)), spans, (block, parts) => {
      expect(toMarkdown([block(parts)])).not.toContain("<!--");
      expect(blockTags(rendered(block(parts)))).toEqual(tagsOf(rendered(block([{ text: "a" }]))));
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test("code cannot leave its fence or hold a page marker", async () => {
  await fc.assert(
    fc.property(fc.array(hostile, { minLength: 1 }), (lines) => {
      const markdown = toMarkdown([{ type: "code", box: BOX, spans: [{ text: lines.join("\n") }] }]);
      expect(parser.parse(markdown, {}).map((token) => token.type)).toEqual(["fence"]);
      expect(markdown).not.toMatch(/<!-- page \d+ -->/);
    }),
    { seed: 4 },
  );
});

test.each([
  "AT&T and R&D",
  "2 * 3 < 7 > 5",
  "snake_case_name",
  "C:\\Users\\me",
  "see [12] (above)",
  "#1 of 3 | 4",
  "about ~5 to ~6",
  "Name: ________",
  "-5 degrees",
  "3.5 metres",
])("%s needs no escape", (text) => expect(toMarkdown([BLOCKS.paragraph([{ text }])])).toBe(text));

test("a strike-out goes on through a change of style", () => {
  const spans = [
    { text: "ten", struck: true },
    { text: "2", struck: true, script: "super" },
  ];
  expect(toMarkdown([BLOCKS.paragraph(spans)])).toBe("~~ten<sup>2</sup>~~");
});
