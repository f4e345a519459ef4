import { lines, picture, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { annotated, field, markdown, paragraph, paragraphs, prose, readPages, whole } from "./pages.ts";

const LOG = paragraph(72, 300, "Log");
const bold = (y, value, size = 11) => text(72, y, value, { font: "Bold", size });
const headingsOf = (pages) => pages.flatMap((page) => page.text.match(/^#.*/gm) ?? []);

describe("headings", () => {
  test("keep their level from page to page", async () => {
    const pages = await readPages([
      bold(160, "Handbook", 24) + bold(220, "Berths", 16) + bold(270, "North side") + LOG,
      bold(270, "South side") + LOG,
      bold(270, "Cranes", 16) + LOG,
    ]);
    expect(headingsOf(pages)).toEqual(["# Handbook", "## Berths", "### North side", "### South side", "## Cranes"]);
  });

  test("in one style take their level from their numbers", async () => {
    const pages = await readPages([
      bold(240, "1. Berths") + bold(270, "1.1 North") + LOG,
      bold(270, "2. Cranes") + LOG,
    ]);
    expect(headingsOf(pages)).toEqual(["## 1. Berths", "### 1.1 North", "## 2. Cranes"]);
  });

  test("a bold sentence is none", async () => {
    expect(await markdown(bold(270, "Keep clear of the edge.") + LOG)).toBe(
      paragraphs("**Keep clear of the edge.**", whole("Log")),
    );
  });

  test("the outline names one that looks like body text", async () => {
    const objects = {
      outline: "<< /First @entry /Last @entry >>",
      entry: "<< /Title (Night watch) /Dest [@page1 /Fit] >>",
    };
    const pages = await readPages([text(72, 270, "Night watch") + LOG], { objects, catalog: "/Outlines @outline" });
    expect(headingsOf(pages)).toEqual(["# Night watch"]);
  });

  test("a slanted watermark is none", async () => {
    const watermark = "BT /Bold 60 Tf 0.7 0.7 -0.7 0.7 200 200 Tm (DRAFT) Tj ET\n";
    expect(await markdown(LOG + watermark)).toBe(paragraphs(whole("Log"), "**DRAFT**"));
  });

  test("the tag tree gives the level", async () => {
    const page = {
      content: `/H4 << /MCID 0 >> BDC ${bold(270, "Night watch")} EMC ${LOG}`,
      entries: "/StructParents 0",
    };
    const catalog = "/StructTreeRoot << /ParentTree << /Nums [0 [@heading]] >> >>";
    expect(headingsOf(await readPages([page], { objects: { heading: "<< /S /H4 >>" }, catalog }))).toEqual([
      "#### Night watch",
    ]);
  });
});

const titlesOf = async (page) => headingsOf(await readPages([page + LOG])).map((line) => line.replace(/^#+ /, ""));
const BOLD = { font: "Bold" };
/** Full capitals at 11 points and small ones at 8.8, from a list that alternates between them. */
const smallCapitals = (x, y, ...parts) =>
  `BT ${x} ${792 - y} Td ${parts.map((part, index) => `/Regular ${index % 2 ? 8.8 : 11} Tf (${part}) Tj`).join(" ")} ET\n`;

describe("a heading of two lines is one", () => {
  test.each([
    [
      "hanging under its number",
      bold(240, "4.2") + lines(100, 240, ["Berths for", "Deep-Water Tankers"], BOLD),
      "4.2 Berths for Deep-Water Tankers",
    ],
    [
      "after a colon",
      lines(72, 200, ["Tides:", "A Survey of the Coast"], { size: 18 }),
      "Tides: A Survey of the Coast",
    ],
    [
      "in small capitals",
      text(72, 240, "4.2") +
        smallCapitals(100, 240, "B", "ERTHS FOR TANKERS") +
        smallCapitals(100, 253, "", "AND BARGES"),
      "4.2 BERTHS FOR TANKERS AND BARGES",
    ],
  ])("%s", async (_, page, expected) => {
    expect(await titlesOf(page)).toEqual([expected]);
  });

  test("but a section's and its first part's are two", async () => {
    expect(await titlesOf(bold(240, "5 Berths and cranes", 14) + bold(258, "5.1 North side", 14))).toEqual([
      "5 Berths and cranes",
      "5.1 North side",
    ]);
  });
});

test("an acronym gives small capitals their size", async () => {
  expect(await titlesOf(smallCapitals(72, 270, "C.2 VHF ", "CHANNELS OF THE PORT"))).toEqual([
    "C.2 VHF CHANNELS OF THE PORT",
  ]);
});

describe("no heading is made of", () => {
  const title = bold(100, "Tides", 24);

  test.each([
    ["a NOTE label", bold(270, "NOTE", 13)],
    ["a label before a colon", bold(270, "For tugs:")],
    ["a step", bold(270, "Step 2 Open the valve")],
    ["a numbered sentence", bold(270, "2. Open the valve on the tank.")],
    ["a bold item before plain ones", bold(240, "1. Bow") + text(72, 254, "2. Stern")],
    ["a bold item after plain ones", text(72, 240, "1. Bow") + bold(254, "2. Stern")],
    ["a large item with a dash", text(72, 240, "- Two on watch", { size: 18 })],
    ["an address", lines(72, 200, ["Tern Chandlery", "4 Rope Walk", "Porthaven"], { size: 15 })],
    ["an address with no numbers", lines(72, 200, ["Tern Chandlery", "Rope Walk North", "Porthaven"], { size: 13 })],
    [
      "the bold name on an address",
      bold(200, "Tern Chandlery", 13) + lines(72, 216, ["4 Rope Walk", "Porthaven 20457"], { size: 13 }),
    ],
    ["a running foot on a lone page", bold(760, "Harbour Report") + text(300, 760, "47", BOLD)],
    ["a town with its postcode", text(72, 200, "Porthaven, ME 04101", { size: 14 })],
    ["three large lines apart", [180, 215, 250].map((y) => text(72, y, "Tern Chandlery", { size: 15 })).join("")],
    ["four bold names in a row", [180, 205, 230, 255].map((y) => bold(y, "Ada Marsh")).join("")],
    ["a stamp up the margin", "BT /Regular 20 Tf 0 1 -1 0 36 250 Tm (Preprint of March) Tj ET\n"],
    [
      "a first line that was measured too large",
      text(72, 400, prose("Diary")[0], { size: 14 }) + lines(72, 414, prose("Diary").slice(1)),
    ],
  ])("%s", async (_, page) => {
    expect(await titlesOf(page)).toEqual([]);
  });

  test.each([
    ["an affiliation", text(72, 170, "University of Porthaven"), []],
    ["an abstract", bold(270, "Abstract"), ["Abstract"]],
  ])("the authors before %s", async (_, after, expected) => {
    expect(await titlesOf(title + bold(140, "Ada Marsh, Jan van Dijk") + after)).toEqual(["Tides", ...expected]);
  });

  test("a line of an OCR layer that is a little taller", async () => {
    const layer =
      text(72, 400, "Diary of the Outer Quay and of the North", { size: 13 }) +
      lines(72, 414, ["Pier, kept by the watch in that year of", "storms."]);
    expect(await markdown(`${picture(0, 0, 612, 792)} 3 Tr ${LOG}${layer}`)).toBe(
      paragraphs(
        whole("Log"),
        "Diary of the Outer Quay and of the North Pier, kept by the watch in that year of storms.",
      ),
    );
  });
});

test.each([
  ["a title that is a word of warning", bold(240, "Notice", 20), ["Notice"]],
  ["a large line before a colon", bold(240, "For tugs:", 14), ["For tugs:"]],
  [
    "a line well above an address",
    bold(180, "Suppliers") + lines(72, 216, ["4 Rope Walk", "Porthaven"]),
    ["Suppliers"],
  ],
  [
    "a larger line on an address",
    bold(200, "Suppliers", 14) + lines(72, 216, ["4 Rope Walk", "Porthaven"]),
    ["Suppliers"],
  ],
  [
    "a line on a sentence that starts with a figure",
    bold(200, "Fleet") + text(72, 214, "12 Tugs were on call at the north pier that winter."),
    ["Fleet"],
  ],
  [
    "three short lines in bold",
    lines(72, 200, ["Tides And", "Tolls Today", "Porthaven"], { size: 13, font: "Bold" }),
    ["Tides And Tolls Today Porthaven"],
  ],
  ["a numbered word with a stop", bold(270, "1. Scope."), ["1. Scope."]],
  [
    "a numbered heading between lists",
    text(72, 200, "1. Bow") + bold(230, "2. Cranes") + text(72, 250, "1. Jib"),
    ["2. Cranes"],
  ],
  ["capitalised words under a title", bold(100, "Tides", 24) + bold(270, "Spring Tides"), ["Tides", "Spring Tides"]],
  ["three bold lines apart", [180, 215, 250].map((y) => bold(y, "Berths")).join(""), ["Berths", "Berths", "Berths"]],
])("%s is a heading", async (_, page, expected) => {
  expect(await titlesOf(page)).toEqual(expected);
});

describe("type of the body's size and weight", () => {
  const ITALIC = { font: "Italic" };
  const leading = (value, style) => text(72, 275, value, style);
  const alone = (value, style) => text(72, 500, value, style) + text(72, 530, "See the log");
  const red = (content) => `q 1 0 0 rg ${content} Q `;

  test.each([
    ["another face, over text", leading("Night watch", ITALIC), true],
    ["another colour, over text", red(leading("Night watch")), true],
    ["another face, over no text", alone("Night watch", ITALIC), false],
    [
      "another face, over text in that face",
      text(72, 475, "Night watch", ITALIC) + paragraph(72, 500, "Diary", ITALIC) + paragraph(72, 600, "Log"),
      false,
    ],
    ["another face, in small letters", leading("night watch", ITALIC), false],
    ["another face, with a figure first", leading("$40 a night", ITALIC), false],
    ["another face, with an equals sign", leading("Depth = draught", ITALIC), false],
    [
      "another face, at length",
      leading("Night watch on the outer quay and on the north pier in a storm", ITALIC),
      false,
    ],
    ["another face, in brackets", leading("(NIGHT WATCH)", ITALIC), false],
    ["another face for half of it", text(72, 275, "Night watch", ITALIC) + text(133, 275, "was kept"), false],
    ["another face but for a short word", text(72, 275, "Night watch", ITALIC) + text(133, 275, "at sea"), true],
    ["capitals, over text", leading("NIGHT WATCH"), true],
    ["capitals, over no text", alone("NIGHT WATCH"), false],
    ["capitals in another face", alone("NIGHT WATCH", ITALIC), true],
    ["capitals with a number", alone("4 NIGHT WATCH"), true],
    ["a number in another face, over text", leading("4 Night watch", ITALIC), true],
    ["a number in another face, over no text", alone("4 Night watch", ITALIC), false],
    ["a number of two parts in another face", alone("4.1 Night watch", ITALIC), true],
    ["a number of several parts, over text", leading("5.4.8 Night watch"), true],
    ["such a number before a small letter", leading("5.4.8 keep a watch"), false],
    [
      "such a number over the next clause",
      text(72, 200, "5.4.8 Night watch") +
        lines(72, 225, ["5.4.9 The master keeps the log of the watch", "and signs it."]),
      false,
    ],
    ["a number of one part, over text", leading("5 Night watch"), false],
    ["the word A in another face", leading("A night watch", ITALIC), false],
    [
      "two lines of capitals with no number",
      lines(72, 260, ["NIGHT WATCH ON THE OUTER QUAY AND", "ON THE PIER"], ITALIC),
      false,
    ],
    [
      "two numbered lines in small letters",
      lines(72, 260, ["4.1 Night watch on the outer quay and", "on the pier"], ITALIC),
      false,
    ],
  ])("%s", async (_, page, isHeading) => {
    expect(await titlesOf(page)).toHaveLength(Number(isHeading));
  });

  test("the colour of a link is not a heading's", async () => {
    const link = "/Subtype /Link /Rect [72 514 140 528] /A << /S /URI /URI (https://example.org/) >>";
    expect(headingsOf(await readPages([annotated(red(leading("Night watch")) + LOG, link)]))).toEqual([]);
  });
});

describe("type that stands out", () => {
  const large = (...values) => lines(72, 100, values, { size: 14 });
  const words = (count) => Array(count).fill("Tide").join(" ");
  const marks = (...names) =>
    `BT 72 600 Td ${names.map((name) => `0 Ts /Bold 11 Tf (${name}) Tj 4 Ts /Bold 7 Tf (1) Tj`).join(" ")} 0 Ts ET\n`;
  const MORE = paragraph(72, 400, "Diary") + paragraph(72, 500, "Journal");

  test.each([
    ["four lines", large(...Array(4).fill("Tides Today")), true],
    ["five lines", large(...Array(5).fill("Tides Today")), false],
    ["large type of 100 characters", large(words(10), words(10)), true],
    ["of 150", large(words(15), words(15)), false],
    ["of 150 in bold", lines(72, 100, [words(15), words(15)], { size: 14, font: "Bold" }), true],
    ["of 150 in a title's size", lines(72, 100, [words(15), words(15)], { size: 15 }), true],
    ["of 240 in bold", lines(72, 100, Array(4).fill(words(12)), { size: 14, font: "Bold" }), false],
    ["bold type of 150 characters", lines(72, 100, [words(15), words(15)], BOLD), false],
    ["large type in small letters", large("tides, tugs, tolls"), false],
    ["a large sentence", large("The tide was out."), false],
    ["a large label with a stop", large("Article 5."), true],
    ["a large bold sentence", bold(100, "The tide was out all day.", 14), true],
    ["a long one", bold(100, `${words(13)}.`, 14), false],
    ["a little larger", text(72, 100, "Tides", { size: 12 }), false],
    ["a little smaller, in bold", bold(100, "Tides", 10), true],
    ["much smaller, in bold", bold(100, "Tides", 9), false],
    ["a line of a contents page", bold(100, `Tides ${".".repeat(30)} 4`), false],
    ["figures", bold(100, "12 x 40", 14), false],
    ["a script with no Latin letters", text(72, 100, "港", { size: 14 }), true],
    ["an e-mail address", bold(100, "Ada@example.org"), false],
    ["a name with one note mark", marks("Tides"), true],
    ["names with marks", marks("Ada Marsh", " Jan Dijk"), false],
    ["a filled blank", text(72, 100, "Age:", BOLD) + text(100, 100, "Three years", { size: 14 }), false],
    [
      "a title whose second half is bold",
      text(72, 100, "Part one:", { size: 14 }) + text(135, 100, "Tides", { size: 14, font: "Bold" }),
      true,
    ],
    [
      "a title in two faces",
      text(72, 100, "Tides of", { size: 14 }) + text(127, 100, "Porthaven", { size: 14, font: "Italic" }),
      true,
    ],
    ["bold but for a sign", bold(100, "Tides") + text(104, 100, "&") + text(114, 100, "Tolls", BOLD), true],
    ["bold but for a mark", bold(100, "Tides") + text(101, 96, "12", { size: 7 }), true],
    ["bold but for a letter", bold(100, "Tides of") + text(119, 100, "X") + text(72, 140, "See the log"), false],
    [
      "a large line over small letters, far above them",
      large("Tides of the outer quay and the north pier") + lines(72, 140, prose("the log")),
      true,
    ],
    ["a short one right above them", large("Tides") + lines(72, 116, prose("the log")), true],
    [
      "a long one in another font",
      bold(100, "Tides of the outer quay and pier", 14) + lines(72, 116, prose("the log")),
      true,
    ],
    [
      "a long one in the same font",
      large("Tides of the outer quay and pier") + lines(72, 116, prose("the log")),
      false,
    ],
  ])("%s", async (_, page, isHeading) => {
    expect((await titlesOf(page + MORE)).length).toBe(Number(isHeading));
  });

  test("a form's value is none", async () => {
    const page = annotated(bold(100, "Berth", 14) + LOG, field([120, 86, 200, 104], "/FT /Tx /T (f) /V (North)"));
    expect(headingsOf(await readPages([page]))).toEqual([]);
  });

  test.each([
    ["further out than its items", text(60, 100, "Crew", { size: 18 })],
    ["in a larger size", text(96, 100, "Crew", { size: 24 })],
    ["in another font", text(96, 100, "Crew", { size: 18, font: "Italic" })],
  ])("a slide's title may be %s", async (_, title) => {
    expect(await titlesOf(title + text(72, 160, "- Two on watch", { size: 18 }))).toEqual(["Crew"]);
  });

  test("a page of large print has its own body size, if it has enough text", async () => {
    const largePrint = (count) =>
      Array.from({ length: count }, (_, at) => paragraph(72, 200 + 100 * at, "Log", { size: 14 })).join("");
    const headings = async (count) => headingsOf(await readPages([LOG + MORE, large("Tides") + largePrint(count)]));
    expect([await headings(1), await headings(2)]).toEqual([["## Tides"], []]);
  });

  test("on a bold page, bold does not stand out", async () => {
    expect(headingsOf(await readPages([bold(270, "Tides") + paragraph(72, 300, "Log", BOLD)]))).toEqual([]);
  });

  test("a level title over a turned table is one", async () => {
    const turned = `q 0 1 -1 0 700 100 cm ${LOG} Q `;
    expect(headingsOf(await readPages([bold(60, "Tides", 14) + turned]))).toEqual(["## Tides"]);
    expect(headingsOf(await readPages([`q 0 1 -1 0 700 100 cm ${bold(270, "Tides", 14)}${LOG} Q`]))).toEqual([
      "## Tides",
    ]);
  });
});

describe("an OCR layer", () => {
  const scanned = (layer) => markdown(`${picture(0, 0, 612, 792)} 3 Tr ${LOG}${paragraph(72, 400, "Diary")}${layer}`);
  const LONG = "Tides of the Outer Quay and of the North Pier in the Year";

  test.each([
    ["a short line that is a little taller", "Tides", 13, false],
    ["one that is much taller", "Tides", 15, true],
    ["a long line as tall as that", LONG, 15, false],
    ["a long line in a title's size", LONG, 19, true],
  ])("%s", async (_, value, size, isHeading) => {
    expect((await scanned(text(72, 100, value, { size }))).startsWith("#")).toBe(isHeading);
  });

  test("has no code", async () => {
    expect(await scanned(text(72, 100, "tide = low", { font: "Mono" }))).not.toContain("`");
  });
});

describe("levels", () => {
  const levelsOf = async (pages, document) =>
    headingsOf(
      await readPages(
        pages.map((page) => page + LOG),
        document,
      ),
    ).map((line) => line.indexOf(" "));

  test.each([
    ["bold above plain", [bold(270, "Tugs", 14), text(72, 270, "Crews", { size: 14 })], [2, 3]],
    ["capitals above small letters", [bold(270, "Tugs", 14), bold(270, "CREWS", 14)], [3, 2]],
    ["size above the depth of a number", [bold(270, "1.1.1.1.1 Tugs", 14), bold(270, "2 Crews", 13.5)], [2, 3]],
    [
      "under the title, not under a cover's other lines",
      [bold(100, "Tides", 24) + bold(160, "A Survey", 18), bold(270, "Tugs", 14)],
      [1, 2, 2],
    ],
    [
      "the same in a style, whatever comes later",
      [bold(270, "Tugs", 13), "", "", "", bold(270, "Crews", 14) + bold(100, "Berths", 14), bold(270, "Tolls", 13)],
      [2, 2, 2, 2],
    ],
    [
      "no deeper than six",
      [
        [30, 26, 23, 20, 18, 16, 14].map((size, at) => bold(40 + 36 * at, "Tugs", size)).join(""),
        [30, 26, 23, 20, 18, 16, 14]
          .map((size, at) => bold(40 + 36 * at, `Crews ${"x".repeat(at + 1)}`, size))
          .join(""),
      ],
      [1, 2, 3, 4, 5, 6, 6, 1, 2, 3, 4, 5, 6, 6],
    ],
  ])("%s", async (_, pages, expected) => {
    expect(await levelsOf(pages)).toEqual(expected);
  });

  test("a style takes the level that the outline gives one of its headings", async () => {
    const objects = { outline: "<< /First @entry /Last @entry >>", entry: "<< /Title (Tugs) /Dest [@page1 /Fit] >>" };
    expect(await levelsOf([bold(270, "Tugs"), bold(270, "Crews")], { objects, catalog: "/Outlines @outline" })).toEqual(
      [1, 1],
    );
  });
});

test.each([
  [
    "numbered headings close together",
    bold(200, "1. Tugs") + text(72, 220, "None.") + bold(245, "2. Crews"),
    ["1. Tugs", "2. Crews"],
  ],
  ["bold words in brackets, and more", bold(270, "(a) Tugs") + bold(200, "Crews (all)"), ["Crews (all)", "(a) Tugs"]],
  [
    "a name above the title",
    bold(60, "Harbour Board") + bold(100, "Tides", 24) + text(72, 170, "University of Porthaven"),
    ["Harbour Board", "Tides"],
  ],
  [
    "a section before a university is named",
    bold(100, "Tides", 24) +
      lines(72, 130, Array(8).fill("The tide was out and the quay was dry and")) +
      bold(250, "Spring Tides") +
      text(72, 272, "Ask the university."),
    ["Tides", "Spring Tides"],
  ],
  ["but not an affiliation in bold", bold(100, "Tides", 24) + bold(170, "University of the north coast"), ["Tides"]],
  ["nor a numbered sentence in capitals", text(72, 270, "4. NO SMOKING."), []],
])("%s are headings", async (_, page, expected) => {
  expect(await titlesOf(page)).toEqual(expected);
});

describe("small capitals", () => {
  const REST = "ORTS OF THE NORTH COAST AND THEIR OUTER QUAYS";

  test.each([
    ["take their size from an initial", ["P", REST], true],
    ["or from an acronym", ["VHF ", REST], true],
    ["but not from a word", ["Our ", REST], false],
    ["and small letters take none from an acronym", ["VHF ", REST.toLowerCase()], false],
  ])("%s", async (_, [large, small], isHeading) => {
    const line = `BT 72 522 Td /Bold 11 Tf (${large}) Tj /Bold 9 Tf (${small}) Tj ET\n`;
    expect(await titlesOf(line)).toHaveLength(Number(isHeading));
  });
});

test.each([
  ["a bold line in small letters", bold(270, "and the tugs"), []],
  ["a bold item with a bullet", bold(270, "- Tugs"), []],
  [
    "a title that ends in a small word",
    lines(72, 200, ["Tugs of", "Porthaven and the North Coast"], { size: 18 }),
    ["Tugs of Porthaven and the North Coast"],
  ],
  ["a heading over bold items of its size", bold(200, "Fleet", 14) + bold(240, "- Tugs", 14), ["Fleet"]],
  [
    "three lines that capitals set apart",
    [180, 215, 250].map((y) => text(72, y, "PART", { font: "Italic" })).join(""),
    ["PART", "PART", "PART"],
  ],
  [
    "a bold item two paragraphs from the next",
    bold(160, "1. Bow") + text(72, 185, "Ropes.") + text(72, 210, "Rails.") + text(72, 235, "2. Stern"),
    [],
  ],
  ["a caption in bold", bold(270, "Table 2: Depths"), []],
])("the headings of %s", async (_, page, expected) => {
  expect(await titlesOf(page)).toEqual(expected);
});

test.each([
  ["another face", { font: "Italic" }],
  ["a larger size", { size: 12 }],
])("the tag tree is asked about text in %s", async (_, style) => {
  const page = {
    content: `/H3 << /MCID 0 >> BDC ${text(72, 500, "Night watch", style)} EMC ${LOG}`,
    entries: "/StructParents 0",
  };
  const catalog = "/StructTreeRoot << /ParentTree << /Nums [0 [@span]] >> >>";
  const objects = { span: "<< /S /Span /P << /S /H3 >> >>" };
  expect(headingsOf(await readPages([page], { objects, catalog }))).toEqual(["### Night watch"]);
});
