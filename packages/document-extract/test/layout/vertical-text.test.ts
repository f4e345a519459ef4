import { lines, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { markdown, paragraphs, readPage } from "./pages.ts";

const VERSE = ["港の事務所は夜に入る船をすべて", "記録し料金は月ごとにまとめて支"];
const LEVEL = lines(72, 500, VERSE);
const stack = (glyphs, x, top = 200, step = 11) =>
  [...glyphs].map((glyph, row) => text(x, top + step * row, glyph)).join("");
/** Latin text that is turned into the vertical line at `x`. */
const turned = (x, y, value) => `BT /Regular 11 Tf 0 -1 1 0 ${x + 1.5} ${792 - y} Tm (${value}) Tj ET\n`;
const onLevelPage = async (line) => (await markdown(line + LEVEL)).split("\n\n");

describe("a vertical line", () => {
  test.each([
    ["a comma high on its right", stack("港の", 400) + text(405.5, 216, "、") + stack("記録", 400, 233), "港の、記録"],
    [
      "a year squeezed across it",
      `${stack("港の", 400)} q 45 Tz ${text(400, 222, "1998")} Q ${stack("年記", 400, 233)}`,
      "港の1998年記",
    ],
    ["a turned Latin word", stack("港の", 400) + turned(400, 212.5, "Tern") + stack("記録", 400, 245), "港のTern記録"],
  ])("takes in %s", async (_, line, expected) => {
    expect(await onLevelPage(line)).toContain(expected);
  });

  test.each([
    ["a number well below it", stack("港の記録", 400) + text(402, 262, "7"), ["港の記録", "7"]],
    ["a level caption under it", stack("港の記録", 400) + text(389, 250, "第一図"), ["港の記録", "第一図"]],
    ["a level title over it", text(389, 183, "第一図") + stack("港の記録", 400), ["港の記録", "第一図"]],
  ])("leaves out %s", async (_, line, expected) => {
    // Level glyphs would be read across, into this word.
    expect(await onLevelPage(line + text(414, 211, "tug"))).toEqual(expect.arrayContaining(expected));
  });

  test("has the box of its glyphs", async () => {
    const [{ box }] = (await readPage(stack("港の記録", 400))).blocks;
    expect([box.left, box.top, box.right, box.bottom].map(Math.round)).toEqual([399, 190, 410, 234]);
  });
});

test.each([
  ["words of two ideographs", stack(["港口", "船舶"], 72) + stack(["tug", "tar"], 97), "港口 tug"],
  ["ideographs in steps", text(72, 200, "港") + text(83, 211, "船") + text(86, 200, "tug"), "港 tug"],
  ["lines drawn from the foot up", stack("船港", 72, 216, -16) + stack(["tug", "tar"], 86, 200, 16), "港 tug"],
])("%s read across", async (_, page, expected) => {
  expect(await markdown(page + LEVEL)).toContain(expected);
});

describe("on a vertical page", () => {
  const PAGE = stack(VERSE[0], 400) + stack(VERSE[1], 384);

  test("a lone digit stays in its level line", async () => {
    expect(await markdown(PAGE + text(200, 500, "7") + text(210, 500, "tugs", { font: "Italic" }))).toMatch(
      /7 \*?tugs/,
    );
  });

  test("a glyph in a vertical font is not turned again", async () => {
    expect(await markdown(PAGE + text(373.5, 190, "払", { font: "Vertical" }))).toBe(`${VERSE.join("")}払`);
  });

  test.each([
    ["head", turned(400, 38, "Log") + stack(VERSE[0], 400, 72), ["Log", VERSE[0]]],
    ["foot", stack(VERSE[0], 400, 571) + turned(400, 741, "Log"), [VERSE[0], "Log"]],
  ])("a turned running %s close to a line is no part of it", async (_, page, expected) => {
    expect(await markdown(page)).toBe(paragraphs(...expected));
  });

  test("a turned word below the margin opens its line", async () => {
    expect(await markdown(turned(400, 90, "Sea Star") + stack(VERSE[0], 400, 143))).toBe(`Sea Star${VERSE[0]}`);
  });
});

test("on a level page, a code in the margin stays in its line", async () => {
  const page = text(30, 200, "A-17") + text(56, 200, VERSE[0]) + lines(56, 300, VERSE);
  expect(await markdown(page)).toContain(`A-17 ${VERSE[0]}`);
});
