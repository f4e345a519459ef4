import { describe, expect, test } from "vitest";
import { meaningOf } from "../../src/layout/formulas/meaning.ts";
import { stretchesOf, unjumbled } from "../../src/layout/formulas/stretches.ts";
import { asRuns, tokensOf } from "../../src/layout/formulas/tokens.ts";
import { at, bar, gather, ITALIC, MATH, read, small, TEXT, tall, termsFrom, UNKNOWN, VARIABLES } from "./placed.ts";

const r = String.raw;
const x = at("x", 0);

test("a formula does not reach back to a stop in the next line", () => {
  expect(gather([at("x", 50), at(";", 0, 12)]).runs[0]).toMatchObject({ left: 50, right: 55 });
});

test.each([
  ["among variables is part of their formula", [at("top_k", 0, 0, { font: VARIABLES })], r`$top\_k$`],
  ["in a name is part of that name", [at("max_len", -48), at("=", -10), x], r`$\text{max\_len} = x$`],
  ["ties a word to a variable", [x, at("_", 5), at("old", 10)], r`$x\_\mathrm{old}$`],
  ["ties a variable to a word", [at("old", -20), at("_", -5), x], r`$\mathrm{old}\_x$`],
  ["in a name makes no formula", [x, at("top_k", 20, 0, { font: ITALIC })], "$x$ top_k"],
  ["in a row of them is a blank", [x, at("=", 8), at("____", 16, 0, { font: TEXT })], "$x =$ ____"],
])("an underscore %s", (_, runs, expected) => {
  expect(read(runs)).toBe(expected);
});

describe("the text that is searched for formulas", () => {
  const italic = { font: ITALIC };
  const barUnder = ({ left, right, baseline }) => ({ left, top: baseline + 3, right, bottom: baseline + 3.4 });

  test.each([
    [true, "a short run in italics", [at("pq", 0, 0, italic)]],
    [true, "a mathematical letter of a font with an unknown name", [at("𝑥", 0, 0, { font: TEXT })]],
    [true, "a figure that is centred over another", [at("3", 0), at("4", 0.9, 14)]],
    [true, "a long figure over another", [at("1234567890", 0), at("1234567890", 0, 14)]],
    [
      true,
      "an equals sign before raised words",
      [at("the rate of turnover =", 0), at("the number of leavers", 120, -7)],
    ],
    [
      false,
      "an equals sign before words in its line",
      [at("the rate of turnover =", 0), at("the number of leavers", 120)],
    ],
    [
      false,
      "an equals sign at the foot of a column",
      [at("the rate of turnover =", 0), at("the number of leavers", 120, -30)],
    ],
    [false, "a word in italics", [at("tide", 0, 0, italic)]],
    [false, "a short upright run", [at("of", 0)]],
    [false, "a bullet", [at("•", 0)]],
    [false, "a line over another", [at("the state of the tide", 0), at("the state of the rope", 0, 14)]],
    [false, "a figure far over another", [at("3", 0), at("4", 0, 20)]],
    [false, "a figure that is left of the centre of another", [at("3", 0), at("4", -1.8, 14)]],
    [false, "a figure under another", [at("3", 0), at("4", 0, -14)]],
    [false, "a figure that is off the centre of another", [at("3", 0), at("4", 1.8, 14)]],
  ])("is %s for %s", (expected, _, runs) => {
    expect(stretchesOf(runs, [barUnder(runs[0]!)]).length > 0).toBe(expected);
  });

  test.each([
    ["no rule between them", []],
    ["a rule between them that is off their centre", [barUnder(at("3", 7))]],
    ["a rule over both", [barUnder(at("3", 0, -10))]],
    ["a rule under both", [barUnder(at("3", 0, 14))]],
  ])("leaves out two figures with %s", (_, rules) => {
    expect(stretchesOf([at("3", 0), at("4", 0, 14)], rules)).toEqual([]);
  });

  test("takes two figures among more rules than are worth searching", () => {
    const rules = Array(2001).fill(barUnder(at("3", 50)));
    expect(stretchesOf([at("3", 0), at("4", 0, 14)], rules)).toEqual([[0, 2]]);
  });

  test("takes two figures whose bar is a little off their centre", () => {
    expect(stretchesOf([at("3", 0), at("4", 0, 14)], [barUnder(at("3", 3.5))])).toEqual([[0, 2]]);
  });

  test("reaches sixty characters to either side of a variable", () => {
    const prose = Array(8).fill(at("twenty letters of it", 0));
    expect(stretchesOf([...prose, x, ...prose], [])).toEqual([[5, 12]]);
  });

  test("is cut after a thousand runs", () => {
    expect(stretchesOf(Array(1500).fill(x), [])).toEqual([
      [0, 1000],
      [1000, 1500],
    ]);
  });
});

describe("a formula that is drawn one font at a time", () => {
  const [five, chi] = [at("5", 20), at("χ", 0)];

  test.each([
    ["takes in a piece that is a little off its line", [five, chi, at("2", 10, 7)], "χ 2 5"],
    ["takes in a limit", [five, chi, small("2", 10, 12)], "χ 2 5"],
    ["leaves the line before", [at("2", 10, -12), five, chi], "2 χ 5"],
    ["may step back by less than an em", [five, at("χ", 8)], "χ 5"],
    ["is not told by a very short step back", [five, at("χ", 11.5)], "5 χ"],
    ["is not told by a step back and up", [five, at("χ", 0, -0.8)], "5 χ"],
    ["leaves the next line", [five, chi, at("2", 10, 12)], "χ 5 2"],
    ["leaves small type in a line further down", [five, chi, small("2", 10, 22)], "χ 5 2"],
    ["leaves the sentence", [five, chi, at("as the pilots say", -200)], "χ 5 as the pilots say"],
    ["has its scripts from the top", [five, chi, small("1", 5, 2), small("2", 5, -4)], "χ 2 1 5"],
    ["may step back a hair off its line", [five, at("χ", 0, 0.4)], "χ 5"],
    ["is not told by a step back to another height", [five, at("χ", 0, 0.8)], "5 χ"],
    ["is not told by a glyph that is drawn over another", [five, at("χ", 18)], "5 χ"],
    ["is not told by a step back from a sentence", [at("as the pilots say", 20), chi], "as the pilots say χ"],
    ["is not told by a step back to a sentence", [at("χ", 200), at("as the pilots say", 0)], "χ as the pilots say"],
    ["has a glyph of the Symbol font", [five, x], "5 x"],
  ])("%s", (_, runs, expected) => {
    expect(
      unjumbled(runs)
        .map(({ text }) => text)
        .join(" "),
    ).toBe(expected);
  });
});

describe("tokens", () => {
  const textsOf = (run) => tokensOf(run).map(({ start, end }) => run.text.slice(start, end));

  test("share the width of a word as its characters usually do", () => {
    const rights = tokensOf(at("(2,=", 0, 0, { width: 19.5 })).map(({ right }) => Number(right.toFixed(1)));
    expect(rights).toEqual([4, 9, 12, 19.5]);
  });

  test("are the letters of a font of variables, even where they spell words", () => {
    expect(textsOf(at("ab cd ef", 0, 0, { font: VARIABLES }))).toEqual([..."abcdef"]);
  });

  test("are the words of an upright maths font", () => {
    expect(textsOf(at("sin", 0, 0, { font: MATH }))).toEqual(["sin"]);
  });

  test("are the middle of a sentence as one", () => {
    expect(textsOf(at("so the tide runs out", 0))).toEqual(["so", "the tide runs", "out"]);
  });

  test.each([true, false])("keep the spaces around them when a run is cut: %s at its ends", (atEnds) => {
    const tokens = tokensOf(at(atEnds ? "a=b" : "a = b", 0, 0, { spaceBefore: atEnds, spaceAfter: atEnds }));
    const spaces = tokens.flatMap((token) => asRuns([token])).flatMap((run) => [run.spaceBefore, run.spaceAfter]);
    expect(spaces).toEqual([atEnds, !atEnds, !atEnds, !atEnds, !atEnds, atEnds]);
  });
});

test.each([
  ["é", TEXT, { kind: "letter", latex: r`\acute{\mathrm{e}}` }],
  ["ç", TEXT, { kind: "word", latex: r`\text{ç}` }],
  ["ß", ITALIC, { kind: "word" }],
  ["ﬁx", TEXT, { kind: "word", text: "fix" }],
  ["q\u0327", TEXT, { unread: true }],
  ["\u200b", TEXT, { text: "\u200b", unread: true }],
  ["⊶", MATH, { kind: "symbol", latex: "⊶" }],
  ["~", TEXT, { kind: "prose", latex: r`\text{\textasciitilde{}}` }],
  ["&", TEXT, { kind: "prose", latex: r`\text{\&}` }],
  ["𞤀", TEXT, { kind: "word" }],
  ["R", { ...MATH, math: "blackboard" }, { latex: r`\mathbb{R}` }, true],
  ["x", VARIABLES, { latex: "x" }],
])("the meaning of %s", (text, font, expected, bold = false) => {
  expect(meaningOf(text, at(text, 0, 0, { font, bold }))).toMatchObject(expected);
});

describe("the box of a term", () => {
  const termOf = (...runs) => termsFrom(runs)[0];
  const inked = (text, width, left, right) => ({
    ...at(text, 10, 0, { width }),
    ink: { left, right, top: -7, bottom: -5 },
  });

  test.each([
    ["a mark with no width", inked("\u0302", 0, 5, 9), [5, 9]],
    ["an integral that leans out", inked("∫", 5, 11, 19), [10, 19]],
    ["a sum with room beside it", inked("∑", 10, 11, 19), [10, 20]],
    ["an accent that has a width", inked("ˆ", 5, 11, 19), [10, 15]],
  ])("reaches across %s", (_, run, expected) => {
    const { left, right } = termOf(run);
    expect([left, right]).toEqual(expected);
  });

  test("is higher for a bracket than for a letter", () => {
    expect([termOf(x).top, termOf(at("(", 0)).top]).toEqual([-7, -8]);
  });

  test("is centred for a small bracket, but not for a sign of the usual size", () => {
    expect(termOf(at("(", 0, 0, { ink: [-6, 2] })).axis).toBe(-2);
    expect(termOf(at("+", 0, 0, { ink: [-6, 1] })).axis).toBeUndefined();
  });

  const scaled = (text, font = MATH) => at(text, -10, 3.4, { size: 20, font });
  const above = (count) => Array(count).fill(small("i", 0, -20));
  test.each([
    ["a large bracket beside its row", [scaled("(", TEXT), at("x", 0, 1.2)], 10],
    ["two large brackets", [scaled("(", TEXT), scaled("[", TEXT), x], 10],
    ["a large bracket six terms from its row", [scaled("(", TEXT), ...above(5), x], 10],
    ["a large bracket twelve terms from a row", [scaled("(", TEXT), ...above(11), x], 20],
    ["a scaled symbol around two rows", [scaled("("), at("a", 0, -6), at("b", 0, 6)], 10],
    ["a scaled root sign", [scaled("√"), at("a", 0, -6)], 10],
    ["a root sign that hangs at the height of a script", [at("√", -10, -4), small("2", 5, -4.5), x], 10],
    ["a measured bracket around small rows", [tall("(", -10, -15, 10), small("a", 0, -6), small("b", 0, 6)], 10],
  ])("has the size of its row: %s", (_, runs, size) => {
    expect(termOf(...runs).size).toBe(size);
  });

  test("has the baseline of its row", () => {
    expect(termOf(scaled("("), x).baseline).toBeCloseTo(0);
    expect(termOf(at("√", 0, -8)).baseline).toBe(-8);
  });
});

describe("the run of a formula", () => {
  const formulaOf = (drawn) => gather(drawn).runs.find(({ formula }) => formula);
  const fraction = [small("a", 0, -4.5), bar(0, 3.5), small("b", 0, 3.5)];

  test("has the style and the size of the line that it is in", () => {
    expect(formulaOf([at("Tides", -30, 1.8, { bold: true }), ...fraction])).toMatchObject({
      bold: true,
      font: TEXT,
      size: 10,
    });
  });

  test("has not those of the line before it", () => {
    expect(formulaOf([at("Tides", -30, -5, { bold: true }), ...fraction])).toMatchObject({ bold: false, size: 7 });
  });

  test("keeps its own size if it is letters", () => {
    expect(formulaOf([at("Tides", -50, 0, { size: 14 }), x]).size).toBe(10);
  });
});

test.each([
  ["an unknown glyph of a maths font", [at(UNKNOWN, 0), at("+1", 7)], `?${UNKNOWN} +1?`],
  ["an unknown glyph of a text font", [at("x", -40), at(`${UNKNOWN}+1`, 0)], `$x$ ${UNKNOWN}+1`],
  ["a relation that a text font draws as two glyphs", [at("x", -40), at("=⇒", 0, 0, { font: TEXT })], "$x$ =⇒"],
  [
    "an operator with something over it",
    [at("1", -7), small("∘", 0.75, -6), at("+", 0), at("3", 7)],
    r`$1 \overset{\circ}{+} 3$`,
  ],
  ["a total under its rule", [at("x", -40), bar(0, 10, -10), at("12", 0), at("%", 10, 0, { font: TEXT })], "$x$ 12 %"],
  ["note marks in a list of figures", [at("12,", -15), small("a", 0, -4), at("13", 4)], "12, a 13"],
  [
    "a sign with something over it",
    [at("1", -7), small("2", 0.75, -6), at("∼", 0), at("3", 7)],
    r`$1 \overset{2}{\sim} 3$`,
  ],
])("formula or prose: %s", (_, drawn, expected) => {
  expect(read(drawn)).toBe(expected);
});
