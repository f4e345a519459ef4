import { lines, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { annotated, field, markdown, paragraph, paragraphs, readPage, rect } from "./pages.ts";
import { readSketch } from "./sketch.ts";

test.each([
  [
    "among hanging references, one goes on after a full stop",
    `
     ¶|Marsh, A. The Tides of the North Sea. London
      |   Harbour Press, 1998.
     ¶|Owen, C. A Short History of Steam Tugs. Hull
      |   Dock Press, 2001.
     ¶|Pike, D. Lights and Buoys of Scotland. Leith
      |   Pilot Press, 1987.
     ¶|Quill, B. Ropes and Tar for the Small Ships.
      |   Leith Press, 2004.
     ¶|Reed, E. Salt. Hull, 1990.`,
  ],
  [
    "among hanging references, a step out starts the next",
    `
     ¶|   Printed for the Board by Marsh and Son Ltd
     ¶|Marsh, A. The Tides of the North Sea. London
      |   Harbour Press, 1998.
     ¶|Owen, C. A Short History of Steam Tugs. Hull
      |   Dock Press, 2001.
     ¶|Pike, D. Lights and Buoys of Scotland. Leith
      |   Pilot Press, 1987.
     ¶|Quill, B. Ropes and Tar for Small Ships. Ayr
      |   Leith Press, 2004.`,
  ],
  [
    "indents after full stops show no hanging list",
    `
     ¶|The tug came in at noon and made fast there.
     ¶|   The crew was paid by a clerk who had come
      |down from town to see the books of the ship.
     ¶|   She left at dusk with two barges of salt.
      |Both were lost off the point in a thick fog.
     ¶|   The Board met next day to hear the pilot.
      |He had seen no light on the end of the pier.
     ¶|   The keeper said that it had been lit too.
      |Nobody was blamed.`,
  ],
  [
    "an item's text goes on before a name",
    `
     ¶|• The tug came in at noon and made fast by old
      |  North Pier.`,
  ],
  [
    "a paragraph does not go on in the next column past another",
    `
      ¶|The tug came in at noon and made fast by the
       |north pier, where the crew was paid off by a
       |clerk who had come down from the town to see
   ¶ +2|The barge stayed out in the roads all night.
       |Nobody went aboard.
     ¶c|van Dam took her in at dawn and made fast by
       |the south pier, where the salt was unloaded.
       |She left at noon.`,
  ],
  [
    "nor past a heading",
    `
          ¶|The tug came in at noon and made fast by the
           |north pier, where the crew was paid off by a
           |clerk who had come down from the town to see
   ¶ +2 s14|Barges
         ¶c|van Dam took her in at dawn and made fast by
           |the south pier, where the salt was unloaded.
           |She left at noon.`,
  ],
  [
    "a plain item does not hang under its number as a heading does",
    `
     ¶|1. Berths
     ¶|   HARBOUR OFFICE ONLY`,
  ],
  [
    "a heading in capitals takes in no plain line under its text",
    `
     ¶|1. BERTHS
     ¶|   Ships lie where they are told.`,
  ],
])("%s", async (_, sketch) => {
  const { actual, expected } = await readSketch(sketch);
  expect(actual).toEqual(expected);
});

test.each([
  ["Thai", "สำนักงานท่าเรือบันทึกเรือทุกลำที่เข้ามาในเวลากลางคืน", "ค่าจอดเรือจ่ายเป็นรายเดือน"],
  ["Japanese", "港の事務所は夜に入る船をすべて記録し料金は月ごと", "にまとめて支払うことになっている"],
])("a short line ends a paragraph in %s, whose words no spaces part", async (_, full, short) => {
  expect(await markdown(lines(72, 200, [full, full, short, full, short]))).toBe(
    paragraphs(full + full + short, full + short),
  );
});

test.each([
  ["figures", "120", "340", 2],
  ["a figure and a word", "120", "Quay", 1],
  ["a word and a figure", "Quay", "340", 1],
])("two lines whose ends stand one under the other, and are %s", async (_, first, second, count) => {
  const labels = lines(72, 200, ["Towage from the outer roads to berth", "Pilotage from the light to that old dock"]);
  expect((await readPage(labels + lines(260, 200, [first, second]))).blocks).toHaveLength(count);
});

describe("a line in italics", () => {
  const ITALIC = { font: "Italic" };
  const NEXT = "North Pier was built for the salt trade in the year of the flood";
  const TITLE = "A Short History of the Harbour and of Its Ships in Old";
  const count = async (page) => (await readPage(page)).blocks.length;

  test("stands apart from the text under it", async () => {
    expect(await count(text(72, 200, TITLE, ITALIC) + text(72, 213, NEXT))).toBe(2);
  });

  test.each([
    ["it starts in plain type", text(72, 200, "In") + text(84, 200, TITLE, ITALIC) + text(72, 213, NEXT)],
    ["the italics go on", text(72, 200, TITLE, ITALIC) + text(72, 213, "Hull", ITALIC) + text(94, 213, NEXT.slice(6))],
  ])("does not if %s", async (_, page) => {
    expect(await count(page)).toBe(1);
  });
});

test("a form's value ends its line, even at the margin", async () => {
  const labels = lines(72, 200, [
    "Name of the ship that is to be towed in:",
    "Name of the master who is to pay for it:",
  ]);
  const value = (top, name) => field([268, top, 400, top + 13], `/FT /Tx /T (${name}) /V (${name})`);
  expect((await readPage(annotated(labels, value(190, "Tern"), value(203.75, "Owen")))).blocks).toHaveLength(2);
});

test("a word after a link is no part of it, although the address has both", async () => {
  const link = `/Subtype /Link ${rect(70, 190, 300, 202)} /A << /S /URI /URI (https://example.org/tidetable) >>`;
  const page = annotated(lines(72, 200, ["The times are all given in the tide", "table for the year."]), link);
  expect(await markdown(page)).toContain(") table for");
});

describe("list markers", () => {
  const LOG = paragraph(72, 300, "Log");
  const grey = (content) => `q 0.2 g ${content} Q `;
  const dot = (x, side) => `${x} ${595 - side / 2} ${side} ${side} re f `;

  test.each([
    ["the word o before a space", "paragraph", grey(text(72, 200, "o")) + text(81, 200, "navio chegou ao porto")],
    [
      "a section sign from another font",
      "paragraph",
      text(72, 200, "§", { font: "Bold" }) + text(81, 200, "Berths are let by the year"),
    ],
    [
      "an o before a tab and two styles",
      "listItem",
      text(72, 200, "o") + text(90, 200, "Tug", { font: "Italic" }) + text(112, 200, "boats"),
    ],
    ["a dot before the text", "listItem", dot(64, 4) + text(72, 200, "Tugs")],
    ["a speck before the text", "paragraph", dot(66, 2.8) + text(72, 200, "tugs are let by the day.", { size: 16 })],
    ["a dot under the first letter", "paragraph", dot(70, 4) + text(72, 200, "Tugs")],
  ])("%s makes a %s", async (_, type, page) => {
    expect((await readPage(page + LOG)).blocks[0].type).toBe(type);
  });

  test("a bold number leaves no empty span in its item", async () => {
    const { blocks } = await readPage(text(72, 200, "1.", { font: "Bold" }) + text(85, 200, "Tow the barge in") + LOG);
    expect(blocks[0].spans).toEqual([{ text: "Tow the barge in" }]);
  });

  test("a nested list keeps its depth in the next column", async () => {
    const { blocks } = await readSketch(`
      |1. The tug came in at noon and made fast by
      |   the north pier, where two things were done:
      |   a. The crew was paid off by the clerk who
      |      had come down from the town.
     c|   b. The books were read by the master and
      |      signed by the mate and by the cook too.
      |2. She left at dusk with two barges of salt
      |   for the works on the other side of the bay.`);
    expect(blocks.map(({ depth }) => depth)).toEqual([0, 1, 1, 0]);
  });
});
