import { describe, expect, test } from "vitest";
import { at, bar, gather, MATH, read, small, tall, tiny, UNKNOWN } from "./placed.ts";

const r = String.raw;
const fraction = [at("a", 0, -7), bar(0, 5), at("b", 0, 7)];
const figures = [at("3", 0, -7), bar(0, 5), at("4", 0, 7)];
const smallFigures = [small("3", 0, -4.5), bar(0, 3.5), small("4", 0, 3.5)];
const isFraction = (drawn) => read(drawn).includes("frac");

describe("a fraction", () => {
  test.each([
    ["of a maths font", [at("∞", 0, -7), bar(0, 5), at("∅", 0, 7)], r`$\frac{\infty}{\emptyset}$`],
    ["under the end of a sentence", [at(".", 0, -22.6), ...fraction], r`. $\frac{a}{b}$`],
    ["beside the end of a longer rule", [...fraction, bar(4.5, 40, -4), at("so", 30)], r`$\frac{a}{b}$ so`],
    [
      "with a script as large as its base",
      [tiny("x", 0, -4), tiny("n", 2.5, -7.3), bar(0, 5), tiny("b", 1.2, 2)],
      r`$\frac{x^{n}}{b}$`,
    ],
    [
      "with two such scripts",
      [tiny("x", 0, -5), tiny("n", 2.5, -6.4), tiny("i", 2.5, -3.9), bar(0, 5), tiny("b", 1.2, 2)],
      r`$\frac{x_{i}^{n}}{b}$`,
    ],
    [
      "with a line over its denominator",
      [at("a", 0, -5), bar(-1, 6), bar(0, 5, -1), at("y", 0, 7)],
      r`$\frac{a}{\overline{y}}$`,
    ],
    ["over a word in the next line", [...fraction, at("so", -2.5, 18)], r`$\frac{a}{b}$ so`],
    ["with an unknown numerator", [at(UNKNOWN, 0, -7), bar(0, 5), at("b", 0, 7)], `?${UNKNOWN}/b?`],
    ["with an unknown denominator", [at("a", 0, -7), bar(0, 5), at(UNKNOWN, 0, 7)], `?a/${UNKNOWN}?`],
  ])("%s", (_, drawn, expected) => {
    expect(read(drawn)).toBe(expected);
  });

  test.each([
    ["far from the rule", [at("a", 0, -14), bar(0, 5), at("b", 0, 7)]],
    ["off its centre", [at("a", 0, -7), bar(0, 15), at("120", 0, 7)]],
    ["a row of cells", [at("a", 0, -7), at("c", 20, -7), bar(0, 25), at("b", 10, 7)]],
  ])("has no numerator that is %s", (_, drawn) => {
    expect(isFraction(drawn)).toBe(false);
  });

  test.each([
    [true, "level with a word", [at("add", -27), ...figures]],
    [true, "nearly level with a word", [at("add", -20, 1.2), ...figures]],
    [true, "smaller than a word under them", [at("add", -20, 10), ...smallFigures]],
    [true, "in tall brackets", [tall("(", -40, -15, 10), at("x", -30, 20), ...figures]],
    [false, "alone", figures],
    [false, "far from a word", [at("add", -35), ...figures]],
    [false, "not level with a word", [at("add", -20, 2.5), ...figures]],
    [false, "under the level of a word", [at("add", -20, -2.5), ...figures]],
    [false, "smaller than a word far under them", [at("add", -20, 20), ...smallFigures]],
    [false, "after a bracket of the usual size", [at("(", -40), ...figures]],
    [false, "after tall brackets have closed", [tall(")", -40, -15, 10), ...figures]],
    [false, "before tall brackets", [...figures, tall("(", 40, -15, 10)]],
    [false, "over tall brackets", [tall("(", -40, 5, 30), ...figures]],
    [false, "under tall brackets", [tall("(", -40, -35, -10), ...figures]],
  ])("is %s of figures that are %s", (expected, _, drawn) => {
    expect(isFraction(drawn)).toBe(expected);
  });

  test("is not made of small words beside a larger one", () => {
    const head = [small("Part", 0, -4.5), bar(0, 14), small("Item", 0, 3.5)];
    expect(isFraction([at("add", -20, 10), ...head])).toBe(false);
  });

  test("takes its rule from the page, and leaves the others", () => {
    expect(gather([...fraction, bar(0, 200, 40)]).rules).toEqual([bar(0, 200, 40)]);
  });

  const many = (count, ruleAt) => Array.from({ length: count }, (_, index) => ruleAt(index / 100));
  test.each([
    [true, "199 rules among its text", many(199, (step) => bar(-50, 55, 14 + step))],
    [false, "200 rules among its text, as a chart has", many(200, (step) => bar(-50, 55, 14 + step))],
    [true, "many rules above", many(300, (step) => bar(0, 5, -90 + step))],
    [true, "many rules below", many(300, (step) => bar(0, 5, 90 + step))],
    [true, "many rules beside", many(300, (step) => bar(90, 95, step))],
    [true, "many upright rules", many(300, (step) => ({ left: step, right: step + 0.1, top: 12, bottom: 50 }))],
  ])("is %s with %s", (expected, _, rules) => {
    expect(isFraction([...fraction, ...rules])).toBe(expected);
  });
});

describe("a root", () => {
  const sign = at("√", -8, 0, { width: 8 });
  const root = [sign, bar(0, 5, -8), at("x", 0)];

  test.each([
    ["with its bar drawn twice", [...root, bar(0, 5, -8)], r`$\sqrt{x}$`],
    ["close under a line of text", [at("of", -2, -10.2), at("us", 20, -10.2), ...root], r`of us $\sqrt{x}$`],
    ["with a low degree", [tiny("3", -7, -2.5), ...root], r`$\sqrt[3]{x}$`],
    ["with a degree that just reaches its sign", [tiny("3", -9, -5), ...root], r`$\sqrt[3]{x}$`],
    ["after an exponent that touches it", [at("a", -16), small("2", -10.8, -4), ...root], r`$a^{2}\sqrt{x}$`],
    ["after a subscript", [at("a", -15), tiny("i", -10, 1.5), ...root], r`$a_{i}\sqrt{x}$`],
    ["with a degree a little over its bar", [tiny("3", -7, -12), ...root], r`$\sqrt[3]{x}$`],
    ["after small type on its baseline", [tiny("2", -9, -0.5), ...root], r`$2\sqrt{x}$`],
    ["under small type", [tiny("3", -7, -17), ...root], r`3 $\sqrt{x}$`],
    [
      "after an exponent as high as its degree",
      [at("a", -38), tiny("2", -33, -5), at("+", -22, 0, { width: 10 }), tiny("3", -7, -5), ...root],
      r`$a^{2} + \sqrt[3]{x}$`,
    ],
    ["with an unknown degree", [tiny(UNKNOWN, -7, -5), ...root], `?^${UNKNOWN}√(x)?`],
    ["over nothing", [sign, bar(0, 5, -8), at("so", 20)], "√ so"],
    ["has no bar that starts apart from its sign", [sign, bar(4.5, 9.5, -8), at("x", 4.5)], r`√ $\overline{x}$`],
  ])("%s", (_, drawn, expected) => {
    expect(read(drawn)).toBe(expected);
  });
});

test("the rule over the closing bracket of a loss is no line", () => {
  expect(read([at("x", -60), at("(210", -20), at(")", 0, 0, { width: 3.3 }), bar(0, 3.3, -10)])).toBe("$x$ (210 )");
});

test("a line at the height of a brace is not one of its strokes", () => {
  const braced = [at("a", 0), at("⏟", -2, 5, { font: MATH, width: 9, ink: [3, 6] })];
  expect(read([...braced, at("+", 9), at("c", 16), bar(16, 21, 3)])).toBe(r`$\underbrace{a} + \underline{c}$`);
});
