import { lines, picture, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { annotated, field, markdown, paragraph, paragraphs, prose, readPage, rect } from "./pages.ts";
import { readSketch } from "./sketch.ts";

const REFERENCES = `
     ¶|Marsh, A. The Tides of the North Sea. London
      |   Harbour Press, 1998.
     ¶|Owen, C. A Short History of Steam Tugs. Hull
      |   Dock Press, 2001.
     ¶|Pike, D. Lights and Buoys of Scotland. Leith
      |   Pilot Press, 1987.`;

test.each([
  [
    "among hanging references, one goes on after a full stop",
    `${REFERENCES}
     ¶|Quill, B. Ropes and Tar for the Small Ships.
      |   Leith Press, 2004.
     ¶|Reed, E. Salt. Hull, 1990.`,
  ],
  [
    "among hanging references, a step out starts the next",
    `
     ¶|   Printed for the Board by Marsh and Son Ltd${REFERENCES}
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
    "a narrow column wraps lines that are short in themselves",
    `
     ¶|Marsh, Owen, Ro
      |Pike, Quill, Li
      |Reed, Salter,
      |Tarrant, Wu, Ng
      |Young.`,
  ],
  [
    "short lines that happen to be equally long show no margin",
    `
        ¶|The tug came in at noon and made fast by the
         |north pier, where the crew was paid off too.
     ¶ +1|Harbour Office Hull
        ¶|Customs House Leith`,
  ],
  [
    "a line with a tab goes on if it fills the measure",
    `
     ¶|Note      Tugs Wait Off
      |North Pier.`,
  ],
  [
    "a second full line goes on after its full stop",
    `
     ¶|The tug came in to old
      |North Pier at midday.
      |Nobody met her.`,
  ],
  [
    "a number with a dot may start the second line of a heading",
    `
     ¶ b|Changes to the Harbour Rules Since Release
       b|2.1 Came Out`,
  ],
  [
    "a bold line without a number has no text to hang under",
    `
        ¶|The tug came in at noon and made fast by the
         |north pier, where the crew was paid off too.
   ¶ +1 b|On Berths
      ¶ b|   Cranes`,
  ],
  [
    "a paragraph keeps its own pitch",
    `
          ¶|The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Clerk of the Board who had come down from Mr
           |Office in town to see the books of the ship.
       ¶ +2|The barge stayed out in the roads all of the
       +0.6|night, and nobody went aboard until old Ann
       +0.6|Marsh came down from the town with her sons.`,
  ],
  [
    "small print close under a paragraph does not set its pitch",
    `
            ¶|The tug came in at noon and made fast by old
         +0.6|North Pier, where the crew was paid by Marsh
         +0.6|Clerk of the Board who had come down from Mr
         +0.6|Office in town to see the books of the ship.
         ¶ +2|The barge stayed out in the roads until Mrs
         +0.6|Marsh came down from the town with her sons.
         ¶ s7|From the log.`,
  ],
  [
    "among hanging references, an item's text may step out",
    `${REFERENCES}
     ¶|Reed, E. Salt and the Salt Trade in Old Hull
      |   Dock Press, 1990.
     ¶|   1. See also the books of the Board in Old
      |Leith, which are lost.`,
  ],
  [
    "a line that leaves room for the next word and two ems ends its paragraph",
    `
     ¶|The tug came in at noon and made fast by old
      |North Pier, where the crew was paid by Marsh
      |Clerk of the Board who had come down.
     ¶|She left at dusk.`,
  ],
  [
    "a paragraph does not go on into a much narrower column",
    `
      ¶|The tug came in at noon and made fast by the
       |north pier, where the crew was paid off by a
       |clerk who had come down from the town to see
     ¶c|Marsh took her in at dawn and made it
       |to the south pier, where the salt was
       |unloaded by the crew of the old barge
       |before noon.`,
  ],
  [
    "but into one that is two ems narrower",
    `
      ¶|The tug came in at noon and made fast by the
       |north pier, where the crew was paid off by a
       |clerk who had come down from the town to see
      c|Marsh take her in at dawn and make it out
       |to the south pier, where the salt was all
       |unloaded by the crew of the old red barge
       |before noon.`,
  ],
  [
    "among hanging references, a further step in after a full stop starts a note",
    `${REFERENCES}
     ¶|Reed, E. Salt and the Salt Trade in Old Hull
      |   Dock Press, 1990, with a map of the town.
     ¶|      Out of print.`,
  ],
  [
    "text that widens round a picture goes on after a full stop",
    `
     ¶|      The tug came in at noon and made fast.
      |   North Pier was where the crew met Mrs Ann
      |of Hull, who had come down from town early.`,
  ],
  [
    "a gap of two ems before a closing figure is no tab",
    `
     ¶|The tug came in at noon and lay at berth   12
      |North Pier, where the crew was paid off too.`,
  ],
  [
    "a heading in capitals takes in no smaller line under its text",
    `
     ¶ s14|1. BERTHS
         ¶|    NORTH SIDE`,
  ],
  [
    "a paragraph goes on in the next column in type a little larger",
    `
          ¶|The tug came in at noon and made fast by the
           |north pier, where the crew was paid off by a
           |clerk who had come down from the town to see
    c s10.5|the books of the ship and to sign them, as he
      s10.5|had done in each of the years since she was
      s10.5|built in the old yard on the far side of Hull.`,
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
    [
      "the word o in a justified line",
      "paragraph",
      text(72, 200, "o") + text(88, 200, "navio") + text(125.5, 200, "chegou"),
    ],
    ["a dot an em before the text", "listItem", dot(56, 4) + text(72, 200, "Tugs")],
    ["a dot that is not quite round", "listItem", picture(64, 194, 4, 4.5) + text(72, 200, "Tugs")],
    ["the word o before half an em", "paragraph", text(72, 200, "o") + text(84, 200, "navio chegou ao porto")],
    [
      "a picture as large as the type",
      "paragraph",
      picture(50, 187, 16, 16) + text(72, 200, "tugs are let by the day.", { size: 16 }),
    ],
    [
      "an o before a tab and two colours",
      "listItem",
      text(72, 200, "o") + text(90, 200, "Tug") + grey(text(112, 200, "boats")),
    ],
    ["a dot before the text", "listItem", dot(64, 4) + text(72, 200, "Tugs")],
    [
      "a speck before the text",
      "paragraph",
      picture(66, 195, 2.8, 2.8) + text(72, 200, "tugs are let by the day.", { size: 16 }),
    ],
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

test("ideographs go on from a Latin line, although their font differs", async () => {
  const page = lines(72, 200, [
    "North Sea Towage And Salvage Company Ltd",
    "の事務所は夜に入る船をすべて記録し料金は月ご",
    "とに払う。",
  ]);
  expect((await readPage(page)).blocks).toHaveLength(1);
});

test.each([
  ["single ideographs, set loose", 1, 14.5],
  ["runs that touch", 2, 22],
])("%s are no rows for standing one under another", async (_, length, step) => {
  const row = (value, y) =>
    value
      .match(new RegExp(`.{${length}}`, "g"))
      .map((run, at) => `${(at % 2) / 4} g ${text(72 + step * at, y, run)}`)
      .join("");
  const page = row("港の事務所は夜に入る船をすべ", 200) + row("て記録し料金は月ごとに支払う", 214);
  expect((await readPage(page)).blocks).toHaveLength(1);
});

test("an icon does not draw its line to a sentence that has ended", async () => {
  const first = lines(72, 200, ["Open the log of the tug and then sign it", "at the foot of the page with your name."]);
  const next = text(72, 244, "Touch") + picture(104, 225, 20, 20) + text(126, 244, "to start the watch.");
  expect((await readPage(first + next)).blocks).toHaveLength(2);
});

test("a sentence goes on past a picture", async () => {
  const page =
    lines(72, 100, prose("Log").slice(0, 4)) + picture(72, 160, 190, 150) + lines(72, 335, prose("Log").slice(1));
  expect(await markdown(page)).toContain("outer quay, then goes on");
});

test("the drifting margin of a scan shows no hanging list", async () => {
  const values = [
    "Marsh came in at noon and made fast by old",
    ...Array(5).fill("North Pier, where the crew was paid by Marsh"),
  ];
  const page = values.map((value, row) => text(row ? 72 + row : 90, 200 + 14 * row, value)).join("");
  expect((await readPage(page)).blocks).toHaveLength(1);
});

test("an icon four lines further down starts a paragraph", async () => {
  const first = lines(72, 200, ["Open the log of the tug and then sign it", "at the foot of the page with your name"]);
  const next = text(72, 268, "Touch") + picture(104, 249, 20, 20) + text(126, 268, "to start the watch.");
  expect((await readPage(first + next)).blocks).toHaveLength(2);
});

test.each([
  ["four ems was wrapped", 8, 1],
  ["seven ems ends its paragraph", 14, 2],
])("a Thai line that leaves %s", async (_, missing, count) => {
  const full = "รายงานการจอดของกองงานทะเล".repeat(2);
  expect((await readPage(lines(72, 200, [full, full, full, full.slice(missing), full]))).blocks).toHaveLength(count);
});
