import { type Box, gapX, levelOf } from "../../geometry.ts";
import { fills } from "./bar-fit.ts";
import { type Sides } from "./bar-sides.ts";
import { readTerms } from "./read-terms.ts";
import { AXIS, axisOf, bracketed, combine, isSmaller, isTall, type Joined, largestSize, type Term } from "./term.ts";

// In ems.
const MAX_NEIGHBOUR_GAP = 1.5;
const ON_AXIS = 0.17;

/** Accounts also put one figure over another with a rule between them, and so do running heads, but not in a line of text or in smaller type beside it. */
function standsInLine(terms: Term[], parts: Term[], bar: Box): boolean {
  const start = terms.findIndex((term) => parts.includes(term));
  return [terms[start - 1], terms[start + parts.length]].some((next) => {
    if (!next) return false;
    const gap = gapX(next, bar) / next.size;
    const shift = Math.abs(axisOf(next) - levelOf(bar)) / next.size;
    const isSetSmall =
      parts.every((part) => isSmaller(part, next) && part.kind !== "word") && shift < MAX_NEIGHBOUR_GAP;
    return isSetSmall || (gap < MAX_NEIGHBOUR_GAP && shift < ON_AXIS);
  });
}

/** The cells of a matrix stand too far apart to be in a line. */
const standsInBrackets = (terms: Term[], bar: Box): boolean =>
  terms.some(
    (term) =>
      term.kind === "open" && isTall(term) && term.left < bar.left && term.top < bar.top && bar.top < term.bottom,
  );

export function asFraction(terms: Term[], bar: Box, { above, below }: Sides): Joined | undefined {
  const parts = [...above, ...below];
  const size = largestSize(parts);
  if (above.length === 0 || below.length === 0) return undefined;
  // LibreOffice sets quoted words flush left.
  const followsEquals = terms[terms.indexOf(above[0]!) - 1]?.text === "=";
  if (!fills(bar, [above, below], size, followsEquals)) return undefined;
  const isItalicMath = parts.some((part) => part.italic) && !parts.some((part) => part.kind === "word");
  const isMath = isItalicMath || parts.some((part) => part.fromMathFont);
  if (!isMath && !standsInLine(terms, parts, bar) && !standsInBrackets(terms, bar)) return undefined;
  const [top, bottom] = [readTerms(above), readTerms(below)];
  const whole = combine(parts[0]!, parts, {
    kind: "compound",
    text: `${bracketed(top, above)}/${bracketed(bottom, below)}`,
    latex: `\\frac{${top.latex}}{${bottom.latex}}`,
    unread: top.unread || bottom.unread,
    left: bar.left,
    right: bar.right,
    size,
    axis: levelOf(bar),
    baseline: levelOf(bar) + AXIS * size,
  });
  return { parts, whole };
}
