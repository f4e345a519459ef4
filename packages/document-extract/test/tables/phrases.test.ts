import { describe, expect, test } from "vitest";
import { mayHoldTable } from "../../src/layout/tables/find/may-hold-table.ts";
import { cutPhrase, cutWord, freeSigns, isProse, joinRuns, toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { boxOf, holdsNumbers, isEvenlySpaced, pitchOf, toLines } from "../../src/layout/tables/parts/text-lines.ts";
import { runAt, runsOf } from "./runs.ts";

const written = (phrases) => phrases?.map(({ text }) => text).join("|");
const lineOf = (parts) => toLines(toPhrases(runsOf(parts)))[0];
const MONO = { font: { monospace: true } };
const MARK = { size: 7, baseline: 97 };

test.each([
  ["words a wide space apart", ["North", 0.7, "Quay"], "North Quay"],
  ["a word and a number", ["Berth", 0.6, "12"], "Berth 12"],
  ["a number and a word", ["12", 0.6, "Ships"], "12 Ships"],
  ["the thousands of a number", ["3", 0.3, "400"], "3 400"],
  ["two numbers", ["12", 0.5, "34"], "12|34"],
  ["typewritten words", [MONO, "North", 0.9, "Quay"], "North Quay"],
  ["the parts of a word", ["Nor", 0.09, "th"], "North"],
  ["words a thin space apart", ["North", 0.2, "Quay"], "North Quay"],
  ["a letter under an accent", ["Cafe", -0.45, "´"], "Cafe´"],
  ["text that is printed over the end of another", ["North", -0.9, "Quay"], "North|Quay"],
  ["a word that is drawn back over another", ["North", -2, "quay"], "North|quay"],
  ["a word and a small word, by the gap in the larger type", ["North", 0.6, { size: 6 }, "Quay"], "North Quay"],
  ["a small word and a word", [{ size: 6 }, "North", 0.6, "Quay"], "North Quay"],
  ["an accent inside a word", ["Cafes", -0.55, { right: 22 }, "´", 0.9, "Quay"], "Cafes´ Quay"],
  ["a leader and a number a thin space apart", ["Dues ....", 0.2, "12"], "Dues ....|12"],
  ["a leader and a dot that is a hair off", ["Dues ....", 0.1, "."], "Dues ....."],
  ["a stretched space before a word a hair lower", ["North", 0.9, { baseline: 101 }, "quay"], "North quay"],
  ["a raised mark", ["North", { baseline: 95.5 }, "a"], "Northa"],
  ["a leader and its number", ["Dues ....", 0.3, "12"], "Dues ....|12"],
  ["a leader in two parts", ["Dues ....", 0.3, "...."], "Dues .... ...."],
  ["a leader and a word", ["Dues ....", 0.8, "none"], "Dues ....|none"],
  ["a leader of raised dots", ["Dues ····", 0.3, "12"], "Dues ····|12"],
  ["a leader of ellipses", ["Dues …………", 0.3, "12"], "Dues …………|12"],
  ["a stretched space in a sentence", ["North", 0.9, "quay"], "North quay"],
  ["a wider gap", ["North", 1.2, "quay"], "North|quay"],
  ["a wider gap with a space drawn in it", ["North", 1.2, { spaceBefore: true }, "quay"], "North quay"],
  ["a column's gap with a space drawn in it", ["North", 2, { spaceBefore: true }, "quay"], "North|quay"],
  ["a stretched space before a word that is lower", ["North", 0.9, { baseline: 102 }, "quay"], "North|quay"],
  ["a stretched space before a missing number", ["North", 0.9, "n/a"], "North|n/a"],
  ["a currency sign after a number", ["12", 0.3, "$"], "12|$"],
  ["a currency sign that touches its country", ["US", "$"], "US$"],
  ["another sign after a number", ["12", 0.3, "%"], "12 %"],
])("phrases: %s", (_, parts, expected) => {
  expect(written(toPhrases(runsOf(parts)))).toBe(expected);
});

test("a phrase that opens with a mark has the size and baseline of its text", () => {
  expect(toPhrases(runsOf([MARK, "a", "North"]))).toMatchObject([{ size: 10, baseline: 100 }]);
});

test.each([
  ["12 $", "12|$"],
  ["in US$", "in US$"],
  ["Plan B", "Plan B"],
])("freeing the currency sign of %s gives %s", (text, expected) => {
  expect(written(freeSigns([runAt(0, text)]))).toBe(expected);
});

test.each([
  ["a leader far from its label", ["Dues", 4, "...."], "Dues ...."],
  ["three dots far from a label", ["Dues", 4, "..."], "Dues|..."],
  ["two dots after a number", ["12", 1.5, ".."], "12|.."],
  ["a raised mark in type of full size", ["North", 2, { baseline: 97 }, "(a)"], "North|(a)"],
  ["a small number on the baseline", ["North", 2, { size: 7 }, "12"], "North|12"],
  ["a raised mark far off", ["North", 4, MARK, "(a)"], "North|(a)"],
  ["a currency sign and a word", ["$", 2, "Ships"], "$|Ships"],
  ["two currency signs", ["$", 2, "$"], "$|$"],
  ["a currency sign that ends a heading", ["Dues in", 0.3, "$", 4, "Ships"], "Dues in $|Ships"],
  ["two dots far from a label", ["Dues", 3, ".."], "Dues|.."],
  ["a bullet at a tab from a short word", ["•", 2.5, "No"], "• No"],
  ["a percent sign at a tab from its number", ["12", 2.5, "%"], "12 %"],
  ["a bullet far from a word", ["•", 4, "North"], "•|North"],
  ["bullets that tick two columns", ["•", 2, "•"], "•|•"],
  ["a bulleted word and another", ["• North", 2, "Open"], "• North|Open"],
  ["an en dash before a word", ["–", 1.5, "North"], "– North"],
  ["a dash before a currency sign", ["-", 1.5, "$"], "-|$"],
  ["a percent sign far from a number", ["12", 4, "%"], "12|%"],
  ["a percent sign after a word", ["Ships", 2, "%"], "Ships|%"],
  ["a percent sign after a percentage", ["12%", 2, "%"], "12%|%"],
])("in a line: %s", (_, parts, expected) => {
  expect(written(lineOf(parts).phrases)).toBe(expected);
});

test.each([
  ["words straight after each other", ["North", 0.5, "Quay"], 0, "North Quay"],
  ["words with other text between", ["North", 0.5, "Quay"], 3, "North|Quay"],
  ["words a thin space apart, with other text between", ["North", 0.2, "Quay"], 3, "North Quay"],
  ["a word and small marks a space after it", ["North", 0.25, { size: 6.5 }, "(1) (2)"], 3, "North (1) (2)"],
  ["a symbol and a word, with other text between", ["(a)", 0.5, "North"], 3, "(a) North"],
  ["a small word and a word a space after it", [{ size: 6.5 }, "Inner", 0.25, "Quay"], 3, "Inner Quay"],
  ["a word and a symbol, with other text between", ["North", 0.5, "(a)"], 3, "North (a)"],
  ["a number and a count of something", ["12", 0.5, "34", 0.3, "Ships"], 0, "12|34 Ships"],
])("drawn from the right: %s", (_, parts, between, expected) => {
  const [first, ...rest] = runsOf(parts);
  const others = Array.from({ length: between }, (_, at) => runAt(0, "Other", { baseline: 200 + 20 * at }));
  expect(written(toLines(toPhrases([...rest, ...others, first]))[0].phrases)).toBe(expected);
});

test.each([
  [["North", 0.15, "Quay 12"], "North|Quay 12"],
  [["Nor", 0.07, "th Quay"], "North|Quay"],
  [["North"], undefined],
  [["$ 12"], undefined],
  [["$ Ships"], "$|Ships"],
  [["12 %"], undefined],
  [["Ships %"], "Ships|%"],
])("cutting the first word off %j gives %s", (parts, expected) => {
  expect(written(cutWord(joinRuns(runsOf(parts), 0), "first"))).toBe(expected);
});

test.each([
  ["The quay is open", true],
  ["Porthaven Harbourmaster", false],
  ["Dues of the quay ........", false],
  ["港口全年向所有缴纳费用的船只开放使用", true],
])("%s is prose: %s", (text, expected) => {
  expect(isProse(toPhrases([runAt(0, text)])[0])).toBe(expected);
});

test("the parts of a run that is cut keep their places and their spaces", () => {
  const [head, tail] = cutPhrase(joinRuns([runAt(0, "a b c d")], 0), 16, 19);
  expect(head.runs).toMatchObject([{ text: "a b", left: 0, right: 15, spaces: [5, 10] }]);
  expect(tail.runs).toMatchObject([{ text: "c d", left: 20, right: 35, spaces: [25, 30] }]);
});

test("lines are measured in the larger of their types, and bounded by the widest", () => {
  const lines = toLines(toPhrases([runAt(0, "North Quay", { size: 20 }), runAt(0, "Ada", { baseline: 130 })]));
  expect([pitchOf(lines[0], lines[1]), pitchOf(lines[1], lines[0])]).toEqual([1.5, 1.5]);
  expect(boxOf(lines)).toEqual({ left: 0, top: 85, right: 100, bottom: 132 });
});

test("a line holds numbers if they are half of what follows its label", () => {
  expect(holdsNumbers(lineOf(["North", 2, "Open", 2, "12"]))).toBe(true);
  expect(holdsNumbers(lineOf(["North", 2, "Open", 2, "Deep", 2, "12"]))).toBe(false);
});

test("a line is evenly spaced if its gaps differ by no more than rounding", () => {
  expect(isEvenlySpaced(lineOf(["North", 2, "Open", 2.04, "Deep"]))).toBe(true);
  expect(isEvenlySpaced(lineOf(["North", 2, "Open", 2.08, "Deep"]))).toBe(false);
});

describe("a page is searched for unruled tables", () => {
  const ITEM = "Pay the dues to the harbour master";
  /** Each line is a list of `[x, text, drop]`. */
  const page = (count, line) =>
    toPhrases(
      Array.from({ length: count }, (_, row) =>
        line.map(([x, text, drop = 0]) => runAt(x, text, { baseline: 100 + 30 * row + drop })),
      ).flat(),
    );
  const cells = (first, second, drop) => [
    [0, first],
    [100, second, drop],
  ];
  test.each([
    ["if three lines step sideways", page(3, cells("North", "Open")), true],
    ["if they step to the left", page(3, cells("North", "Open").reverse()), true],
    ["if they step a little down too", page(3, cells("North", "Open", 6)), true],
    ["if three numbers are drawn downwards", page(3, [[0, "12"]]), true],
    ["if markers stand before short texts", page(3, cells("1.", "Pay the harbour dues")), true],
    ["not if they stand before the items of a list", page(3, cells("1.", ITEM)), false],
    ["not if two lines step sideways", page(2, cells("North", "Open")), false],
    ["not if the steps go to the next line", page(3, cells("North", "Open", 12)), false],
    [
      "not if words are printed over each other",
      page(3, [
        [0, "North"],
        [5, "South"],
      ]),
      false,
    ],
    ["not if two numbers are drawn downwards", page(2, [[0, "12"]]), false],
    [
      "not if numbers and words take turns downwards",
      page(3, [
        [0, "12"],
        [0, "North", 15],
      ]),
      false,
    ],
  ])("%s", (_, phrases, expected) => {
    expect(mayHoldTable(phrases, false)).toBe(expected);
  });
});
