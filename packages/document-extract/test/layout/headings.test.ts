import { lines, picture, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { markdown, paragraph, paragraphs, prose, readPages, whole } from "./pages.ts";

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
