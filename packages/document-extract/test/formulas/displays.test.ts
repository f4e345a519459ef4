import { describe, expect, test } from "vitest";
import { claimDisplays, unreadFormulas } from "../../src/layout/formulas/claim-displays.ts";
import { rowsOf, usualLineGap } from "../../src/layout/formulas/display-rows.ts";
import { at, small } from "./placed.ts";

const r = String.raw;

/** The run that stands for a formula. It reaches from 7 over its baseline to 2 under it. */
const formula = (text, left, baseline, changes) =>
  at(text, left, baseline, {
    formula: { text, latex: text, relationAt: text.indexOf("="), top: baseline - 7, bottom: baseline + 2, ...changes },
  });
const blocksOf = (runs) => claimDisplays({ runs })?.blocks ?? [];
const displays = (runs) => blocksOf(runs).map(({ spans: [{ latex, text }] }) => latex ?? `?${text}?`);
const first = formula("a=b+1", 100, 0);
const line = (left, baseline, width) => at("tides", left, baseline, { width });

test.each([
  ["a piece a little off the baseline is in the row", [first, at("+", 127, 1.5), small("2", 132, -5)], ["a=b+1 +^{2}"]],
  ["a formula that is drawn over the last one", [formula("c=d+2", 100, 12), first], ["c=d+2", "a=b+1"]],
  ["a formula that is drawn to the left of the last one", [first, formula("c=d+2", 0, 0)], ["a=b+1", "c=d+2"]],
  [
    "a formula that overlaps the last one is no next line",
    [first, formula("c=d+2", 100, 8, { top: -4 })],
    ["?a=b+1 c=d+2?"],
  ],
  [
    "a next line may overlap a little",
    [first, formula("c=d+2", 100, 12, { top: -1.5 })],
    [r`\begin{aligned} a&=b+1 \\ c&=d+2 \end{aligned}`],
  ],
  ["a formula far to the left under a full line", [line(200, -12, 300), first], ["a=b+1"]],
  [
    "a formula with a word, far to the left of the line over it",
    [line(200, -30, 50), first, at("on", 128), at("land", 141)],
    [r`a=b+1\text{ on land}`],
  ],
  ["a symbol that touches a display makes it unread", [first, at("∼", 110, 10.2)], ["?a=b+1 ∼?"]],
  ["so does one that is drawn before it", [at("∼", 110, -9), first], ["?∼ a=b+1?"]],
  ["so does one beside it", [first, at("∼", 145, 8)], ["?a=b+1 ∼?"]],
  ["so does a short name in a formula", [first, formula("sin", 110, 9)], ["?a=b+1 sin?"]],
  ["so does one that touches a tall part", [formula("a=b+1", 100, 0, { bottom: 12 }), at("∼", 110, 19)], ["?a=b+1 ∼?"]],
  ["a symbol a little under a display is no part of it", [first, at("∼", 110, 11)], ["a=b+1"]],
  ["nor is one far beside it", [first, at("∼", 160, 8)], ["a=b+1"]],
  [
    "numbered lines that touch are two",
    [first, at("(4)", 200), formula("c=d+2", 100, 9.5)],
    [r`a=b+1 \tag{4}`, "c=d+2"],
  ],
  ["a number that touches a display is its own", [first, at("(4)", 130, 8)], [r`a=b+1 \tag{4}`]],
  ["a number on the left may be in pieces", [at("(", 0), at("4", 5), at(")", 10), first], [r`a=b+1 \tag{4}`]],
  ["a remark in brackets is no number", [first, at("(ebb)", 135)], [r`a=b+1 \quad (\mathrm{ebb})`]],
  ["a number makes no display of words", [line(100, 0, 25), at("(4)", 200), formula("x", 0, 50)], []],
  [
    "an unread display keeps its number, once",
    [formula("a=b+1", 100, 0, { latex: undefined }), at("(4)", 200)],
    ["?a=b+1 (4)?"],
  ],
  [
    "a relation under a script is not where lines align",
    [first, small("2", 125, -4), formula("c=d+2", 100, 14)],
    [r`\begin{aligned} &{a=b+1}^{2} \\ c&=d+2 \end{aligned}`],
  ],
  ["a formula under a line of eight ems", [line(100, -12, 80), first], ["a=b+1"]],
  ["a formula under a line of fifteen ems, which wraps onto it", [line(100, -12, 150), first], []],
  ["a formula that is set in under a full line", [line(0, -12, 300), first], ["a=b+1"]],
  ["a formula far over the full line that was drawn before it", [line(100, 200, 300), first], ["a=b+1"]],
])("%s", (_, runs, expected) => {
  expect(displays(runs)).toEqual(expected);
});

test("a display has a hundred lines at most", () => {
  const lines = (count) => Array.from({ length: count }, (_, index) => formula("a=b+1", 100, 12 * index));
  expect(displays(lines(100))).toHaveLength(1);
  expect(displays(lines(101))).toHaveLength(2);
});

describe("the box of a display reaches back", () => {
  test.each([
    ["to a short line before it", [line(0, -30, 25), first], 0],
    ["to a short line after it", [first, line(0, 30, 25)], 0],
    ["to a short line that it overlaps a little", [line(0, -5.5, 25), { ...first, baseline: 2 }], 0],
    ["to no line that is far from it", [line(0, -50, 25), first], 100],
    ["to no line that is beside it", [first, line(0, 1, 25)], 100],
    ["to no line that passes over it", [line(0, -30, 200), first], 100],
  ])("%s", (_, runs, left) => {
    expect(blocksOf(runs)[0].box.left).toBe(left);
  });
});

test.each([
  ["the closer ones, but not the closest", [1, 2, 6, 6, 6], 0.2],
  ["those of double spacing", [10, 10, 10], 1],
  ["not those between paragraphs", [20, 20, 20], 0],
  ["not those that go back up", [-40, -40, 3, 3], 0.3],
])("the usual gap between lines is that of %s", (_, gaps, expected) => {
  let baseline = 0;
  const lines = [0, ...gaps].map((gap) => line(0, (baseline += 9.5 + gap), 100));
  expect(usualLineGap(rowsOf(lines))).toBeCloseTo(expected);
});

test("only a formula that is unread gets a block for its picture", () => {
  const blocks = unreadFormulas([first, formula("c", 200, 0, { latex: undefined })]);
  expect(blocks.map(({ box }) => box.left)).toEqual([200]);
});

test("a display takes in a hundred rows of stray symbols at most", () => {
  const strays = Array.from({ length: 300 }, (_, index) => at("∼", index % 2 ? 100 : 120, -9));
  expect(claimDisplays({ runs: [...strays, first] }).rest.length).toBeGreaterThan(100);
});
