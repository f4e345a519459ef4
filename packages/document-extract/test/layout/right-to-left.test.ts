import { lines, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { plainText } from "../../src/index.ts";
import { backwards, markdown, paragraph, paragraphs, readPage } from "./pages.ts";

const [SHIP, PORT] = ["הספינה הגיעה", "לנמל היום"];
const [ship, port] = [SHIP, PORT].map(backwards);

test.each([
  ["a bracket between spaces faces the other way", `( ${port} ) ${ship}`, `${SHIP} ( ${PORT} )`],
  ["a sign of comparison is mirrored wherever its spaces are", `5< ${ship}`, `${SHIP} >5`],
  [
    "a sign among Latin words is not mirrored",
    `If low < high the sign says ${port}`,
    `If low < high the sign says ${PORT}`,
  ],
  ["a bracket left open takes nothing into a Latin name", `${port} Star (II ${ship}`, `${SHIP} Star (II ${PORT}`],
  ["a row of dots is one leader", `12 ............ ${ship}`, `${SHIP} ... 12`],
])("%s", async (_, visual, logical) => {
  expect(await markdown(text(72, 200, visual))).toBe(logical);
});

test("a word keeps its style when its line is turned round", async () => {
  const page = text(72, 200, port) + text(122, 200, "Tern", { font: "Bold" }) + text(149, 200, ship);
  expect(await markdown(page)).toBe(`${SHIP} **Tern** ${PORT}`);
});

test("a character of two code units stays whole", async () => {
  const rare = `/Span << /ActualText <feffd842dfb7> >> BDC ${text(122, 200, "吉")} EMC `;
  expect(await markdown(text(72, 200, port) + rare + text(136, 200, ship))).toBe(`${SHIP} 𠮷 ${PORT}`);
});

test("a formula reads from the left in a line that reads from the right", async () => {
  const formula = "BT 123 592 Td /Italic 11 Tf (x) Tj /Sym 11 Tf ( \\243 ) Tj /Italic 11 Tf (y) Tj ET\n";
  const content = text(72, 200, port) + formula + text(149, 200, ship);
  const fonts = "/Sym << /Type /Font /Subtype /Type1 /BaseFont /Symbol >>";
  const page = await readPage({ content, fonts });
  expect(page.text).toBe(`${SHIP} $x \\leq y$ ${PORT}`);
  expect(plainText(page.blocks)).toBe(`${SHIP} x ≤ y ${PORT}`);
});

test("a Hebrew line in a Latin column is read from the right", async () => {
  expect(await markdown(paragraph(72, 200, "Log") + text(72, 290, `.${port} ${ship}`))).toContain(`${SHIP} ${PORT}.`);
});

describe("Arabic words that end as others begin", () => {
  const [LONG, BOAT] = ["طويلا", "سفينة"];
  const times = (count, word) => Array(count).fill(word);

  test.each([
    ["two alone", times(2, LONG)],
    ["a few beside one that is plainly stored as seen", [...times(6, LONG), BOAT]],
  ])("do not pass for typed order: %s", async (_, words) => {
    expect(await markdown(text(72, 200, backwards(words.join(" "))))).toBe(words.join(" "));
  });

  test("do not hide the typed order of an OCR layer", async () => {
    const words = [...times(7, BOAT), LONG];
    expect(await markdown(words.map((word, index) => text(400 - 32 * index, 200, word)).join(""))).toBe(
      words.join(" "),
    );
  });
});

describe("paragraphs", () => {
  const FULL = "הספינה הגיעה לנמל היום בבוקר ויצאה שוב בערב";
  const widthOf = (line) => 5.5 * line.length - 2.75 * (line.split(" ").length - 1);
  const flushRight = (values) =>
    values
      .map((line, row) =>
        text(300 - widthOf(line), 200 + 13.75 * row, /[א-ת]/.test(line) ? backwards(line) : line, { font: "Unicode" }),
      )
      .join("");
  const countIn = async (page) => (await markdown(page)).split("\n\n").length;

  test("end at a line that stops short of the left margin", async () => {
    expect(await markdown(flushRight([FULL, FULL, `${SHIP} ${PORT}.`, FULL, `${PORT}.`]))).toBe(
      paragraphs(`${FULL} ${FULL} ${SHIP} ${PORT}.`, `${FULL} ${PORT}.`),
    );
  });

  test.each([
    ["one Latin line", ["North Sea Towage And Salvage Company Limited"]],
    ["lines of figures", Array(2).fill("1998, 2001, 2004, 2007, 2010, 2013, 2016, 2019")],
  ])("go on through %s", async (_, middle) => {
    expect(await countIn(flushRight([FULL, FULL, ...middle, FULL, `${PORT}.`]))).toBe(1);
  });

  test("that are items nest by their right edge, whatever their left", async () => {
    const item = (y, value) => text(100, y, backwards(`• ${value}`));
    const { blocks } = await readPage(item(200, `${SHIP} שוב ${PORT}`) + item(214, `${SHIP} ${PORT}`));
    expect(blocks.map(({ depth }) => depth)).toEqual([0, 1]);
  });

  test("in Latin letters under Hebrew ones end short of the right margin", async () => {
    const latin = [
      "The ship came in at noon and left for Hull",
      "Roads again by dusk.",
      "The tug stayed in port all day and all night",
    ];
    expect(await markdown(flushRight([FULL, FULL, FULL, FULL]) + lines(83, 255, latin))).toBe(
      paragraphs([FULL, FULL, FULL, FULL].join(" "), `${latin[0]} ${latin[1]}`, latin[2]),
    );
  });
});

test("Latin columns are read from the left on a page with a Hebrew word", async () => {
  const page = paragraph(72, 200, "Log") + paragraph(320, 200, "Diary") + text(72, 400, port);
  expect(await markdown(page)).toMatch(/^Log opens.*Diary opens/s);
});
