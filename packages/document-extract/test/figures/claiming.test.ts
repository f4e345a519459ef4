import { picture, rule } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { figuresOf } from "../../src/index.ts";
import { readPage } from "../layout/pages.ts";
import { curve, disc, each, outline } from "./drawings.ts";
import { BODY, CURVE, caption, figuresOn, grey, PICTURE, rowsIn, takesTide, turned, word } from "./scenes.ts";

test.each(["Figure 1: Quay", "Table 1: Fees"])("%s, set in a picture, is not among its words", async (label) => {
  expect(await figuresOn(PICTURE + word(110, 280, label, 10))).toMatchObject([{ caption: label, rows: [], spans: [] }]);
});

takesTide(
  "a picture in a table's cell has the words on it",
  { yes: 110, no: 330 },
  (left) =>
    word(90, 175, "Table 1: Quays", 10) +
    outline(98, 198, 350, 200) +
    rule(98, 310, 448, 310) +
    rule(315, 198, 315, 398) +
    PICTURE +
    word(left, 240, "Tide"),
);

test("turned words are read once, in the figure or outside it", async () => {
  const page = await readPage(CURVE + turned(90, 260, "Tide") + turned(560, 500, "Draft") + BODY);
  expect(figuresOf(page).map(({ rows }) => rows)).toEqual([[["Tide"]]]);
  expect([page.text, ...page.headers, ...page.footers].join().match(/Tide|Draft/g)).toEqual(["Tide", "Draft"]);
});

test("a marker apart from its label is no word", async () => {
  const legend = each(
    2,
    (row) => outline(110, 210 + row * 11, 8, 8) + (row ? disc(114, 225, 2) : "") + word(127, 210 + row * 11, "Run"),
  );
  expect(rowsIn(await figuresOn(CURVE + legend))).toEqual(["Run", "Run"]);
});

test("a glyph that says nothing makes no row", async () => {
  expect(rowsIn(await figuresOn(CURVE + word(110, 210, "Tide") + word(110, 250, "\u200b", 8, "Unicode")))).toEqual([
    "Tide",
  ]);
});

test("a captioned chart inside a larger drawing leaves that a figure", async () => {
  const bars = each(
    [40, 70, 55],
    (length, row) => grey(150, 240 + row * 20, length, 12) + word(154 + length, 242 + row * 20, `${length}`),
  );
  const figures = await figuresOn(outline(140, 230, 120, 70) + bars + caption(140, 305) + curve(100, 180, 400, 300));
  expect(figures.some(({ box }) => box.right > 500)).toBe(true);
});

describe("a crowded page keeps", () => {
  const cell = (at, columns, width, height) => [40 + (at % columns) * width, 110 + Math.floor(at / columns) * height];

  test("the caption of each of 24 photographs", async () => {
    const figures = await figuresOn(
      each(24, (at) => {
        const [x, y] = cell(at, 4, 130, 72);
        return picture(x, y, 100, 40) + caption(x, y + 44, at + 1);
      }),
    );
    expect(new Set(figures.map(({ caption }) => caption)).size).toBe(24);
  });

  test("each of 60 small pictures", async () => {
    expect(await figuresOn(each(60, (at) => picture(...cell(at, 6, 90, 44), 32, 32)))).toHaveLength(60);
  });

  test("the value of each of 60 bars", async () => {
    const bars = each(
      60,
      (at) =>
        grey(30 + at * 9, 380 - at * 2, 7, 20 + at * 2) +
        word(31 + at * 9, 375 - at * 2, `${20 + at}`, 3) +
        word(31 + at * 9, 402, `W${at % 10}`, 3),
    );
    expect(rowsIn(await figuresOn(bars))).toEqual(Array.from({ length: 60 }, (_, at) => `W${at % 10}|${20 + at}`));
  });
});
