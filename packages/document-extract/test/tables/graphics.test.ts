import { text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { isAxis, isPlotted } from "../../src/layout/tables/accept/charts.ts";
import { liftTypedRules } from "../../src/layout/tables/find/typed-rules.ts";
import { findWatermarks } from "../../src/layout/tables/find/watermarks.ts";
import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { isCovered } from "../../src/layout/tables/parts/region.ts";
import { coverage, toRulings, withShadeEdges } from "../../src/layout/tables/parts/rulings.ts";
import { toLines } from "../../src/layout/tables/parts/text-lines.ts";
import { readPage } from "../layout/pages.ts";
import { runAt } from "./runs.ts";
import { grid, headed, PORTS, rows, tablesIn, tablesOf } from "./tables.ts";

const box = (left, top, right, bottom, color = 0x888888) => ({ left, top, right, bottom, color });

describe("strokes", () => {
  const stroke = (from, to, y = 100) => box(from, y, to, y);
  test.each([
    ["a point apart in height are one rule", [stroke(0, 50), stroke(50, 100, 101)], ["0-100"]],
    ["two points apart in height are two", [stroke(0, 50), stroke(50, 100, 102)], ["0-50", "50-100"]],
    ["that leave room for a joint are one", [stroke(0, 50), stroke(51.5, 100)], ["0-100"]],
    ["that leave a gap are two", [stroke(0, 50), stroke(53, 63)], ["0-50", "53-63"]],
    ["of which one lies along the other are one", [stroke(0, 100), stroke(20, 40)], ["0-100"]],
    ["that are dashes are one", [stroke(0, 4), stroke(7, 11), stroke(14, 18)], ["0-18"]],
    ["that are ticks are none", [stroke(0, 4), stroke(10, 14)], []],
    ["as long as a digit are a rule", [stroke(0, 6)], ["0-6"]],
  ])("%s", (_, strokes, expected) => {
    expect(toRulings(strokes).horizontals.map(({ from, to }) => `${from}-${to}`)).toEqual(expected);
  });
});

test.each([
  ["that is white", [box(0, 100, 50, 120, 0xffffff)], []],
  ["in two bands with a seam", [box(0, 100, 50, 120), box(0, 120.2, 50, 140)], [100, 140]],
  ["in two bands with a white line between", [box(0, 100, 50, 120), box(0, 120.5, 50, 140)], [100, 120, 140]],
  ["in two cells that meet at a corner", [box(0, 100, 50, 120), box(60, 120, 110, 140)], [100, 120, 120, 140]],
])("the edges of shading %s", (_, shades, expected) => {
  expect(withShadeEdges([], shades).map(({ at }) => at)).toEqual(expected);
});

test.each([
  [true, 60, false],
  [true, 90, true],
  [false, 40, false],
  [false, 60, true],
])("with walls: %s, a rule under %d%% of a column parts its cells: %s", (ruled, to, expected) => {
  expect(isCovered({ ruled }, [{ from: 0, to }], { left: 0, right: 100 })).toBe(expected);
});

test("rules, the edges of shading and typed rules are listed together from the top", () => {
  const drawn = withShadeEdges([{ at: 150 }], [box(0, 110, 50, 120)]);
  const { horizontals } = liftTypedRules(toLines(toPhrases([runAt(0, "--------")])), drawn);
  expect(drawn.map(({ at }) => at)).toEqual([110, 120, 150]);
  expect(horizontals.map(({ at }) => at)).toEqual([97.25, 110, 120, 150]);
});

test("a rule that lies along another or beyond the stretch adds nothing to what is covered", () => {
  const rules = [
    { from: 0, to: 60 },
    { from: 10, to: 20 },
    { from: 30, to: 70 },
    { from: 120, to: 150 },
  ];
  expect(coverage(rules, 0, 100)).toBe(0.7);
});

describe("a chart", () => {
  const region = { box: box(0, 0, 300, 200), lines: toLines(toPhrases([runAt(0, "North")])) };
  test.each([
    ["a small curve", box(100, 50, 140, 70), true],
    ["a curve down the left side", box(0, 50, 100, 150), true],
    ["a curve that starts a little right of the corner", box(6, 0, 100, 150), true],
    ["a curve that starts a little under the corner", box(0, 6, 100, 150), true],
    ["a curve that lies mostly beside the text", box(260, 50, 360, 150), false],
    ["a slash in the corner cell", box(3, 3, 100, 30), false],
    ["a brace", box(100, 20, 120, 150), false],
    ["a flat arrow", box(100, 50, 200, 60), false],
    ["a rounded band across the text", box(0, 50, 300, 80), false],
  ])("shows by %s: %j, %s", (_, drawing, expected) => {
    expect(isPlotted(region, { drawings: [drawing], shades: [] })).toBe(expected);
  });

  const lying = (ends, { left = 80, top = 0, color } = {}) =>
    ends.map((end, at) => box(left, top + 20 * at, end, top + 20 * at + 10, color));
  const ENDS = [120, 150, 170, 200];
  test.each([
    ["lying bars", true, lying(ENDS)],
    ["standing bars", true, ENDS.map((end, at) => box(50 + 40 * at, 220 - end, 70 + 40 * at, 180))],
    ["three shades of different lengths", false, [...lying(ENDS.slice(1)), box(250, 0, 290, 10)]],
    ["shades that mostly end alike", false, lying([...ENDS, 200, 200, 200])],
    ["white shades", false, lying(ENDS, { color: 0xffffff })],
    ["bars under the text", false, lying(ENDS, { top: 300 })],
    ["highlighted labels", false, lying(ENDS, { left: 0 })],
  ])("shows by %s: %s", (_, expected, shades) => {
    expect(isPlotted(region, { drawings: [], shades })).toBe(expected);
  });

  test.each([
    ["a scale with stray labels", true, "40 30 20 10", "Peak"],
    ["a scale under two words", true, "Net tonnes 40 30 20 10", "Peak"],
    ["a scale with rounded marks", true, "50 33.3 16.7 0", "Peak"],
    ["numbers under three words", false, "Net long tonnes 40 30 20 10", "Peak"],
    ["a scale with labels beside half of its marks", true, "40 30 20 10", "High Low"],
    ["numbers of which three in five fall evenly", false, "90 80 70 60 45 40", "Peak"],
    ["three numbers", false, "30 20 10", "Peak"],
    ["numbers that rise", false, "10 20 30 40", "Peak"],
    ["numbers that fall unevenly", false, "403 301.5 201.5 103", "Peak"],
  ])("shows by %s: %s", (_, expected, ...columns) => {
    const cells = columns.map((column) => column.split(" ").map((value) => ({ phrases: [{ text: value }] })));
    expect(isAxis(cells)).toBe(expected);
  });
});

describe("a watermark", () => {
  const word = runAt(10, "North", { baseline: 95 });
  const letter = (left, changes) => runAt(left, "C", { size: 60, ...changes });
  test("is all the letters of its size on its line, and no other large text", () => {
    const mark = [letter(0), letter(100)];
    const others = [letter(0, { baseline: 300 }), letter(200, { size: 30 })];
    expect(findWatermarks([word, ...mark, ...others], 10)).toEqual(mark);
  });

  test("may be little more than twice as large as the text under it", () => {
    const mark = runAt(15, "COPY", { size: 22 });
    expect(findWatermarks([word, mark], 10)).toEqual([mark]);
  });

  test.each([
    [103, 1],
    [108, 0],
  ])("on baseline 100 over a word on baseline %d: %d", (baseline, count) => {
    expect(findWatermarks([{ ...word, baseline }, letter(0)], 10)).toHaveLength(count);
  });

  test("is not ordinary text over tiny text", () => {
    expect(findWatermarks([word, runAt(15, "a", { size: 3, baseline: 93 })], 10)).toEqual([]);
  });

  test.each([
    [30, 30],
    [50, 0],
  ])("of %d large runs has %d", (count, expected) => {
    const large = Array.from({ length: count }, (_, at) => letter(30 * at));
    expect(findWatermarks([word, ...large], 10)).toHaveLength(expected);
  });
});

describe("turned text", () => {
  const XS = [72, 200, 300];
  const turned = (x, y, value, [cos, sin] = [0, 1]) =>
    `BT /Regular 11 Tf ${cos} ${sin} ${-sin} ${cos} ${x} ${792 - y} Tm (${value}) Tj ET\n`;
  const table =
    rows(XS, 100, PORTS.with(2, "|9|2,750"), { pitch: 30 }) + grid([70, 190, 290, 390], [80, 110, 140, 170, 200]);

  test("is in its cell of the body, unless it slants", async () => {
    expect(await tablesOf(table + turned(85, 169, "South"))).toEqual([headed(PORTS)]);
    expect((await tablesOf(table + turned(85, 169, "COPY", [Math.SQRT1_2, Math.SQRT1_2])))[0][2]).toBe("|9|2,750");
  });

  test("that slants is in its cell in any row of the header, and in the first row if there is no header", async () => {
    const slanted = (x, y) => turned(x, y, "In", [Math.SQRT1_2, Math.SQRT1_2]);
    const rules = grid([70, 190, 290, 390], [80, 110, 140, 170, 200]);
    const bare = rows(XS, 100, ["West|4|120", ...PORTS.slice(1)], { pitch: 30 });
    expect((await tablesOf(bare + rules + slanted(110, 104)))[0][0]).toBe("West In|4|120");
    const tiers =
      rows([72, 265], 100, ["Place|Ships in port"]) +
      rows([...XS, 350], 130, ["Port||Out|Sold", "North|12|11|4", "South|9|8|2"], { pitch: 30 });
    const tiered = grid([70, 190, 390], [80, 110]) + grid([70, 190, 290, 340, 390], [110, 140, 170, 200]);
    expect((await tablesOf(tiers + tiered + slanted(205, 134)))[0][1]).toBe("#Port|In|Out|Sold");
  });

  test("that is strewn between the columns leaves the table whole", async () => {
    const strewn = [125, 150, 175, 265].map((x, at) => turned(x, 122 + 16 * (at % 2), "Fog")).join("");
    const page = await readPage(rows(XS, 100, PORTS) + strewn);
    expect(tablesIn(page)).toEqual([headed(PORTS)]);
    expect(page.text.match(/Fog|x/g)).toEqual(Array(4).fill("Fog"));
  });

  test("in the frame of a table, over its walls, is read once outside it", async () => {
    const framed = table + text(72, 160, "South") + grid([70, 390], [40, 80]) + turned(230, 70, "Fog");
    const page = await readPage(`1 0 0 1 0 -200 cm ${framed}`);
    expect(tablesIn(page)).toEqual([headed(PORTS)]);
    expect(page.text.match(/Fog|x/g)).toEqual(["Fog"]);
  });
});

test("an English table is read from the left on a page that has Hebrew", async () => {
  const page = await readPage(rows([72, 200, 300], 100, PORTS) + text(72, 300, "למנ"));
  expect(tablesIn(page)).toEqual([headed(PORTS)]);
});
