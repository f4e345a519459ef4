// Tables made from HTML, whose borders stop at a narrow empty column after each column.

import { rule, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { closeSpacers, spacerWalls } from "../../src/layout/tables/find/spacers.ts";
import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { toRulings } from "../../src/layout/tables/parts/rulings.ts";
import { toLines } from "../../src/layout/tables/parts/text-lines.ts";
import { runAt } from "./runs.ts";
import { tablesOf } from "./tables.ts";

const LEFTS = [40, 100, 160, 220, 280, 480];
const SPACER = 4.5;
const say = (x, y, value) => text(x, y, value, { size: 9 });
const border = (y, first, last) =>
  LEFTS.slice(first, last + 1)
    .map((left, at) => rule(left, y, LEFTS[first + at + 1] - SPACER, y))
    .join("");
/** Three digits end one point before their column does. */
const figure = (column, y, value) => say(LEFTS[column + 1] - SPACER - 16, y, value);

function group(top, name) {
  return [
    border(top, 0, 4) + border(top + 20, 1, 3) + say(42, top + 23, name),
    say(102, top + 13, "Rope") + figure(2, top + 13, "120") + figure(3, top + 13, "140"),
    say(280, top + 22, "More boats came in,") + say(280, top + 33, "and stayed longer."),
    say(102, top + 33, "Sails") + figure(2, top + 33, "310") + figure(3, top + 33, "290"),
  ].join("");
}
const GROUP = ["Rope|120|140|More boats came in, and stayed longer.^2", "Sails|310|290"];

test("a table is whole across its spacers, and each of them parts two columns", async () => {
  const headings = ["Port", "Goods", "In", "Out", "Remarks"].map((value, at) => say(LEFTS[at] + 2, 94, value));
  const header =
    rule(40, 64, 475, 64) +
    say(42, 77, "Home") +
    say(162, 77, "Tons") +
    border(82, 0, 1) +
    rule(160, 82, 275, 82) +
    headings.join("");
  const walls = rule(100, 64, 100, 180) + rule(160, 64, 160, 180);
  expect(await tablesOf(header + group(100, "Oban") + group(140, "Wick") + border(180, 0, 4) + walls)).toEqual([
    [
      "#Home|Goods^2|Tons>2|Remarks^2",
      "#Port|In|Out",
      ...["Oban", "Wick"].flatMap((name) => [`${name}^2|${GROUP[0]}`, GROUP[1]]),
    ],
  ]);
});

test("text that spans a spacer stays one cell", async () => {
  const row = (y, values) => values.map((value, at) => say(LEFTS[at] + 2, y, value)).join("");
  const content = [
    row(94, ["Port", "Goods", "In", "Out"]),
    row(114, ["Oban", "Rope", "120", "140"]),
    row(134, ["Wick", "Sails", "None was landed here"]),
    row(154, ["Cork", "Tar", "310", "290"]),
    ...[80, 100, 120, 140, 160].map((y) => border(y, 0, 3)),
    rule(100, 80, 100, 160),
  ];
  expect((await tablesOf(content.join("")))[0][2]).toBe("Wick|Sails|None was landed here>2");
});

describe("gaps in rules", () => {
  const wall = (x) => ({ left: x, top: 0, right: x, bottom: 40 });
  function countClosed({ gap = 5, ys = [0, 20, 40], lefts = [0, 50, 100], walls = [50, 100] }) {
    const rules = ys.flatMap((y) => lefts.map((left) => ({ left, top: y, right: left + 50 - gap, bottom: y })));
    return closeSpacers(toRulings([...rules, ...walls.map(wall)])).gaps.length;
  }

  test.each([
    ["are spacers up to eight points", { gap: 8 }, 6],
    ["are none if they are wider", { gap: 9 }, 0],
    ["are none in two rules only", { ys: [0, 20] }, 0],
    ["are none in one place only", { lefts: [0, 50] }, 0],
    ["are none between closed boxes", { walls: [45, 50, 95, 100] }, 0],
    ["are left open where there are no walls, since they show what a heading spans", { walls: [] }, 0],
  ])("%s", (_, changes, count) => {
    expect(countClosed(changes)).toBe(count);
  });
});

test.each([
  ["stands in its middle, from the row over its first gap", {}, [[47, 20, 80]]],
  ["goes on from a drawn one", { verticals: [{ at: 49, from: 60, to: 80 }] }, [[49, 20, 80]]],
  [
    "is not moved by a heading above it",
    { lines: toLines(toPhrases([runAt(30, "Tonnage", { baseline: 15 })])) },
    [[47, 20, 80]],
  ],
  ["is not in a table beside the spacer", { box: { left: 60, top: 0, right: 200, bottom: 80 } }, []],
])("the wall of a spacer %s", (_, changes, walls) => {
  const horizontals = [0, 20, 40, 80].map((at) => ({ at, from: 0, to: 200 }));
  const region = {
    box: { left: 0, top: 0, right: 200, bottom: 80 },
    lines: [],
    horizontals,
    verticals: [],
    ...changes,
  };
  expect(spacerWalls(region, [{ at: 40, from: 45, to: 49 }]).map(({ at, from, to }) => [at, from, to])).toEqual(walls);
});

test("rules are whole across spacers where none runs through, and part the rows of narrow columns", async () => {
  const lefts = [40, 100, 140, 163];
  const pieces = (y, first) => lefts.slice(first, -1).map((left, at) => rule(left, y, lefts[first + at + 1] - 8, y));
  const row = (y, values) => values.map((value, at) => (value ? say(lefts[at] + 2, y, value) : ""));
  const content = [
    [pieces(80, 0), row(94, ["Port", "Goods", "In"])],
    [pieces(100, 0), row(114, ["Oban", "Rope", "12"])],
    [pieces(120, 1), row(134, ["", "Sails"])],
    [pieces(140, 0), row(154, ["Wick", "Tar"])],
    [pieces(160, 0), rule(100, 80, 100, 160)],
  ];
  expect(await tablesOf(content.flat(2).join(""))).toEqual([
    ["#Port|Goods|In", "Oban^2|Rope|12", "Sails|", "Wick|Tar|"],
  ]);
});

test.each([
  ["947", 2],
  ["(a)", 1],
])("%j and words close after it that were drawn long before are %d phrases", (first, count) => {
  const [mark, words] = [runAt(0, first), runAt(20, "came in")].map((run) => toPhrases([run])[0]);
  expect(toLines([{ ...mark, order: 9 }, words])[0].phrases).toHaveLength(count);
});
