import { describe, expect, test } from "vitest";
import { assembleSymbols } from "../../src/layout/formulas/assemble.ts";
import { rowsOf } from "../../src/layout/formulas/grid.ts";
import { joinStructures } from "../../src/layout/formulas/read-terms.ts";
import { at, bar, ITALIC, read, small, TEXT, tall, termsFrom, UNKNOWN } from "./placed.ts";

const r = String.raw;
const textOf = (terms) => terms.map(({ text }) => text).join(" ");

function joined(runs) {
  const terms = termsFrom(runs);
  joinStructures(terms);
  return terms.map(({ latex, unread }) => (unread ? "?" : latex)).join(" ");
}

test.each([
  ["parts of a bar that nearly meet", [at("|", 0), at("|", 0.7, 10.7)], "|"],
  ["bars in two columns", [at("|", 0), at("|", 1.5, 10)], "| |"],
  ["a bar well under another", [at("|", 0), at("|", 0, 11.5)], "| |"],
  ["a bar well over another", [at("|", 0), at("|", 0, -11.5)], "| |"],
  ["a brace that starts with its upright stroke", [at("⎪", 0), at("⎭", 0, 9)], "}"],
  ["the tip of a brace between signs", [at("+", 0), at("⏟", 5), at("+", 10)], "+ ⏟ +"],
  ["tips at two heights", [at("⏟", 0), at("⏟", 5, 8)], "⏟ ⏟"],
  ["an arrow to the left of a minus", [at("−", 10), at("→", 0)], "− →"],
  ["a tilde in the line over an equals sign", [at("∼", 0, -12), at("=", 0)], "∼ ="],
  ["a stroke through a sign that has no negation", [at("\u0338", 0), at("+", 0)], "\u0338 +"],
  ["a stroke far from a relation", [at("\u0338", 0), at("=", 15)], "\u0338 ="],
  ["a tilde in the line under an equals sign", [at("∼", 0, 12), at("=", 0)], "∼ ="],
  ["an arrow over the end of a minus", [at("−", 0), at("→", 5, -4)], "− →"],
  ["a stroke far past a relation", [at("\u0338", 15), at("=", 0)], "\u0338 ="],
  ["dots in a column that leans a little", [at(".", 0, -8), at(".", 1.8, -4), at(".", 3.6)], "⋮"],
  ["dots down a steep diagonal", [at(".", 0, -8), at(".", 3.5, -4), at(".", 7)], "⋱"],
  ["dots that are drawn up a column", [at(".", 0), at(".", 0, -4), at(".", 0, -8)], "⋮"],
  ["two dots", [at(".", 0), at(".", 5)], ". ."],
])("glyphs as symbols: %s", (_, runs, expected) => {
  expect(textOf(assembleSymbols(termsFrom(runs)))).toBe(expected);
});

describe("an accent", () => {
  const hat = (left, baseline = 0) => at("ˆ", left, baseline, { font: TEXT });
  const arrow = (baseline) => at("→", 0, baseline, { width: 10 });
  const letters = [at("a", 0), at("b", 5)];

  test.each([
    ["leans past its letter, over a bracket", [at("f", 0), hat(4), at(")", 5)], r`$\hat{f}$ )`],
    ["goes with the nearer of two letters", [at("a", 0), hat(1.5), at("b", 5)], r`$\hat{a}b$`],
    ["beside a letter is not its own", [at("a", 0), hat(5.5)], "$a$ ˆ"],
    ["may stand a little under its letter's baseline", [hat(0, 0.8), at("a", 0)], r`$\hat{a}$`],
    ["in the line above is not its own", [hat(0, -16), at("a", 0)], "ˆ $a$"],
    ["over a word is prose", [at("x", -20), at("Holm", 0), hat(5)], "$x$ Holm ˆ"],
    ["over a letter of a text font is prose", [at("x", -20), hat(0), at("a", 0, 0, { font: TEXT })], "$x$ ˆ a"],
    [
      "in italics over an italic letter is prose",
      [at("x", -20), at("ˆ", 0, -2, { font: ITALIC }), at("A", 0, 0, { font: ITALIC })],
      "$x$ ˆ A",
    ],
    [
      "far to the right leaves a row that it is not centred on",
      [hat(2.4), at("a", 0), at("b", 5, 0, { right: 16 })],
      r`$\hat{a}b$`,
    ],
    ["far to the right leaves a script", [hat(2.4), at("a", 0), small("k", 5, 2)], r`$\hat{a}_{k}$`],
    ["holds no bracket without its partner", [hat(2.5), at("a", 0), at(")", 5)], r`$\hat{a}$ )`],
    ["may be an arrow close over letters", [arrow(-4.5), ...letters], r`$\overrightarrow{ab}$`],
    ["does not take what is over it", [small("k", 3, -20), arrow(-7), ...letters], r`$k$ $\overrightarrow{ab}$`],
    ["is no arrow that strikes through letters", [arrow(-2.2), ...letters], "→ $ab$"],
  ])("%s", (_, drawn, expected) => {
    expect(read(drawn)).toBe(expected);
  });

  test("a brace holds what is near it, and not the line above", () => {
    const brace = at("⏟", 0, 5, { width: 10, ink: [3, 6] });
    expect(read([at("so", 0, -40), ...letters, brace, at("=", 10)])).toBe(r`so $\underbrace{ab}=$`);
    expect(joined([brace])).toBe("?");
  });
});

describe("tall brackets", () => {
  const open = tall("(", 0, -15, 10);
  const x = at("x", 5);

  test.each([
    ["that differ a little are a pair", [open, x, tall(")", 10, -12, 7)], r`\left( x \right)`],
    ["with other tops are no pair", [open, x, tall(")", 10, -21, 10)], "( x )"],
    ["with a lower top are no pair", [open, x, tall(")", 10, -9, 10)], "( x )"],
    ["with other bottoms are no pair", [open, x, tall(")", 10, -15, 16)], "( x )"],
    ["in the wrong order are no pair", [open, x, tall(")", -10, -15, 10)], "( x )"],
  ])("%s", (_, runs, expected) => {
    expect(joined(runs)).toBe(expected);
  });

  const rows = [at("a", 5, -6), at("b", 5, 6)];
  test.each([
    ["above", at("c", 20, -20)],
    ["below", at("c", 20, 20)],
    ["before", at("c", -20)],
  ])("a brace does not hold what stands %s it", (_, other) => {
    expect(joined([tall("{", 0, -15, 10), ...rows, other])).toBe(r`\begin{cases} a \\ b \end{cases} c`);
  });

  test("a brace holds a script that stands out over it", () => {
    expect(joined([tall("{", 0, -10, 10), at("a", 5, -6), small("2", 10, -12), at("b", 5, 6)])).toBe(
      r`\begin{cases} a^{2} \\ b \end{cases}`,
    );
  });

  test("a bar with no partner holds no rows", () => {
    expect(joined([...rows, tall("|", 15, -15, 10)])).toBe("a b |");
  });
});

describe("the rows of a matrix", () => {
  const integral = tall("∫", 0, -14, 8);
  const a = at("a", 0);

  test.each([
    ["are set by its large type", [small("n", -4, -6), a, at("b", 20, 1.5)], "n a b"],
    ["keep a script with its tall base", [integral, small("i", 8, 10.2), at("b", 0, 14)], "∫ i; b"],
    ["keep a script that is nearly on the next row", [integral, small("i", 8, 11.2), at("b", 0, 14)], "∫ i; b"],
    ["keep both scripts with it", [integral, small("n", 6, -11), small("i", 4, 8), at("b", 0, 14)], "∫ n i; b"],
    ["take small type that stands apart by its height", [integral, small("i", 11, 8), at("b", 0, 14)], "∫; i b"],
    ["take small type far under a letter by its height", [a, small("i", 6, 14), at("b", 20, 12)], "a; i b"],
    ["take small type before a letter by its height", [a, small("i", -10, 7), at("b", 0, 10)], "a; i b"],
    ["take small type on their axis as a cell", [a, small("i", 6, 8.3), at("b", 20, 10)], "a; i b"],
    ["take small type far over a letter by its height", [a, small("i", 6, -15), at("b", 20, -12)], "i b; a"],
    ["take no large type as a script", [a, at("b", 6, 8.5), at("c", 20, 7)], "a; b c"],
  ])("%s", (_, runs, expected) => {
    expect(rowsOf(termsFrom(runs)).map(textOf).join("; ")).toBe(expected);
  });
});

describe("a limit", () => {
  const sum = tall("∑", 0, -9.5, 4.5);
  const sign = at("=", 0);
  const centred = (text, baseline, options) => small(text, 0.75, baseline, options);
  const k = centred("k", 11);

  test.each([
    ["may dip into a sum", [centred("n", -8.8), sum], r`\sum^{n}`],
    ["is not inside the top of a sum", [centred("n", -8), sum], r`n \sum`],
    ["is not inside the bottom of a sum", [sum, centred("k", 7)], r`\sum k`],
    ["may be close under a sum", [sum, centred("k", 8.5)], r`\sum_{k}`],
    ["is not far under a sum", [sum, centred("k", 38)], r`\sum k`],
    ["may be close under a sign", [sign, centred("k", 4.5)], r`\underset{k}{=}`],
    ["is not a little over a sign's baseline", [centred("n", -3), sign], "n ="],
    ["is not a little under it", [sign, centred("k", 3)], "= k"],
    ["ends at a gap", [small("i", -8.75, 11), sum, k, small("j", 10.25, 11)], r`i \sum_{k} j`],
    ["leaves what puts it off centre to the right", [sum, k, small("123", 5, 11)], r`\sum_{k} 123`],
    ["leaves what puts it off centre to the left", [small("123", -10.5, 11), sum, k], r`123 \sum_{k}`],
    ["is not joined across something else", [sum, small("j", 20, 11), k], r`\sum j k`],
    ["of a name may be a letter of the text", [at("max", -5), centred("K", 7, { font: TEXT })], r`\max_{\mathrm{K}}`],
    ["of a word is not a figure", [at("Map", -5), centred("2", 7)], r`\text{Map} 2`],
    ["that is unknown, over", [centred(UNKNOWN, -11), sum], "?"],
    ["that is unknown, under", [sum, centred(UNKNOWN, 11)], "?"],
    ["of an unknown glyph", [at(UNKNOWN, 0), k], "?"],
  ])("%s", (_, runs, expected) => {
    expect(joined(runs)).toBe(expected);
  });

  test("is not what stands under a fraction", () => {
    expect(read([at("a", 0, -7), bar(0, 5), at("b", 0, 7), centred("k", 22)])).toBe(r`$\frac{a}{b}$ $k$`);
  });
});
