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
const grounds = (gap, grey = 0.9) => shade(100, 100, 200 - gap, 40, 0.9) + shade(300, 100, 200, 40, grey);

describe("boxes side by side", () => {
  test.each([
    ["under a wall of the row above", BOXES + down(60, 99, [150, 350])],
    ["over a wall of the row below", BOXES + down(141, 180, [150, 350])],
    [
      "with open corners",
      down(100, 140, [100, 300, 500]) + across(108, 292, [100, 140]) + across(308, 492, [100, 140]),
    ],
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
