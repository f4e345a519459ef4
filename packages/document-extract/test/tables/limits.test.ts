// A map, a plot or a pattern can be made of very many lines and labels. These limits keep such a page quick.

import { expect, test } from "vitest";
import { findAlignedRegions } from "../../src/layout/tables/find/aligned-regions.ts";
import { findNetworks } from "../../src/layout/tables/find/networks.ts";
import { ruledRegions } from "../../src/layout/tables/find/ruled-regions.ts";
import { gridOfBoxes } from "../../src/layout/tables/grid/boxes.ts";
import { findColumns } from "../../src/layout/tables/parts/columns.ts";
import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { toRulings, withShadeEdges } from "../../src/layout/tables/parts/rulings.ts";
import { toLines } from "../../src/layout/tables/parts/text-lines.ts";
import { runAt } from "./runs.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();
const across = (y, right = 100) => ({ left: 0, top: y, right, bottom: y });
const cross = (y, right) => [across(y, right), across(y + 50, right), { left: 25, top: y, right: 25, bottom: y + 50 }];
const numbers = (columns, top = 15, rows = 3) =>
  times(rows, (row) => times(columns, (column) => runAt(30 * column, "12", { baseline: top + 12 * row })));
const linesOf = (runs) => toLines(toPhrases(runs));

test.each([
  [100, 1],
  [101, 0],
])("lines of %d numbers give %d region, with rules or without", (columns, count) => {
  const [network] = findNetworks(toRulings(cross(0, 4000)));
  expect(ruledRegions(network, toPhrases(numbers(columns)), [])).toHaveLength(count);
  expect(findAlignedRegions(linesOf(numbers(columns)), [])).toHaveLength(count);
});

test.each([
  [100, [0, 50], 100],
  [101, [0, 50], undefined],
  [3, [50], undefined],
])("%d boxes with rules at %j give %j columns", (count, ys, columns) => {
  const walls = times(count, (at) => ({ left: 30 * at - 5, top: 0, right: 30 * at - 5, bottom: 50 }));
  const box = { left: -5, top: 0, right: 30 * count, bottom: 50 };
  const rulings = toRulings([...walls, ...ys.map((y) => ({ ...box, top: y, bottom: y }))]);
  expect(gridOfBoxes({ box, lines: linesOf(numbers(count, 15, 1)), ...rulings })?.columns.length).toBe(columns);
});

test("rows that keep opening new columns are not followed past a hundred", () => {
  const stairs = times(120, (row) => [0, 30, 60 + 30 * row].map((x) => runAt(x, "12", { baseline: 12 * row })));
  expect(findAlignedRegions(linesOf(stairs), [])[0].lines.length).toBe(98);
});

test("scattered labels are merged into fewer columns twenty times at most, and not at all if they are very many", () => {
  const scattered = (count) => linesOf(times(count, (at) => runAt(30 * at, "12", { baseline: 12 * at })));
  expect([21, 30, 300].map((count) => findColumns(scattered(count)).length)).toEqual([1, 10, 201]);
});

test.each([
  [3000, 3000],
  [3001, 0],
])("of %d rules, %d are kept", (count, kept) => {
  expect(toRulings(times(count, (at) => across(2 * at))).horizontals).toHaveLength(kept);
});

test.each([
  [1000, 2000],
  [1001, 0],
])("%d shades give %d edges", (count, edges) => {
  const shades = times(count, (at) => ({ ...across(10 * at), bottom: 10 * at + 5, color: at }));
  expect(withShadeEdges([], shades)).toHaveLength(edges);
});

test("the hundred largest networks of rules are kept", () => {
  const networks = findNetworks(toRulings(times(120, (at) => cross(100 * at, 300 - at))));
  expect([networks.length, networks[0].box.right]).toEqual([100, 201]);
});

test("two hundred aligned stretches are kept", () => {
  expect(findAlignedRegions(linesOf(times(220, (at) => numbers(2, 100 * at))), [])).toHaveLength(200);
});

test("a box between the lines of double rules is a cell of one column and one row", () => {
  const box = { left: 0, top: 0, right: 100, bottom: 50 };
  const walls = [0, 50, 53].map((x) => ({ ...box, left: x, right: x }));
  const rules = [0, 20, 23, 50].map((y) => ({ ...box, top: y, bottom: y }));
  const runs = [runAt(5, "Oban", { baseline: 14 }), runAt(51, "a", { size: 2, baseline: 22 })];
  const { cells } = gridOfBoxes({ box, lines: linesOf(runs), ...toRulings([...walls, ...rules]) });
  expect(cells[1]).toMatchObject({ first: 1, last: 1, top: 1, bottom: 1 });
});
