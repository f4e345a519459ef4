import { lines, rule, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { annotated, markdown, paragraph, prose, readPage, rect } from "./pages.ts";

const LOG = paragraph(72, 300, "Log");
const MONO = { font: "Mono", size: 10 };
/** Runs that follow one another on a line, each as its text, its size and its font. */
const line = (...runs) =>
  `BT 72 522 Td ${runs.map(([value, size = 11, font = "Regular"]) => `/${font} ${size} Tf (${value}) Tj `).join("")}ET\n`;
const opensWith = async (page) => (await readPage(page + LOG)).blocks[0].type;

describe("small capitals", () => {
  test("make a heading by the size of their one full capital", async () => {
    expect(await opensWith(line(["HARBOUR APPENDIX ", 8.5], ["A"]))).toBe("heading");
  });

  test.each([
    ["an acronym among them", [["THE "], ["RNLI ", 13], ["STATION ON THE NORTH QUAY"]], 13],
    ["not an acronym that ends a sentence", [["The station is run by the crew of the "], ["RNLI", 13]], 11],
    ["not a smaller capital", [["The station is on the north quay at gate "], ["A", 9]], 11],
    ["not a much larger initial", [["I", 15.5], ["t is on the north quay by the old gate"]], 11],
  ])("a line's height is set by %s", async (_, runs, size) => {
    const [{ box }] = (await readPage(line(...runs))).blocks;
    expect(box.bottom - box.top).toBeCloseTo(0.95 * size, 1);
  });
});

test.each([
  [
    "a small note mark",
    "heading",
    [
      ["Berths and cranes", 11, "Bold"],
      ["12", 7],
    ],
  ],
  ["a sign from a plain font", "heading", [["Berths ", 11, "Bold"], ["/"], [" Cranes", 11, "Bold"]]],
  ["a plain blank to fill in", "paragraph", [["Name of the ship ", 11, "Bold"], ["_________"]]],
  [
    "more small print than bold",
    "paragraph",
    [
      ["Berths ", 11, "Bold"],
      ["as the harbour master allots them", 7],
    ],
  ],
])("a bold line with %s is a %s", async (_, type, runs) => {
  expect((await readPage(paragraph(72, 150, "Log") + line(...runs))).blocks[1].type).toBe(type);
});

describe("a large capital", () => {
  const capital = (size) => text(72, 228, "T", { size });
  const BESIDE = [
    "he tug came in at noon and made",
    "fast by the north pier, where the",
    "crew was paid off by the clerk.",
  ];

  test("does not join an indented line above it", async () => {
    expect(await markdown(text(100, 180, "Monday") + capital(44) + lines(100, 200.5, BESIDE))).toMatch(
      /Monday\n\nThe tug/,
    );
  });

  test("may stand an em from its lines", async () => {
    expect(await markdown(capital(44) + lines(110, 200.5, BESIDE))).toMatch(/^The tug/);
  });

  test("leaves the indent of the paragraph under it", async () => {
    const next = text(100, 241.75, "Next day she left for the roads and") + text(72, 255.5, "was not seen again.");
    expect(await markdown(capital(44) + lines(100, 200.5, BESIDE) + next)).toContain("clerk.\n\nNext day");
  });

  test.each([
    ["is under twice the size of the text", capital(18) + text(92, 220, "Tugs and tows")],
    ["stands on the baseline of an index entry", capital(30) + text(101, 228, "Tugs and tows")],
  ])("is no drop cap if it %s", async (_, page) => {
    expect(await markdown(page)).toMatch(/\bTugs and tows/);
  });

  test("with another as large beside it loses neither", async () => {
    const page = capital(44) + text(99, 228, "V", { size: 44, font: "Bold" }) + text(100, 200, "Guide");
    expect(await markdown(page)).toMatch(/T\**V/);
  });
});

describe("a run that is drawn late", () => {
  const below = text(72, 300, "Log");

  test("goes into its space, and the rest of the line follows", async () => {
    const page =
      text(72, 200, "the CO of the tug") + below + text(160, 200, "rose") + text(106.9, 202, "2", { size: 5 });
    expect(await markdown(page)).toMatch(/^the CO<sub>2<\/sub> ?of the tug rose/);
  });

  test("over a word parts no words", async () => {
    const page = text(72, 200, "the harbour tug is in") + below + text(105, 196, "1", { size: 6 });
    expect(await markdown(page)).toContain("the harbour tug is in");
  });
});

test.each([
  ["after the first", text(72, 200, "tug ", MONO), text(90, 200, "boat", MONO)],
  ["before the second", text(72, 200, "tug", MONO), text(84, 200, " boat", MONO)],
])("runs that touch are one word, although a space is drawn %s", async (_, first, second) => {
  expect(await markdown(`${first} 0.2 g ${second}`)).toBe("tugboat");
});

describe("a strike-out", () => {
  test("keeps the link under it", async () => {
    const link = `/Subtype /Link ${rect(94, 190, 116, 203)} /A << /S /URI /URI (https://example.org/) >>`;
    const { blocks } = await readPage(annotated(text(72, 200, "pay ten now", MONO) + rule(96, 197, 114, 197), link));
    expect(blocks[0].spans[1]).toMatchObject({ struck: true, url: "https://example.org/" });
  });

  test("is seen in large type", async () => {
    const page = text(72, 200, "pay ten now", { font: "Mono", size: 20 }) + rule(120, 193, 156, 193);
    expect(await markdown(page)).toContain("~~ten~~");
  });
});

describe("fixed-width type is code", () => {
  test.each([
    ["in columns", text(72, 270, "berth", MONO) + text(120, 270, "list", MONO) + text(162, 270, "all", MONO)],
    ["after a bullet", text(72, 270, "*") + text(96, 270, "berth", MONO)],
    ["beside a rule on its right", text(72, 270, "berth", MONO) + rule(300, 272, 400, 272)],
    ["beside a rule on its left", text(200, 270, "berth", MONO) + rule(72, 272, 150, 272)],
    [
      "under smaller code",
      text(72, 250, "tide", { font: "Mono", size: 8 }) +
        text(72, 260, "berth", { font: "Mono", size: 9 }) +
        text(72, 272, "tow", MONO),
    ],
  ])("%s", async (_, page) => {
    expect(await markdown(page + LOG)).toMatch(/`[^`]*berth[^`]*`/);
  });

  test("although a line starts like an item", async () => {
    expect(await opensWith(text(72, 270, "- berth: north", MONO))).toBe("code");
  });

  test.each([
    ["ideographs", "港の記録"],
    ["a line that reads from the right", ".למנ"],
  ])("unless it is %s, for which such fonts are common", async (_, value) => {
    const fonts =
      "/Fixed << /Type /Font /Subtype /Type0 /BaseFont /HarbourMono /Encoding /Identity-H " +
      "/DescendantFonts [<< /Subtype /CIDFontType2 /BaseFont /HarbourMono /FontDescriptor << /FontName /HarbourMono >> >>] " +
      "/ToUnicode @toUnicode >>";
    const content = text(72, 270, value).replace("/Unicode", "/Fixed") + LOG;
    expect((await readPage({ content, fonts })).blocks[0].type).not.toBe("code");
  });

  test("unless it is a link", async () => {
    const link = `/Subtype /Link ${rect(70, 260, 200, 273)} /A << /S /URI /URI (https://example.org/) >>`;
    expect(await markdown(annotated(text(72, 270, "example.org", MONO) + LOG, link))).toContain(
      "](https://example.org/)",
    );
  });
});

test("a run with nothing to show leaves no span", async () => {
  const page =
    text(72, 200, "tug", { font: "Bold" }) + text(90, 200, "\u2060") + text(96, 200, "boat", { font: "Bold" });
  expect((await readPage(page)).blocks[0].spans).toHaveLength(1);
});

test("a line with nothing to show is no block", async () => {
  expect((await readPage(text(72, 200, "\u2060") + LOG)).blocks).toHaveLength(1);
});

describe("a formula in a line", () => {
  const fonts = "/Sym << /Type /Font /Subtype /Type1 /BaseFont /Symbol >>";
  const formula = [
    ["x", 11, "Italic"],
    [" \\243 ", 11, "Sym"],
    ["y", 11, "Italic"],
  ];
  const link = (right) => `/Subtype /Link ${rect(70, 260, right, 273)} /A << /S /URI /URI (https://example.org/) >>`;

  test.each([
    ["less than half", 101, false],
    ["more than half", 113, true],
  ])("is not cut by a link over %s of it", async (_, right, linked) => {
    const page = annotated(line(["See "], ...formula, [" in the log"]), link(right));
    const { spans } = (await readPage({ ...page, fonts })).blocks[0];
    expect(spans.filter(({ latex }) => latex).map(({ url }) => url !== undefined)).toEqual([linked]);
  });

  test("on a line of its own parts the sentence around it", async () => {
    const display = line(...formula).replace("72 522", "150 520") + text(240, 272, "(4)");
    const content = lines(72, 210, prose("Log").slice(0, 4)) + display + lines(72, 295, prose("Log").slice(1));
    expect((await readPage({ content, fonts })).blocks.map(({ type }) => type)).toEqual([
      "paragraph",
      "formula",
      "paragraph",
    ]);
  });
});

test("a raised mark that was drawn first does not set the size of its line", async () => {
  const page = text(72, 196, "a", { size: 7 }) + LOG + text(77, 200, "In metres, at low water.");
  expect(await markdown(page)).toMatch(/^<sup>a<\/sup> ?In metres/);
});

test.each([
  ["one line in five", "code", 5],
  ["one line in ten", "paragraph", 10],
])("a typewritten page with an assignment in %s is a %s block", async (_, type, count) => {
  const page = lines(72, 200, ["tide = low", ...Array(count - 1).fill("moor the tug")], MONO);
  expect((await readPage(page)).blocks[0].type).toBe(type);
});

test.each([
  ["a fortieth of an em apart touch", 90.25, "tugboat"],
  ["a fifteenth of an em apart do not", 90.65, "tug boat"],
])("after a drawn space, runs %s", async (_, x, expected) => {
  expect(await markdown(`${text(72, 200, "tug ", MONO)} 0.2 g ${text(x, 200, "boat", MONO)}`)).toBe(expected);
});

test("small print well above code is no label of a form", async () => {
  expect(await markdown(text(72, 240, "In metres.", { size: 8 }) + text(72, 270, "berth", MONO) + LOG)).toContain(
    "```",
  );
});

test("a turned column head is read once, and turned text outside its table is kept", async () => {
  const up = (x, y, value) => `BT /Regular 9 Tf 0 1 -1 0 ${x} ${792 - y} Tm (${value}) Tj ET\n`;
  const grid =
    [150, 200, 220, 240].map((y) => rule(72, y, 252, y)).join("") +
    [72, 132, 192, 252].map((x) => rule(x, 150, x, 240)).join("");
  const row = (y, ...cells) => cells.map((cell, at) => text(76 + 60 * at, y, cell)).join("");
  const cells =
    row(194, "Port") +
    up(160, 196, "Ships") +
    up(220, 196, "Dues") +
    row(214, "Hull", "12", "34") +
    row(234, "Leith", "9", "27");
  expect((await markdown(grid + cells + LOG + up(400, 500, "Copy"))).match(/Ships|Copy/g)).toEqual(["Ships", "Copy"]);
});
