import { lines, rule, shade } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { gatherPanels } from "../../src/layout/order/panels.ts";
import { chainPieces } from "../../src/layout/order/pieces.ts";
import { readingOrder } from "../../src/layout/order/reading-order.ts";
import { EM } from "../layout/plan.ts";
import { readPage } from "../read/reading.ts";
import { across, down, grid } from "../tables/tables.ts";

async function gather(page) {
  const content = await readPage(page);
  return gatherPanels(chainPieces(content.runs), content, EM);
}

/** How many lines each panel holds. */
const panelsOf = async (page) => (await gather(page)).flatMap(({ inner }) => inner?.map(({ length }) => length) ?? []);

const say = (x, y, values, size = EM) => lines(x, y, values, { font: "Mono", size });
const ADDRESS = ["Petrel Lines, North Quay", "Oban"];
const BOTH = say(110, 115, ADDRESS) + say(310, 115, ADDRESS);
const BOXES = grid([100, 300, 500], [100, 140]);
const marks = (count) => Array.from({ length: count }, (_, at) => rule(20, 200 + at, 40, 200 + at)).join("");
const names = (count) =>
  Array.from({ length: count / 50 }, (_, at) => say(20 + 22 * at, 200, Array(50).fill("ab"), 8)).join("");
const grounds = (gap, grey = 0.9) => shade(100, 100, 200 - gap, 40, 0.9) + shade(300, 100, 200, 40, grey);

describe("boxes side by side", () => {
  test.each([
    ["under a wall of the row above", BOXES + down(60, 99, [150, 350])],
    ["over a wall of the row below", BOXES + down(141, 180, [150, 350])],
    [
      "with open corners",
      down(100, 140, [100, 300, 500]) + across(108, 292, [100, 140]) + across(308, 492, [100, 140]),
    ],
    ["with a line struck out", BOXES + rule(110, 112.25, 260, 112.25)],
    ["in a frame that is drawn last", BOXES + grid([20, 580], [20, 300])],
    ["of which the first is much taller", grid([100, 290], [100, 300]) + grid([300, 500], [100, 140])],
    ["of which the second is much taller", grid([100, 290], [100, 140]) + grid([300, 500], [100, 300])],
    ["of which one has a border and one a ground", grid([100, 290], [100, 140]) + shade(300, 100, 200, 40, 0.9)],
    ["among 300 other rules", BOXES + marks(300)],
    ["among 700 other words", BOXES + names(700)],
    ["with a blank to write on", BOXES + rule(116, 118, 284, 118)],
    ["on one large ground", shade(50, 50, 500, 200, 0.9) + BOXES],
    ["that are grounds with a thin gap between them", grounds(0.8)],
    ["that are grounds of two colours", grounds(0, 0.7)],
  ])("are panels %s", async (_, boxes) => {
    expect(await panelsOf(boxes + BOTH)).toEqual([2, 2]);
  });

  test.each([
    ["starts", say(60, 137, ["a line across the edge"])],
    ["ends", say(450, 137, ["a line across the edge"])],
  ])("do not hold a line that %s outside them", async (_, line) => {
    expect(await panelsOf(grounds(10) + BOTH + line)).toEqual([2, 2]);
  });

  test.each([
    ["down", [100, 140, 180]],
    ["up", [180, 140, 100]],
  ])("end at the nearest of the rules that are drawn %s the page", async (_, ys) => {
    const boxes = down(100, 180, [100, 300, 500]) + across(100, 500, ys);
    const panels = await gather(boxes + BOTH + say(110, 155, ADDRESS) + say(310, 155, ADDRESS));
    expect(panels.map(({ top, bottom }) => bottom - top < 40)).toEqual([true, true, true, true]);
  });

  test("are each one passage, and leave no empty one", async () => {
    const passages = readingOrder(await gather(BOXES + BOTH), { em: EM, rtl: false });
    expect(passages.map(({ length }) => length)).toEqual([2, 2]);
  });

  const [SHORT, LONG] = ["twelve chars", "seventeen letters"];
  test.each([
    ["eight short lines", 8, 0, [8, 8]],
    ["nine short lines, as a table's columns do", 9, 0, []],
    ["mostly long lines", 4, 6, [10, 10]],
    ["mostly short lines", 6, 4, []],
    ["one line", 1, 0, []],
  ])("that hold %s", async (_, short, long, panels) => {
    const values = [...Array(short).fill(SHORT), ...Array(long).fill(LONG)];
    const page = grid([100, 300, 500], [100, 250]) + say(110, 115, values) + say(310, 115, values);
    expect(await panelsOf(page)).toEqual(panels);
  });
});

test.each([
  ["one ground with a hairline seam", grounds(0.4) + BOTH],
  ["a plan of 500 rules", BOXES + BOTH + marks(500)],
  ["a map of 1,100 names", BOXES + BOTH + names(1100)],
  [
    "boxes that overlap by a third",
    grid([100, 290], [100, 160]) + grid([300, 500], [140, 200]) + say(110, 115, ADDRESS) + say(310, 155, ADDRESS),
  ],
  ["a box beside open text", grid([100, 300], [100, 140]) + down(300, 400, [50]) + BOTH],
  [
    "boxes that meet at a corner",
    grid([100, 300], [100, 140]) + grid([300, 500], [135, 175]) + say(110, 115, ADDRESS) + say(310, 150, ADDRESS),
  ],
  [
    "shaded headings in small type",
    shade(100, 109, 190, 18, 0.9) +
      shade(300, 109, 190, 18, 0.9) +
      say(110, 115, ADDRESS, 6) +
      say(310, 115, ADDRESS, 6),
  ],
])("%s: no panels", async (_, page) => {
  expect(await panelsOf(page)).toEqual([]);
});
