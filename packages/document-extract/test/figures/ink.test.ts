import { picture, rule, shade } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { figuresOf } from "../../src/index.ts";
import { joinTiles } from "../../src/layout/figures/marks.ts";
import { contrast } from "../layout/contrast.ts";
import { readPage } from "../layout/pages.ts";
import { curve, disc, each, polygon, prose, rounded, stroke } from "./drawings.ts";
import { caption, hasFigure, letters, PICTURE, sentence, stack, tagged, takesTide, turned, word } from "./scenes.ts";

describe("a picture is a figure", () => {
  hasFigure("unless it is a thin band", { yes: 20, no: 16 }, (height) => picture(100, 200, 200, height));
  hasFigure("unless it is as small as an icon", { yes: 32, no: 28 }, (side) => picture(100, 200, side, side));
  hasFigure("unless it is most of the page", { yes: 450, no: 700 }, (height) => picture(10, 50, 590, height));
  hasFigure(
    "unless its parts are most of the page",
    { yes: 100, no: 400 },
    (height) => picture(10, 20, 590, 300) + picture(15, 320, 580, height),
  );
  hasFigure(
    "when its small parts touch",
    { yes: 0.8, no: 1.6 },
    (gap) => picture(100, 200, 25, 25) + picture(125 + gap, 202, 25, 22),
  );
  hasFigure("on a page that has a background", { yes: PICTURE, no: "" }, (photo) => picture(0, 0, 612, 792) + photo);
  hasFigure(
    "unless prose covers much of it",
    { yes: 230, no: 115 },
    (height) => picture(100, 200, 300, height) + sentence(110, 210),
  );
  hasFigure(
    "when it is too narrow for the prose that crosses it",
    { yes: 50, no: 100 },
    (width) => picture(220 - width / 2, 200, width, 100) + sentence(100, 240),
  );
  hasFigure(
    "however many labels it has",
    { yes: 12, no: 30 },
    (length) => PICTURE + stack(110, 210, [letters(length), letters(length)], 10),
  );
  hasFigure(
    "unless it is a page's background with a caption",
    { yes: 500, no: 680 },
    (height) => picture(10, 20, 590, height) + caption(100, 25 + height),
  );
});

describe("a picture beside a word is a figure, and no icon,", () => {
  const beside = ({ width = 32, height = 32, gap = 4, drop = 0 }) =>
    picture(200, 232 - height, width, height) + word(176 - gap, 224.5 + drop, "Push", 10);
  hasFigure("if it is tall", { yes: 40, no: 32 }, (height) => beside({ height }));
  hasFigure("if it is wide", { yes: 80, no: 60 }, (width) => beside({ width }));
  hasFigure("if it stands apart", { yes: 14, no: 6 }, (gap) => beside({ gap }));
  hasFigure("if it is off the line", { yes: 15, no: 5 }, (drop) => beside({ drop }));
  hasFigure("if the word is on it", { yes: -32, no: 4 }, (gap) => beside({ gap }));
  hasFigure(
    "and so is a drawing",
    { yes: 14, no: 6 },
    (gap) => disc(216, 216, 16) + word(176 - gap, 224.5, "Push", 10),
  );
});

describe("a picture is a figure, and no watermark,", () => {
  const rows = (count, left = 110) =>
    each(count, (row) => word(left, 205 + row * 18, "Aden") + word(left + 90, 205 + row * 18, "Cork"));
  hasFigure("under few rows of words", { yes: 2, no: 3 }, (count) => PICTURE + rows(count));
  hasFigure("beside rows of words", { yes: 330, no: 110 }, (left) => PICTURE + rows(3, left));
  hasFigure(
    "under words of which many stand alone",
    { yes: 2, no: 1 },
    (count) => PICTURE + rows(3) + each(count, (row) => word(150, 262 + row * 18, "Bari")),
  );
  hasFigure(
    "under turned words",
    { yes: turned, no: word },
    (set) => PICTURE + each(6, (at) => set(120 + (at % 2) * 90, 225 + (at >> 1) * 30, "Bay")),
  );
});

describe("the least size of a figure", () => {
  const hasAny = contrast(async (content) => figuresOf(await readPage(content)).length > 0);
  const band = (height) => picture(100, 200, 200, height);
  hasAny("is that of usual type on a page with no text", { yes: 20, no: 16 }, band);
  hasAny(
    "follows the type only if there is enough of it",
    { yes: 2, no: 4 },
    (count) => band(22) + stack(72, 400, Array(count).fill(letters(35)), 14),
  );
  hasAny("does not shrink with tiny type", { yes: 14, no: 10 }, (height) => band(height) + prose(400, { size: 4 }));
  hasAny(
    "does not grow with huge type",
    { yes: 28, no: 22 },
    (height) => band(height) + stack(72, 400, Array(5).fill(letters(30)), 24),
  );
});

describe("a picture is a figure, and no scan,", () => {
  const layer = word(100, 200, "Harbour dues").replace("BT ", "q BT 3 Tr ").replace("ET", "ET Q");
  hasFigure(
    "if the words read out of it are on a small part of the page",
    { yes: 280, no: 440 },
    (height) => picture(40, 100, 530, height) + layer,
  );
  hasFigure("if no words were read out of it", { yes: "", no: layer }, (words) => picture(40, 100, 530, 440) + words);
});

test.each([
  ["under it", [0, 10, 40, 20], 1],
  ["beside it", [40, 0, 80, 10], 1],
  ["under it and wider to the left", [-9, 10, 40, 20], 2],
  ["under it and wider to the right", [0, 10, 49, 20], 2],
  ["beside it and higher", [40, -9, 80, 10], 2],
  ["beside it and lower", [40, 0, 80, 19], 2],
])("a tile and another %s, at %j, are %i pictures", (_, [left, top, right, bottom], count) => {
  expect(
    joinTiles([
      { left: 0, top: 0, right: 40, bottom: 10 },
      { left, top, right, bottom },
    ]),
  ).toHaveLength(count);
});

describe("shapes are a drawing", () => {
  const cloud = (count, pitch = 16, columns = 4) =>
    each(count, (at) => disc(100 + (at % columns) * pitch, 200 + Math.floor(at / columns) * pitch, 2));
  const initials = (count, left) =>
    each(count, (at) => word(left + (at % 3) * 16, 205 + Math.floor(at / 3) * 16, "a", 5));
  hasFigure("if they are larger than bullets", { yes: 13, no: 10 }, (radius) =>
    each(3, (at) => disc(100 + at * 30, 220, radius)),
  );
  hasFigure("if together they are larger than an icon", { yes: 16, no: 13.5 }, (radius) => disc(100, 220, radius));
  hasFigure("if they are small but many", { yes: 12, no: 9 }, (count) => cloud(count, 14, 3));
  hasFigure("if they are small but close", { yes: 16, no: 22 }, (pitch) => cloud(16, pitch));
  hasFigure(
    "unless they are as many as the words among them",
    { yes: 3, no: 9 },
    (count) => cloud(16) + initials(count, 106),
  );
  hasFigure("however many words stand elsewhere", { yes: 400, no: 106 }, (left) => cloud(16) + initials(9, left));
  hasFigure(
    "unless they are small and text covers them",
    { yes: 5, no: 9 },
    (length) => cloud(16) + word(102, 204, letters(length)),
  );
  hasFigure(
    "unless text covers a third of them",
    { yes: 1, no: 2 },
    (count) => curve(100, 200, 100, 40) + stack(105, 205, Array(count).fill(letters(12)), 12),
  );
  hasFigure(
    "unless they are the ground of prose",
    { yes: "", no: sentence(130, 260) },
    (words) => polygon([100, 300], [250, 200], [400, 300]) + words,
  );
  hasFigure(
    "unless they are a box and its bullets",
    { yes: 50, no: 6 },
    (radius) => rounded(100, 200, 100, 100, radius) + disc(120, 240, 2) + disc(120, 260, 2),
  );
  hasFigure("if they are flat and bare", { yes: 20, no: 15 }, (height) => curve(100, 200, 200, height));
  hasFigure(
    "with a word on them, unless they are flat",
    { yes: 28, no: 20 },
    (height) => curve(100, 200, 200, height) + word(150, 205, "Tide"),
  );
  hasFigure("if they are more strokes than cross something out", { yes: 3, no: 2 }, (count) =>
    each(count, (at) => stroke([100, 200 + at * 40], [200, 280 - at * 70])),
  );
  hasFigure(
    "unless they are rules that slant a little",
    { yes: 1.4, no: 0.7 },
    (rise) => `0.1 w ${each(3, (at) => stroke([100, 200 + at * 14], [300, 200 + at * 14 + rise]))}`,
  );
  hasFigure(
    "unless they are wavy underlines",
    { yes: 12, no: 3.5 },
    (height) => curve(100, 200, 200, height) + curve(100, 217, 200, height),
  );
  hasFigure("if each of the words in rows has its own", { yes: 1 }, () =>
    each(
      6,
      (at) =>
        disc(120 + (at % 2) * 50, 220 + (at >> 1) * 50, 20) + word(111 + (at % 2) * 50, 216 + (at >> 1) * 50, "Aden"),
    ),
  );
});

describe("a circle is a drawing, and no badge,", () => {
  hasFigure(
    "if its word is off its middle",
    { yes: 10, no: 0 },
    (off) => disc(200, 220, 20) + word(197.6 + off, 216, "7"),
  );
  hasFigure(
    "if its word does not fit",
    { yes: 10, no: 6 },
    (length) => disc(200, 220, 20) + word(200 - 2.4 * length, 216, letters(length)),
  );
  hasFigure("if it is large", { yes: 40, no: 30 }, (radius) => disc(200, 220, radius) + word(197.6, 216, "7"));
});

describe("a nearly level line is a chart", () => {
  const line = ({ width = 120, rise = 8, values = ["41", "42", "43"], gap = 4 }) =>
    each(3, (at) =>
      stroke(
        [100 + (at * width) / 3, 200 + (at % 2) * rise],
        [100 + ((at + 1) * width) / 3, 200 + rise - (at % 2) * rise],
      ),
    ) + each(values, (value, at) => word(100 + (at * width) / 3, 192 - gap, value));
  hasFigure("if it is long", { yes: 100, no: 70 }, (width) => line({ width }));
  hasFigure("if it rises and falls", { yes: 6, no: 3 }, (rise) => line({ rise }));
  hasFigure("if it has three values", { yes: "41 42 43", no: ["41 42", "an of to"] }, (values) =>
    line({ values: values.split(" ") }),
  );
  hasFigure("if its values are close", { yes: 6, no: 16 }, (gap) => line({ gap }));
});

describe("curves take the word beside them, unless they stand in the rows of a table:", () => {
  const rules = (levels, left = 90) => each(levels, (y) => rule(left, y, left + 220, y));
  const IN_ROWS = curve(100, 205, 150, 30) + curve(100, 245, 150, 30) + word(265, 215, "Tide");
  takesTide(
    "rules that cross them are a grid",
    { yes: curve(100, 205, 150, 70), no: "" },
    (across) => IN_ROWS + across + rules([200, 240, 280]),
  );
  takesTide("two rules are a frame", { yes: 2, no: 3 }, (count) => IN_ROWS + rules([200, 280, 320].slice(0, count)));
  takesTide("rules far from them are not theirs", { yes: 300, no: 280 }, (y) => IN_ROWS + rules([200, y, 340]));
  takesTide("nor are rules beside them", { yes: 340, no: 90 }, (left) => IN_ROWS + rules([200, 240, 280], left));
});

describe("tagged artwork is a figure", () => {
  const isDescribed = contrast(async (pdf) => figuresOf(await readPage(...pdf)).length > 0);
  const BOX = shade(100, 200, 300, 100, 0.8);
  const DESCRIBED = "/S /Figure /Alt (A quay)";
  isDescribed(
    "if the tag is a figure's and describes it",
    { yes: DESCRIBED, no: ["/S /P /Alt (A quay)", "/S /Figure", "/S /Figure /Alt ( )"] },
    (tag) => tagged(BOX, tag),
  );
  isDescribed("unless it holds prose", { yes: 400, no: 240 }, (top) => tagged(BOX, DESCRIBED, sentence(110, top)));
  isDescribed("unless it is the whole page", { yes: 400, no: 790 }, (height) => {
    const [page, document] = tagged(shade(1, 1, 610, height, 0.9), DESCRIBED);
    return [{ ...page, content: page.content.replace(/EMC.*/s, "EMC") }, document];
  });

  test("and no other figure has its description", async () => {
    const figures = figuresOf(await readPage(...tagged(BOX, DESCRIBED, picture(100, 400, 200, 100))));
    expect(figures.map(({ alt }) => alt)).toEqual(["A quay", undefined]);
  });
});
