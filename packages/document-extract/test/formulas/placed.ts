// Runs that are placed one by one, for the rules that a typesetter never puts to the test. An em is 10 points, y goes down,
// and every character is half an em wide.
import { gatherFormulas } from "../../src/layout/formulas/gather-formulas.ts";
import { termsOf } from "../../src/layout/formulas/terms-of.ts";
import { tokensOf } from "../../src/layout/formulas/tokens.ts";
import { runAt } from "../tables/runs.ts";

export const TEXT = { name: "Times", bold: false, italic: false, monospace: false };
export const ITALIC = { ...TEXT, italic: true };
export const MATH = { ...TEXT, name: "Symbol", math: "upright" };
export const VARIABLES = { ...ITALIC, name: "CMMI10", math: "italic" };

/** One Latin letter is a variable, figures and words are text, and anything else is from a maths font. */
const fontOf = (text) => (/^[a-z]$/i.test(text) ? VARIABLES : /[a-z\d]/i.test(text) ? TEXT : MATH);

/** `ink` is the top and the bottom of a glyph whose outline was measured. */
export function at(text, left, baseline = 0, { ink, ...others } = {}) {
  const run = runAt(left, text, { baseline, font: fontOf(text), ...others });
  return { ...run, ink: ink && { left, right: run.right, top: ink[0], bottom: ink[1] } };
}
export const small = (text, left, baseline, options) => at(text, left, baseline, { size: 7, ...options });
export const tiny = (text, left, baseline) => at(text, left, baseline, { size: 5 });
export const tall = (text, left, top, bottom) => at(text, left, (top + bottom) / 2 + 2.6, { ink: [top, bottom] });
/** A rule, by default at the height of the bar of a fraction. */
export const bar = (left, right, y = -2.6) => ({ left, right, top: y - 0.2, bottom: y + 0.2 });

export const termsFrom = (runs) => termsOf(runs.flatMap(tokensOf));
export const gather = (drawn) =>
  gatherFormulas(
    drawn.filter((part) => part.text),
    drawn.filter((part) => !part.text),
    { tagsOf: () => [] },
  );

/** Runs and rules as a line of text, with each formula as `$LaTeX$`, or as `?characters?` if it is unread. */
export const read = (drawn) =>
  gather(drawn)
    .runs.map(({ text, formula }) => (!formula ? text : formula.latex ? `$${formula.latex}$` : `?${formula.text}?`))
    .join(" ");
export const UNKNOWN = "\ufffd";
