// Tables with few rules or none, whose cells are sentences. `&` draws a line cell by cell with the one above.

import { describe, expect, test } from "vitest";
import { growBody } from "../../src/layout/tables/find/grow-body.ts";
import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { isDrawnInCells, toLines } from "../../src/layout/tables/parts/text-lines.ts";
import { readPage } from "../layout/pages.ts";
import { drawPlan, planPage } from "../layout/plan.ts";
import { COURIERS } from "../layout/sketch.ts";
import { runAt } from "./runs.ts";
import { tablesIn } from "./tables.ts";

const read = (plan, options) => readPage(planPage(drawPlan(plan, options)), COURIERS);
const tablesOf = async (plan, options) => tablesIn(await read(plan, options));

const FAULTS = `
Fault                     Remedy  *
The pump does not start   Put in a new fuse of the  @1.6
when the float has risen  same rating, and then try  &
over the first mark.      the switch once more.  &
Water runs back into the  Take off the hose and let  @1.6
bilge as soon as the old  the valve soak in a pail  &
pump has been stopped.    of clean water.  &`;
const FAULT_ROWS = [
  "#Fault|Remedy",
  "The pump does not start when the float has risen over the first mark.|Put in a new fuse of the same rating, and then try the switch once more.",
  "Water runs back into the bilge as soon as the old pump has been stopped.|Take off the hose and let the valve soak in a pail of clean water.",
];

describe("prose on both sides of a gap", () => {
  test("is a table if it is drawn cell by cell", async () => {
    expect(await tablesOf(FAULTS)).toEqual([FAULT_ROWS]);
  });

  const PASSAGES = FAULTS.replace(/\nFault.*/, "");

  test("is a table with no headings, if its left side is labels", async () => {
    expect(await tablesOf(`${PASSAGES}${PASSAGES}`.replace(/(mark|stopped)\./g, "$1 "))).toHaveLength(1);
  });

  test.each([
    ["no headings", `${PASSAGES}${PASSAGES}`],
    ["a title over each passage", `${FAULTS}${FAULTS}`.replaceAll("  @1.6", "")],
  ])("is none if both sides are sentences, with %s", async (_, plan) => {
    expect(await tablesOf(plan)).toEqual([]);
  });

  test.each([
    ["line by line", FAULTS.replaceAll("  &", "")],
    ["in stretches that start in the middle of a sentence", FAULTS.replace("Put", "put").replace("Take", "take")],
  ])("is none if it is drawn %s", async (_, plan) => {
    expect(await tablesOf(plan)).toEqual([]);
  });
});

const TOPICS = `
Topic       Guidance  *
Fuel        Diesel is sold on the quay.  @1.6
Oil         It goes in the locked shed.  @1.6
Leaving     Pay all dues at the office.  @1.6`;
const lastRow = async (plan, options) => (await tablesOf(plan, options))[0].at(-1);
const LEAVING = "Leaving|Pay all dues at the office.";
const MORE = "\n            Call the tower before you go.  @2";

describe("a further paragraph", () => {
  test("stays in its cell", async () => {
    expect((await tablesOf(TOPICS.replace("\nOil", `${MORE}\nOil`)))[0][1]).toBe(
      "Fuel|Diesel is sold on the quay. Call the tower before you go.",
    );
  });

  test("stays in the last cell of the table", async () => {
    expect(await lastRow(TOPICS + MORE)).toBe(`${LEAVING} Call the tower before you go.`);
  });

  test.each([
    ["is far below", MORE.replace("@2", "@3")],
    ["is not flush with the cell", MORE.replace("Call", "  Call")],
    ["is one word", "\n            Continued  @2"],
  ])("is not in the table if it %s", async (_, more) => {
    expect(await lastRow(TOPICS + more)).toBe(LEAVING);
  });

  test("is not in a table that ends in numbers", async () => {
    const plan = `Port        Tons\nOban        1200\nWick        3400\nCork        5600${MORE}`;
    expect(await lastRow(plan)).toBe("Cork|5600");
  });

  test.each([
    ["is bold", TOPICS.replace("\nOil", `${MORE.replace("  @2", "  * @2")}\nOil`)],
    ["is one word", TOPICS.replace("\nOil", "\n            Wastes  @2\nOil")],
    ["stands under one word", TOPICS.replace("Diesel is sold on the quay.", "Diesel").replace("\nOil", `${MORE}\nOil`)],
    [
      "is not in the last column",
      TOPICS.replace(/\.(?= +@)|(?<=Guidance)/g, (end) => `${end.padEnd(end ? 8 : 26)}Ada`).replace(
        "\nOil",
        `${MORE}\nOil`,
      ),
    ],
  ])("is a row if it %s", async (_, plan) => {
    expect((await tablesOf(plan))[0]).toHaveLength(5);
  });
});

test("a label that is centred on the last cell is in the table, if it was drawn before it", async () => {
  const plan = `${TOPICS}\n            Call the tower before you go.  @2\nLocks  @1`;
  const hasLabel = async (drawn) => (await tablesOf(plan, { drawn })).join().includes("Locks");
  const rows = ["topic", "guid", "fuel", "diesel", "oil", "it", "leaving", "pay"];
  expect([await hasLabel([...rows, "locks", "call"]), await hasLabel([...rows, "call", "locks"])]).toEqual([
    true,
    false,
  ]);
});

test("cells of two lines around a line of numbers are in its row, though it leaves their columns empty", async () => {
  const row = (name) => `
${name} steps                     Scrub them with  @1.8
              Crews   12   40  @0.6 &
at low tide                    a stiff broom  @0.6 &`;
  const rows = ["East", "West"].map((name) => `${name} steps at low tide|Crews|12|40|Scrub them with a stiff broom`);
  expect(await tablesOf(`Hazard        Who     Was  Is  Control  *${row("East")}${row("West")}`)).toEqual([
    ["#Hazard|Who|Was|Is|Control", ...rows],
  ]);
});

test("a note under a table stays out of it, though it was drawn first", async () => {
  const drawn = ["prices", "topic", "guid", "fuel", "diesel", "oil", "it", "leaving", "pay"];
  expect(await lastRow(`${TOPICS}\nPrices  @2`, { drawn })).toBe(LEAVING);
});

test.each([
  ["overlaps one of numbers is a row", "12", [0, 200], 106, 1],
  ["overlaps one of words, as in a diagram, is none", "Ada", [0, 200], 106, 0],
  ["overlaps one of numbers with a single word, as in a chart, is none", "12", [0], 106, 0],
  ["stands under one of numbers is none", "12", [0, 200], 112, 0],
  ["overlaps one of numbers and bridges its columns is none", "12", [78], 106, 0],
])("a line in other columns that %s", (_, value, lefts, baseline, end) => {
  const level = lefts.map((left) => runAt(left, "watermarks", { baseline }));
  const lines = toLines(toPhrases([runAt(60, "Crews"), runAt(120, value), ...level]));
  const columns = lines[0].phrases.map(({ left, right }) => ({ left, right }));
  const candidate = { lines, free: [true, true], horizontals: [], start: 0, end: 0, columns };
  growBody(candidate, 1);
  expect(candidate.end).toBe(end);
});

test.each([
  [11, true],
  [12, false],
])("two stretches of %d lines a side are cells: %j", (height, areCells) => {
  const side = (left, top) =>
    Array.from({ length: height }, (_, at) => runAt(left, "Oban", { baseline: top + 12 * at }));
  const runs = [0, 200].flatMap((top) => [...side(0, top), ...side(100, top)]);
  expect(isDrawnInCells(toLines(toPhrases(runs)), 50)).toBe(areCells);
});

test.each([
  ["each side in one go", (left, right) => [...left, ...right]],
  ["line by line, the right side a little higher", (left, right) => left.flatMap((run, at) => [run, right[at]])],
])("text is not in cells if it is drawn %s", (_, inOrder) => {
  const side = (left, top) => [0, 12, 24].map((down) => runAt(left, "Oban", { baseline: top + down }));
  expect(isDrawnInCells(toLines(toPhrases(inOrder(side(0, 100), side(100, 99)))), 50)).toBe(false);
});

test("labels close beside their texts are no table if they are drawn line by line", async () => {
  expect(await tablesOf(TOPICS.replace(/^(\w+) +/gm, (_, word) => word.padEnd(9)))).toEqual([]);
});

test.each([
  ["a label that was drawn with it is in its row", 0, 0, 1],
  ["a label that was drawn apart is not", 0, 3, 0],
  ["more of the same column is not", 100, 0, 0],
])("beside the line of a cell, %s", (_, left, apart, end) => {
  const cell = { ...toPhrases([runAt(100, "Diesel")])[0], order: apart + 1 };
  const lines = toLines([cell, ...toPhrases([runAt(left, "Locks", { baseline: 106 })])]);
  const columns = [0, 100].map((edge) => ({ left: edge, right: edge + 50 }));
  const candidate = { lines, free: [true, true], horizontals: [], start: 0, end: 0, columns };
  growBody(candidate, 1);
  expect(candidate.end).toBe(end);
});

test("a word that overlaps a line of several cells is no label of a cell", () => {
  const lines = toLines(toPhrases([runAt(100, "Diesel"), runAt(200, "Oil"), runAt(0, "Locks", { baseline: 106 })]));
  const columns = [0, 100, 200].map((left) => ({ left, right: left + 50 }));
  const candidate = { lines, free: [true, true], horizontals: [], start: 0, end: 0, columns };
  growBody(candidate, 1);
  expect(candidate.end).toBe(0);
});
