// What a horizontal rule makes of the terms next to it: a fraction, a root, or a line over or under them.
import { type Box, boundsOf, centreOf, levelOf, widthOf } from "../../geometry.ts";
import { clearance, isAbove, type Sides, sidesOf } from "./bar-sides.ts";
import { readTerms } from "./read-terms.ts";
import { isInRow } from "./scripts.ts";
import {
  AXIS,
  axisOf,
  bracketed,
  byLeftEdge,
  changeTerm,
  combine,
  isOperand,
  isOver,
  isSmaller,
  isTall,
  type Joined,
  largestSize,
  nesting,
  replaceParts,
  type Term,
} from "./term.ts";

// In ems.
const MAX_THICKNESS = 0.2;
const MAX_LINE_CLEARANCE = 0.4;
/** How much longer than its text a bar may be, and how far off its centre. */
const MAX_OVERHANG = 0.6;
const MAX_OFF_CENTRE = 0.35;
const MAX_OFF_END = MAX_OVERHANG / 2 + MAX_OFF_CENTRE;
/** The ends of a numerator are this far from its bar where it holds a fraction itself. */
const MAX_END_CLEARANCE = 3;
/** Text with a wider gap in it is a row of cells. */
const MAX_GAP = 1.1;
const MAX_NEIGHBOUR_GAP = 1.5;
const ON_AXIS = 0.17;
const ROOT_JOINT = 0.3;
/** How far before its sign the degree of a root may start. */
const DEGREE_REACH = 2;
/** A degree reaches over its sign, where an exponent before the root does not. */
const MIN_DEGREE_OVERLAP = 0.1;

function hasWideGap(side: Term[]): boolean {
  let right = boundsOf(side).left;
  return side.toSorted(byLeftEdge).some((term) => {
    const gap = term.left - right;
    right = Math.max(right, term.right);
    return gap > MAX_GAP * term.size;
  });
}

function fills(bar: Box, sides: Term[][], size: number, mayBeFlushLeft = false): boolean {
  const boxes = sides.map(boundsOf);
  const offset = (box: Box): number =>
    Math.min(Math.abs(centreOf(box) - centreOf(bar)), mayBeFlushLeft ? Math.abs(box.left - bar.left) : Infinity);
  return (
    Math.abs(Math.max(...boxes.map(widthOf)) - widthOf(bar)) < MAX_OVERHANG * size &&
    boxes.every((box) => offset(box) < MAX_OFF_CENTRE * size) &&
    sides.every((side) => side.some(isTall) || !hasWideGap(side))
  );
}

/** Accounts also put one figure over another with a rule between them, and so do running heads, but not in a line of text or in smaller type beside it. */
function standsInLine(terms: Term[], parts: Term[], bar: Box): boolean {
  const start = terms.findIndex((term) => parts.includes(term));
  return [terms[start - 1], terms[start + parts.length]].some((next) => {
    if (!next) return false;
    const gap = Math.max(next.left - bar.right, bar.left - next.right) / next.size;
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

function asFraction(terms: Term[], bar: Box, { above, below }: Sides): Joined | undefined {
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

/** `command` around a row of terms, as one term that stands where the row does. */
function around(command: string, row: Term[], parts: Term[]): Term {
  const { text, latex, unread, base } = readTerms(row);
  return combine(base, parts, { kind: "compound", text, latex: `${command}{${latex}}`, unread });
}

/** Where the ink of a root sign is not known, it may hang from its baseline. */
const startsAt = (bar: Box, { right, top, baseline, size }: Term): boolean =>
  Math.abs(right - bar.left) < ROOT_JOINT * size &&
  [top, baseline].some((y) => Math.abs(bar.top - y) < ROOT_JOINT * size);

function asRoot(terms: Term[], bar: Box, sign: Term, others: Box[]): Joined | undefined {
  const { below } = sidesOf(
    terms.filter((term) => !isAbove(term, bar)),
    bar,
    others,
  );
  if (below.length === 0) return undefined;
  const [{ bottom }, size] = [boundsOf(below), largestSize(below)];
  const small = terms.filter(
    (term) =>
      isSmaller(term, sign) &&
      term.baseline > bar.top - size / 2 &&
      term.baseline < bottom - size / 3 &&
      centreOf(term) < sign.right &&
      term.left > sign.left - DEGREE_REACH * size &&
      // It is a subscript of the numerator, if the root is a denominator.
      !others.some((other) => isOver(other, centreOf(term)) && isAbove(term, other) && other.top < bar.top),
  );
  const end = small.find((term) => term.right > sign.left + MIN_DEGREE_OVERLAP * size);
  const degree = end ? small.filter((term) => isInRow(term, end)) : [];
  const nth = degree.length > 0 ? readTerms(degree) : undefined;
  const command = nth ? `\\sqrt[${nth.latex.includes("]") ? `{${nth.latex}}` : nth.latex}]` : "\\sqrt";
  const parts = [...degree, changeTerm(sign, { top: bar.top, bottom }), ...below];
  const root = around(command, below, parts);
  return {
    parts,
    whole: changeTerm(root, {
      text: `${nth ? `^${bracketed(nth, degree)}` : ""}√(${root.text})`,
      unread: root.unread || nth?.unread,
      right: bar.right,
    }),
  };
}

/** Prose is underlined too, and stands under the rules of tables, so a line counts only where the row has no words. */
function asLine(bar: Box, side: "over" | "under", row: Term[]): Joined | undefined {
  const size = largestSize(row);
  const isClose = row.some((term) => clearance(term, bar) < MAX_LINE_CLEARANCE * size);
  const hasWords = row.some((term) => (term.kind === "word" || term.kind === "prose") && term.size === size);
  const isSure = row.some(isOperand);
  // Accounts give the bracket of a loss a cell, and so a rule, of its own.
  const isPlausible = isSure || (side === "over" && row.some((term) => nesting(term) === 0));
  if (!isClose || hasWords || !isPlausible || !fills(bar, [row], (2 / 3) * size)) return undefined;
  const line = around(`\\${side}line`, row, [...row, changeTerm(row[0]!, boundsOf([bar]))]);
  return {
    parts: row,
    whole: isSure ? line : changeTerm(line, { kind: "letter" }),
  };
}

/** A quick test that the rules of a table fail: a term near the bar ends about where it does. */
const isFlush = (terms: Term[], bar: Box, edge: "left" | "right"): boolean =>
  terms.some(
    (term) =>
      Math.abs(term[edge] - bar[edge]) < MAX_OFF_END * term.size &&
      clearance(term, bar) < MAX_END_CLEARANCE * term.size,
  );

function readBar(terms: Term[], bar: Box, others: Box[]): Joined | undefined {
  const sign = terms.find((term) => term.kind === "root" && startsAt(bar, term));
  // A line over the radicand starts at the sign too, under the root's own bar.
  if (sign && !others.some((other) => other.top < bar.top && startsAt(other, sign)))
    return asRoot(terms, bar, sign, others);
  if (!isFlush(terms, bar, "left") || !isFlush(terms, bar, "right")) return undefined;
  const sides = sidesOf(terms, bar, others);
  const size = largestSize([...sides.above, ...sides.below]);
  // The strokes of a lying brace are rules too.
  const isBrace = terms.some(
    (term) =>
      /^[⏞⏟]/.test(term.text) && isOver(term, centreOf(bar)) && Math.abs(term.baseline - bar.top) < ROOT_JOINT * size,
  );
  if (isBrace || bar.bottom - bar.top > MAX_THICKNESS * size) return undefined;
  return asFraction(terms, bar, sides) ?? asLine(bar, "over", sides.below) ?? asLine(bar, "under", sides.above);
}

/** Reads the shortest bars first, so that what a longer one holds is already whole. */
export function joinAtBars(terms: Term[], rules: Box[]): void {
  const bars = rules.toSorted((a, b) => widthOf(b) - widthOf(a));
  for (let bar = bars.pop(); bar; bar = bars.pop()) {
    const joined = readBar(terms, bar, bars);
    joined?.whole.bars?.push(bar);
    if (joined) replaceParts(terms, joined);
  }
}
