import { expect, test } from "vitest";
import { groupsOf } from "../../src/layout/formulas/groups.ts";
import { readRow } from "../../src/layout/formulas/row.ts";
import { isInRow, isMisplaced, mainOf } from "../../src/layout/formulas/scripts.ts";
import { at, read, small, termsFrom, tiny, UNKNOWN } from "./placed.ts";

const r = String.raw;
const term = (run, changes) => ({ ...termsFrom([run])[0], ...changes });
/** A fraction, which has no baseline. That of the row is 2.6 under its axis. */
const fraction = (left, axis, size) => term(at("q", left, axis + 0.26 * size, { size }), { kind: "compound", axis });
const termsOf = (parts) => parts.map((part) => (part.kind ? part : term(part)));
const x = at("x", 0);
const i = small("i", 5, 1.5);

test.each([
  [true, "a large fraction a little off the axis", fraction(5, -0.8, 10), x],
  [true, "a small fraction nearly on the axis", fraction(5, -1.5, 7), x],
  [false, "a small fraction a little off the axis", fraction(5, -0.8, 7), x],
  [false, "a letter as far off the axis of a small fraction", x, fraction(5, -0.8, 7)],
  [true, "small type on the axis of a fraction", small("i", 5, -0.8), fraction(0, -2.6, 10)],
])("it is %s that a row holds %s", (expected, _, ...parts) => {
  expect(isInRow(...termsOf(parts))).toBe(expected);
});

test("a row takes its baseline from a letter, and not from the bracket before it", () => {
  expect(mainOf(termsFrom([at("(", -5), x])).text).toBe("x");
});

test.each([
  ["the exponent of an index", [x, i, tiny("2", 8.5, -2)], "x_{i^{2}}"],
  ["an exponent high over an index", [x, i, tiny("2", 8.5, -5)], "x_{i}^{2}"],
  ["an exponent that overlaps an index", [x, i, tiny("2", 6, -2)], "x_{i}^{2}"],
  ["an exponent as large as an index", [x, i, small("2", 8.5, -1.5)], "x_{i}^{2}"],
  ["small type on the baseline, apart from an index", [x, i, tiny("2", 12.5, 0)], "x_{i}2"],
  ["a script that starts with its base", [small("i", -0.3, 1.5), x], "x_{i}"],
  ["a letter after a shallow index", [x, at("i", 5, 0.8, { size: 8.5 }), at("y", 9.25)], "x_{i}y"],
  ["a small fraction after a shallow index", [x, at("i", 5, 0.8, { size: 8.5 }), fraction(9.25, -2.6, 7)], "x_{i}q"],
  ["an index a little apart from a sign", [at("≤", 0), small("i", 6, 1.5)], r`\leq_{i}`],
  ["an index far from a letter", [x, small("i", 12.5, 1.5)], "x{}_{i}"],
  [
    "an exponent that starts with a long index",
    [x, small("1234", 5, 1.5, { width: 4 }), at("345", 5, -2, { size: 5, width: 12 })],
    "x_{1234}^{345}",
  ],
  ["a spaced index of a sign", [at("≤", 0), i, small("j", 10.5, 1.5)], r`\leq_{i j}`],
  ["a prime that is raised already", [x, at("′", 5), at("′", 10)], "x''"],
  ["such a prime under an exponent", [x, at("′", 5), small("2", 10, -4)], r`x\prime^{2}`],
  ["such a prime after limits", [term(at("∑", 0), { limited: true }), at("′", 5)], r`\sum\prime`],
])("%s", (_, parts, expected) => {
  expect(readRow(termsOf(parts)).latex).toBe(expected);
});

test.each([-4, 2])("a formula with an unknown script at %d is unread", (baseline) => {
  expect(read([x, small(UNKNOWN, 5, baseline)])).toMatch(/^\?x[_^]\ufffd\?$/);
});

test("a script may be as large as a small fraction, but not as a whole formula", () => {
  const [script, base] = [term(at("2", 5, -4, { size: 8 })), fraction(0, -2.6, 8)];
  expect(isMisplaced(script, base)).toBe(false);
  expect(isMisplaced(script, { ...base, limited: true })).toBe(true);
});

/** Scripts are in braces, and a bar stands where the text cannot go on. */
const grouped = (parts) =>
  groupsOf(termsOf(parts))
    .map(({ base, scripts, gap }, index) => {
      const start = index > 0 && gap === Infinity ? "| " : "";
      return start + base.text + scripts.map(({ text }) => `{${text}}`).join("");
    })
    .join(" ");
const word = at("so", -13);

test.each([
  ["small type far over a letter", [x, small("2", 5, -16)], "x | 2"],
  ["small type far under a letter", [x, small("2", 5, 15)], "x | 2"],
  ["small capitals on the baseline", [x, small("2", 5, 0)], "x 2"],
  ["a small fraction after an index", [x, i, fraction(8.5, -2.6, 7)], "x{i} q"],
  ["a letter that overlaps a little", [x, at("y", 1.5)], "x y"],
  ["a letter that is drawn back over another", [x, at("y", -2.5)], "x | y"],
  ["a letter that is off the baseline", [word, x, at("y", 5, 5)], "so x | y"],
  ["a letter that is off the baseline of a word", [word, at("x", 0, 5)], "so | x"],
  ["a script before its base", [word, small("t", 0, -4), at("x", 3.5)], "so t x"],
  ["a mark at a space from the next letter", [word, small("t", 0, -4), at("x", 6.5)], "so t | x"],
  ["a mark far from a letter", [x, small("t", 12, -4)], "x | t"],
  ["small type in the line over a word", [word, small("t", 0, -14)], "so | t"],
])("in a text: %s", (_, parts, expected) => {
  expect(grouped(parts)).toBe(expected);
});

test.each([
  ["hidden by a slanted letter parts a figure from it", at("2", 5.5, 0, { spaceBefore: true }), "$x$ 2"],
  ["that the next glyph is drawn back over is none", at("2", 4.8, 0, { spaceBefore: true }), "$x2$"],
  ["is narrow enough to be in a formula", at("∞", 5.5, 0, { spaceBefore: true }), r`$x\infty$`],
])("a drawn space %s", (_, run, expected) => {
  expect(read([x, run])).toBe(expected);
});

test("a space that is drawn before a run is before its first term alone", () => {
  expect(termsFrom([at("2+2", 0, 0, { spaceBefore: true })]).map(({ spaced }) => spaced)).toEqual([true, false, false]);
});

test("a word keeps its accent, and a phrase all its words", () => {
  const accented = term(at("se", 0), { latex: r`\hat{\mathrm{se}}` });
  expect(readRow([accented]).latex).toBe(r`\hat{\mathrm{se}}`);
  expect(readRow([accented, term(at("now", 13))]).text).toBe("se now");
});
