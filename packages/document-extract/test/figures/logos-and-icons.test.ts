import { picture, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { figuresOf } from "../../src/index.ts";
import { contrast } from "../layout/contrast.ts";
import { readPage, readPages } from "../layout/pages.ts";
import { curve, disc, each, PROSE, rounded, stroke } from "./drawings.ts";
import { BODY, caption, figuresOn, hasFigure, tagged, word } from "./scenes.ts";

describe("a picture in the margin is a figure, and no logo,", () => {
  hasFigure("if it reaches out of the head", { yes: 80, no: 50 }, (top) => picture(72, top, 100, 40));
  hasFigure("if it reaches out of the foot", { yes: 670, no: 700 }, (top) => picture(72, top, 100, 40));
  hasFigure("if it is large", { yes: 250, no: 150 }, (width) => picture(72, 40, width, 45));
  hasFigure("if it has words", { yes: word(80, 50, "Tide"), no: "" }, (label) => picture(72, 40, 100, 40) + label);
  hasFigure("if it has a caption", { yes: caption(72, 90), no: "" }, (under) => picture(72, 40, 100, 40) + under);
  contrast(async (tag) => figuresOf(await readPage(...tagged(picture(72, 40, 100, 40), tag))).length)(
    "if it is described",
    { yes: "/S /Figure /Alt (A quay)", no: "/S /Figure" },
    (tag) => tag,
  );
});

test("a logo takes no figure's name", async () => {
  expect(await figuresOn(picture(72, 40, 100, 40) + picture(72, 200, 100, 40))).toMatchObject([{ id: "p1-1" }]);
});

describe("a picture that pages repeat is a logo", () => {
  const goes = contrast(
    async (pages) => figuresOf((await readPages(pages.map((page) => page + BODY)))[0]).length === 0,
  );
  const on = (count, draw) => Array.from({ length: count }, (_, page) => draw(page));
  goes("unless it is large", { yes: 200, no: 300 }, (width) => on(3, () => picture(100, 200, width, 220)));
  goes("if it stays in its place", { yes: 2, no: 4 }, (step) =>
    on(3, (page) => picture(100, 200 + Math.sign(page) * step, 120, 60)),
  );
  goes("anywhere, if it is as small as a sign", { yes: 55, no: 80 }, (side) =>
    on(3, (page) => picture(100, 200 + page * 50, side, side)),
  );
  goes("in the middle, on three pages", { yes: 3, no: 2 }, (count) => on(count, () => picture(250, 300, 120, 60)));
  goes("at the head or the foot, on two", { yes: [55, 675], no: [90, 640] }, (top) =>
    on(2, () => picture(200, top, 200, 60)),
  );
  goes("at either side, on two", { yes: [10, 562], no: [35, 537] }, (left) => on(2, () => picture(left, 300, 40, 150)));

  test("and leaves no empty paragraph", async () => {
    const [{ blocks }] = await readPages(on(3, () => picture(250, 300, 120, 60) + BODY));
    expect(blocks.map(({ type }) => type)).toEqual(["paragraph"]);
  });
});

describe("a page has icons among its words", () => {
  const hasIcons = contrast(async (content) => (await readPage(content + BODY)).iconArea);
  const line = (y) => text(100, y, "Touch the key that has this mark:", { size: 10 });
  const LINE = line(210);
  const drawn = (count, shape = (x) => disc(x, 205, 4), pitch = 8) => each(count, (at) => shape(270 + at * pitch));
  hasIcons("unless they are specks", { yes: 8, no: 4 }, (side) => LINE + picture(270, 202, side, side));
  hasIcons("unless they are long", { yes: 36, no: 60 }, (width) => LINE + picture(270, 200, width, 10));
  hasIcons("unless they stand between the lines", { yes: 200, no: 240 }, (top) => LINE + picture(270, top, 10, 10));
  hasIcons("unless they start the line", { yes: 103, no: 101.5 }, (left) => LINE + picture(left, 195, 10, 10));
  hasIcons(
    "unless they are in the head",
    { yes: 210, no: 50 },
    (y) => each(12, (row) => text(100, y + row * 12, PROSE[0], { size: 10 })) + picture(460, y - 10, 10, 10),
  );
  hasIcons(
    "unless they are beside a page number",
    { yes: 210, no: 760 },
    (y) => text(100, y, "7") + picture(270, y - 10, 10, 10),
  );
  hasIcons("if they are drawn from several shapes", { yes: 3, no: 2 }, (count) => LINE + drawn(count));
  hasIcons("if their shapes are close", { yes: 9.5, no: 11 }, (pitch) => LINE + drawn(3, undefined, pitch));
  hasIcons(
    "unless they are only strokes or boxes",
    { no: [(x) => stroke([x, 200], [x + 7, 209]), (x) => rounded(x, 200, 7, 9, 1)] },
    (shape) => LINE + drawn(3, shape),
  );
  hasIcons("though a long shape touches them", { yes: 1 }, () => LINE + drawn(3) + stroke([200, 214], [290, 209]));
  hasIcons("if those that start lines differ", { yes: 3, no: 2 }, (kinds) =>
    each(3, (row) => line(210 + row * 30) + each(3 + (row % kinds), (at) => disc(60 + at * 6, 206 + row * 30, 4))),
  );
  hasIcons("but not pictures that differ and have no words", { no: 1 }, () =>
    each(3, (row) => each(3 + row, (at) => disc(60 + at * 6, 206 + row * 30, 4))),
  );
  for (const [kind, mark] of Object.entries({ pictures: picture(270, 200, 10, 10), drawings: drawn(3) }))
    hasIcons(
      `unless the ${kind} are in a figure`,
      { yes: 400, no: 180 },
      (top) => LINE + mark + picture(265, top, 200, 100),
    );
  hasIcons("unless they are beside a figure", { no: 1 }, () => curve(100, 180) + picture(400, 200, 10, 10));
});
