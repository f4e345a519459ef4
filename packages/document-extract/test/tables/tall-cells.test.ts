import { expect, test } from "vitest";
import { aroundTallCells } from "../../src/layout/tables/grid/tall-cells.ts";
import { gridOf } from "../grid/regions.ts";
import { readPage } from "../layout/pages.ts";
import { drawPlan, planPage } from "../layout/plan.ts";
import { COURIERS } from "../layout/sketch.ts";
import { tablesIn } from "./tables.ts";

const rowsOf = async (plan, drawn) =>
  tablesIn(await readPage(planPage(drawPlan(plan, { drawn })), COURIERS))[0].slice(1);

const PLAN = `
----------------------------
| Port   | Goods   | Tons  |  *
----------------------------
| Oban   |         |       |
|        | Rope    | 120   |
         -------------------
| (east) |         |       |  @2
|        | Sails   | 310   |
----------------------------
| Wick   | Tar     | 400   |
----------------------------`;
const HEAD = ["port", "goods", "tons"];
const BY_CELL = [...HEAD, "oban", "(east", "7", "8", "rope", "120", "sails", "310", "wick", "tar", "400"];

test("a cell beside ruled rows is whole, and its lines make no rows", async () => {
  expect(await rowsOf(PLAN, BY_CELL)).toEqual(["Oban (east)^2|Rope|120", "Sails|310", "Wick|Tar|400"]);
});

test.each([
  ["were drawn each with its row", PLAN, "across"],
  ["are numbers", PLAN.replace("Oban", "7000").replace("(east)", "8000  "), BY_CELL],
])("lines beside ruled rows are cells of their own if they %s", async (_, plan, drawn) => {
  expect((await rowsOf(plan, drawn))[0]).toMatch(/^\w+\|Rope/);
});

test("a lone cell beside a tall one is no title", async () => {
  const plan = PLAN.replace("| Rope    | 120   |", "| Rope    |       |").replace("Rope   ", "*Rope  ");
  expect((await rowsOf(plan, BY_CELL))[0]).toBe("Oban (east)^2|Rope|");
});

test("the mark for a missing number is part of its tall cell", async () => {
  const plan = PLAN.replace("Oban", "7000").replace("(east)", "n/a   ");
  expect((await rowsOf(plan, BY_CELL.with(6, "n/a")))[0]).toBe("7000 n/a^2|Rope|120");
});

/** Each line is its entries, as [first column, last column, place in drawing order], and the columns ruled above it. */
const linesOf = (...lines) =>
  lines.map(([ruled, ...entries]) => ({
    ruledAbove: [0, 1, 2].map((column) => ruled.includes(column)),
    entries: entries.map(([first, last, order]) => ({ first, last, phrases: [{ text: "Oban", order }] })),
  }));

test.each([
  ["all that stands beside it is tall too", linesOf([[], [0, 0, 0]], [[2], [1, 1, 1]])],
  [
    "its lines span different columns",
    linesOf([[], [0, 0, 0], [2, 2, 5]], [[2], [0, 1, 1], [2, 2, 6]], [[], [2, 2, 7]]),
  ],
])("no cell is set aside if %s", (_, lines) => {
  expect(aroundTallCells(lines, (rest) => rest.map((line) => [line])).tall).toEqual([]);
});

test.each([
  ["its numbers is in their row", "310    290", ["Oban|Rope|120|140", "|sails|310|290"]],
  ["more words is in the row above", "net    net", ["Oban|Rope sails|120 net|140 net"]],
])("a label that stands a little above %s", async (_, below, rows) => {
  const plan = `
Port   Goods      In     Out  *
-------------------------------
Oban   Rope       120    140
       sails
                  ${below}  @0.6
Wick   Tar        400    410  @2`;
  expect(await gridOf(plan)).toEqual(["#Port|Goods|In|Out", ...rows, "Wick|Tar|400|410"]);
});

test("the second line of a label stays with the first, though it overlaps their numbers", async () => {
  const plan = `
Goods                 In     Out  *
--------------------------------
Rope, twine and
old sails
                      310    290  @0.6
Tar                   400    410  @2`;
  expect((await gridOf(plan))[1]).toBe("Rope, twine and old sails|310|290");
});

test("words on every row stay apart, though their column has no rules and was drawn in one go", async () => {
  const row = (port, goods) => `| ${port}   | ${goods}    |`;
  const rule = "-".repeat(20);
  const body = [row("Oban", "Rope"), row("Wick", "Wool"), row("Cork", "Salt")].join(
    `\n${" ".repeat(9)}${rule.slice(9)}\n`,
  );
  const plan = [rule, `${row("Port", "Load")}  *`, rule, body, rule].join("\n");
  expect(await rowsOf(plan, "down")).toEqual(["Oban|Rope", "Wick|Wool", "Cork|Salt"]);
});

test.each([
  [
    "has more lines than there are rules",
    linesOf([[], [0, 0, 0], [2, 2, 5]], [[], [0, 0, 1]], [[2], [0, 0, 2], [2, 2, 6]]),
  ],
  ["misses a row", linesOf([[], [0, 0, 0], [2, 2, 5]], [[2], [0, 0, 1], [2, 2, 6]], [[2], [2, 2, 7]])],
])("a cell is set aside if it %s", (_, lines) => {
  expect(aroundTallCells(lines, (rest) => rest.map((line) => [line])).tall).toHaveLength(1);
});
