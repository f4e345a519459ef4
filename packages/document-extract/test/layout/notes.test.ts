import { lines, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { annotated, markdown, paragraph, paragraphs, prose, readPage, rect, whole } from "./pages.ts";

const typesOf = async (page) => (await readPage(page)).blocks.map(({ type }) => type).join(" ");
const SMALL = { size: 8 };
const BODY = paragraph(72, 100, "Log") + paragraph(72, 400, "Diary");

describe("footnotes", () => {
  const raised = "BT 72 292 Td /Regular 5 Tf 3 Ts (a) Tj /Regular 8 Tf 0 Ts (In metres.) Tj ET\n";

  test.each([
    ["small print with a number", text(72, 500, "1 In metres.", SMALL), "footnote"],
    ["with a raised letter", raised, "footnote"],
    ["with no mark", text(72, 500, "In metres.", SMALL), "paragraph"],
    ["in the body's size", text(72, 500, "1 In metres."), "paragraph"],
    ["in bold", text(72, 500, "1 In metres.", { size: 8, font: "Bold" }), "paragraph"],
    [
      "over a last line in the body's size",
      text(72, 500, "1 In metres.", SMALL) + text(72, 520, "The end."),
      "paragraph footnote",
    ],
    [
      "over more of the body",
      text(72, 480, "1 In metres.", SMALL) + text(72, 500, "More.") + text(72, 520, "The end."),
      "paragraph paragraph paragraph",
    ],
    [
      "over a caption",
      text(72, 500, "1 In metres.", SMALL) + text(72, 520, "Table 2: Depths", SMALL),
      "caption footnote",
    ],
  ])("%s", async (_, foot, expected) => {
    expect(await typesOf(BODY + foot)).toBe(`paragraph paragraph ${expected}`);
  });

  test("start in the lower half of the text", async () => {
    const page =
      paragraph(72, 100, "Log") + text(72, 200, "1 In metres.", SMALL) + text(72, 400, "As measured.", SMALL);
    expect(await typesOf(page)).not.toContain("footnote");
  });

  test("end a column that reaches the foot", async () => {
    const right = [100, 200, 300, 400].map((y) => paragraph(320, y, "Journal")).join("");
    const page = paragraph(72, 100, "Log") + paragraph(72, 200, "Diary") + text(72, 310, "1 In metres.", SMALL) + right;
    expect(await typesOf(page)).not.toContain("footnote");
  });
});

describe("captions", () => {
  test.each([
    ["Table 2: depths", "caption"],
    ["Table BR3. Depths", "caption"],
    ["Table 2 Depths", "caption"],
    ["Table 2 shows the depths", "paragraph"],
  ])("%s is a %s", async (value, type) => {
    expect(await typesOf(text(72, 200, value))).toBe(type);
  });

  test.each([
    ["takes the title under a bare label", ["Table 2."], 214, "Depths at low water", "caption"],
    ["even half an em below it", ["Table 2."], 217, "Depths at low water", "caption"],
    ["but not across a gap", ["Table 2."], 226, "Depths at low water", "caption paragraph"],
    ["nor another caption", ["Table 2."], 214, "Table 3: Depths at low water", "caption caption"],
    ["and nothing once it has a title", ["Table 2. Tugs"], 214, "Depths at low water", "caption paragraph"],
  ])("one %s", async (_, label, y, title, expected) => {
    expect(await typesOf(lines(72, 200, label) + text(72, y, title))).toBe(expected);
  });

  const first = lines(72, 200, prose("Log").slice(0, 4));
  const rest = (y) => lines(320, y, prose("Diary").slice(1));
  test.each([
    [
      "a caption",
      lines(320, 200, ["Figure 1: The outer quay at low tide", "as it was seen from the north pier."]),
      true,
    ],
    [
      "small print",
      lines(320, 200, ["The outer quay at low tide, as it was seen from", "the north pier in the morning."], SMALL),
      true,
    ],
    [
      "another paragraph",
      lines(320, 200, ["The outer quay was dry at low tide,", "as was seen from the north pier."]),
      false,
    ],
  ])("a sentence that meets %s at the top of the next column", async (_, between, goesOn) => {
    expect((await markdown(first + between + rest(245))).includes("outer quay, then goes on")).toBe(goesOn);
  });
});

describe("comments", () => {
  const line = text(72, 200, "pay ten two now", { font: "Mono", size: 10 });
  const mark = (kind, more = "") =>
    `/Subtype /${kind} ${rect(96, 190, 138, 203)} /QuadPoints [96 602 138 602 96 589 138 589] ${more}`;

  test.each([
    ["Highlight", "pay ten two now\n\n> Highlighted: “ten two”"],
    ["StrikeOut", "pay ~~ten two~~ now"],
  ])("a %s with no comment", async (kind, expected) => {
    expect(await markdown(annotated(line, mark(kind)))).toBe(expected);
  });

  test.each(["", "/Contents (log.csv)"])("a file that is attached with no more said is named once %s", async (more) => {
    const file = `/Subtype /FileAttachment ${rect(340, 400, 350, 410)} /FS << /F (log.csv) >> ${more}`;
    expect(await markdown(annotated("", file))).toBe("> File attached, not read: log.csv");
  });

  test("an empty mark over no text says nothing", async () => {
    expect(await markdown(annotated("", mark("Highlight")))).toBe("");
  });

  test("a note in the margin follows the block that it is level with", async () => {
    const note = `/Subtype /Text ${rect(340, 400, 350, 410)} /Contents (Why?)`;
    const page = annotated(
      paragraph(72, 100, "Log") + text(72, 360, "x ".repeat(45).trim()) + paragraph(72, 400, "Diary"),
      note,
    );
    expect(await markdown(page)).toMatch(/Diary ends\.\n\n> Comment: Why\?$/);
  });

  test("a note on an empty page is kept", async () => {
    expect(await markdown(annotated("", `/Subtype /Text ${rect(340, 400, 350, 410)} /Contents (Why?)`))).toBe(
      "> Comment: Why?",
    );
  });
});

describe("a drop cap", () => {
  const beside = lines(100, 200, ["he log opens with a note on tides,", "then goes on to the state of ropes,"]);
  const under = lines(72, 228, prose("Log").slice(2));
  const cap = (x, y, letter = "T") => text(x, y, letter, { size: 40 });

  test("starts its word", async () => {
    expect(await markdown(cap(74, 214) + beside + under)).toMatch(
      /^The log opens with a note on tides, then goes on to the state of ropes, the price/,
    );
  });

  test.each([
    ["a figure", cap(76, 214, "7")],
    ["a letter that stands apart", cap(50, 214)],
    ["one on the first line", cap(74, 200)],
  ])("is not %s", async (_, letter) => {
    expect(await markdown(letter + beside + under)).not.toMatch(/^[T7]he log opens with a note on tides, then/);
  });
});

test("a row of dots alone is a rule", async () => {
  expect(await markdown(text(72, 100, ".".repeat(30)) + paragraph(72, 200, "Log"))).toBe(paragraphs(whole("Log")));
});

test("a word that was drawn later is read in its place", async () => {
  const mono = (x, value) => text(x, 200, value, { font: "Mono", size: 10 });
  expect(
    await markdown(
      mono(72, "pay") + mono(102, "now") + text(72, 300, "End", { font: "Mono", size: 10 }) + mono(93, "2"),
    ),
  ).toMatch(/^pay 2 now/);
});

test("a subscript that was drawn later into a space is read there", async () => {
  const line = "BT /Regular 11 Tf 72 592 Td [(the factor UF) -330 (is 3)] TJ ET\n" + text(72, 214, "for birds.");
  expect(await markdown(line + text(135.7, 203, "i", { size: 7 }))).toMatch(/^the factor UF<sub>i<\/sub> ?is 3/);
});

test("a numbered footnote is no list item", async () => {
  expect(await typesOf(BODY + text(72, 500, "1. In metres.", SMALL))).toMatch(/footnote$/);
});

test("half a word finds its other half past another paragraph", async () => {
  const first = lines(72, 200, [...prose("Log").slice(0, 3), "who kept the watch on the outer har-"]);
  const between = lines(320, 200, ["The outer quay was dry at low tide,", "as was seen from the north pier."]);
  const rest = lines(320, 245, ["bour wall, and of the state of ropes,", ...prose("Log").slice(2)]);
  expect(await markdown(first + between + rest)).toContain("outer harbour wall");
});

test("a caption's title may start with a small letter straight after its colon", async () => {
  expect(await typesOf(text(72, 200, "图2：pH值的变化"))).toBe("caption");
});
