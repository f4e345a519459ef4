import { expect, test } from "vitest";
import { findNetworks } from "../../src/layout/tables/find/networks.ts";
import { toRulings } from "../../src/layout/tables/parts/rulings.ts";
import { readPage } from "../read/reading.ts";
import { across, down, grid } from "./tables.ts";

const networksOf = async (content) => findNetworks(toRulings((await readPage(content)).rules));

/** A section of a table with open sides. */
const open = (top, { left = 70, right = 370, walls = [170, 270], height = 30 } = {}) =>
  across(left, right, [top, top + height]) + down(top, top + height, walls);

test.each([
  ["over its top", (gap) => across(70, 370, [100 - gap])],
  ["under its foot", (gap) => across(70, 370, [160 + gap])],
  ["to its left", (gap) => across(70, 170 - gap, [110])],
  ["to its right", (gap) => across(170 + gap, 370, [110])],
])("a wall touches a rule two points %s, but not five", async (_, ruleAt) => {
  const cross = across(70, 370, [130]) + down(100, 160, [170]);
  const countRules = async (gap) => (await networksOf(cross + ruleAt(gap)))[0].horizontals.length;
  expect([await countRules(2), await countRules(5)]).toEqual([2, 1]);
});

test.each([
  ["a box with double sides", 0, grid([70, 74, 366, 370], [100, 130])],
  ["a box with a narrow first column", 1, grid([70, 80, 370], [100, 130])],
  ["a box with a narrow last column", 1, grid([70, 360, 370], [100, 130])],
  ["open sections a line apart", 1, open(100) + open(146)],
  ["open sections two lines apart", 2, open(100) + open(160)],
  ["open sections whose ends differ by a hair", 1, open(100) + open(146, { left: 72, right: 368 })],
  ["open sections that start apart", 2, open(100) + open(146, { left: 75 })],
  ["open sections that end apart", 2, open(100) + open(146, { right: 365 })],
  ["open sections that share one of two walls", 2, open(100) + open(146, { walls: [170, 300] })],
  ["closed boxes a line apart", 2, [100, 146].map((top) => open(top, { walls: [70, 170, 370] })).join("")],
])("%s: %d networks", async (_, count, content) => {
  expect(await networksOf(content)).toHaveLength(count);
});

test("joined sections have the rules of both, in order", async () => {
  const [{ horizontals, verticals }] = await networksOf(open(100, { height: 60 }) + open(176));
  expect(horizontals.map(({ at }) => at)).toEqual([100, 160, 176, 206]);
  expect(verticals.map(({ at }) => at)).toEqual([170, 170, 270, 270]);
});

test("a table comes before the frame around it", async () => {
  const networks = await networksOf(grid([30, 400, 580], [30, 760]) + open(100));
  expect(networks.map(({ box }) => box.top)).toEqual([100, 30]);
});
