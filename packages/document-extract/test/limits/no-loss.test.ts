// Past a limit a page may be read in a worse order, or with less structure, but all its text is there.

import { picture, rule, shade, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { plainText } from "../../src/index.ts";
import { each, outline, stroke } from "../figures/drawings.ts";
import { readPage } from "../layout/pages.ts";

const SMALL = { size: 4 };
/** Draws `count` things, `across` to a row, each in a cell of the given size. */
const tiled = (count, across, [width, height], draw) =>
  each(count, (at) => draw(20 + width * (at % across), 60 + height * Math.floor(at / across), at));
const word = (x, y, value) => text(x, y, `${value}`, SMALL);
const lines = (x, y, at) => each(3, (line) => word(x, y + 5 * line, `the tide ${at} was out and the boats lay`));

const PAGES = {
  "sets of columns": tiled(
    60,
    2,
    [90, 22],
    (x, y, at) => word(x, y, at % 2 ? "" : "wide ".repeat(18)) + lines(x, y + 5, at),
  ),
  "columns of prose": tiled(80, 80, [80, 0], lines),
  "columns of numbers": tiled(1200, 120, [14, 6], word),
  "columns that count": tiled(
    200,
    20,
    [30, 6],
    (x, y, at) => word(x, y, 1 + Math.floor(at / 20)) + word(x + 8, y, "tar"),
  ),
  "lone capitals": tiled(20, 1, [0, 22], (x, y, at) => text(x, y + 10, "T", { size: 16 }) + lines(x + 11, y, at)),
  "texts in the margin": each(40, (at) => word(20 + 60 * at, 20, `Log ${at}`)) + lines(20, 300, 0),
  "small ruled tables": tiled(120, 30, [60, 40], (x, y, at) =>
    each(4, (cell) => {
      const [left, top] = [x + 20 * (cell % 2), y + 10 * (cell >> 1)];
      return outline(left, top, 20, 10) + word(left + 2, top + 7, at + cell);
    }),
  ),
  "pictures with captions": tiled(
    120,
    20,
    [200, 110],
    (x, y, at) => picture(x, y, 60, 40) + word(x, y + 48, `Figure ${at}: Quay`),
  ),
  "bar charts": tiled(110, 110, [60, 0], (x, y) =>
    each(
      [10, 20, 30],
      (value) =>
        word(x, y + value + 5, "Oban") +
        shade(x + 12, y + value, value, 6, 0.5) +
        word(x + 14 + value, y + value + 5, value),
    ),
  ),
  "named bars": tiled(
    120,
    120,
    [16, 0],
    (x, _, at) => shade(x, 280 - at, 10, 20 + at, 0.5) + word(x, 277 - at, 20 + at) + word(x, 306, "Oban"),
  ),
  axes: tiled(
    40,
    40,
    [100, 0],
    (x, y) =>
      rule(x + 10, y, x + 10, y + 60) +
      each(4, (at) => word(x, y + 20 * at + 1, 30 - 10 * at) + rule(x + 7, y + 20 * at, x + 60, y + 20 * at)),
  ),
  "labelled strokes": tiled(
    1100,
    55,
    [40, 30],
    (x, y, at) => stroke([x, y], [x + 6, y + 9], [x + 12, y]) + word(x + 14, y + 5, `b${at}`),
  ),
  fractions: tiled(
    250,
    250,
    [20, 0],
    (x, y, at) =>
      word(x, y, 100 + at) +
      rule(x, y + 1.2, x + 6.7, y + 1.2, 0.2) +
      word(x, y + 5, 400 + at) +
      word(x + 11, y + 2.3, "="),
  ),
};

const sorted = (value) =>
  value
    .match(/[a-z\d]/gi)
    .sort()
    .join("");

test.each(Object.entries(PAGES))("a page of very many %s loses no letter or digit", async (_, content) => {
  const drawn = [...content.matchAll(/<(\w+)> Tj/g)].map(([, hex]) => Buffer.from(hex, "hex")).join(" ");
  const { blocks, headers, footers } = await readPage({ content, size: [6700, 792] });
  expect(sorted([plainText(blocks), ...headers, ...footers].join(" "))).toBe(sorted(drawn));
});
