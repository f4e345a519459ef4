// What a horizontal rule makes of the terms next to it: a fraction, a root, or a line over or under them.
import type { Box } from "../../geometry.ts";
import { readTerms } from "./read-terms.ts";
import {
  AXIS,
  axisOf,
  boundsOf,
  byLeftEdge,
  centreOf,
  combine,
  isOver,
  isSmaller,
  isTall,
  largestSize,
  replaceParts,
  stretchAround,
  type Term,
  widthOf,
} from "./term.ts";

// In ems.
const MAX_THICKNESS = 0.11;
const MAX_CLEARANCE = 0.65;
const MAX_LINE_CLEARANCE = 0.4;
/** Between the rows of one numerator, such as a sum and its limits. */
const MAX_ROW_GAP = 0.45;
/** How much longer than its text a bar may be, and how far off its centre. */
const MAX_OVERHANG = 0.6;
const MAX_OFF_CENTRE = 0.35;
/** Text with a wider gap in it is a row of cells. */
const MAX_GAP = 1.1;
const ON_AXIS = 0.17;
const ROOT_JOINT = 0.3;

const heightOf = (bar: Box): number => (bar.top + bar.bottom) / 2;
const isAbove = (term: Term, bar: Box): boolean => axisOf(term) < heightOf(bar);
const clearance = (term: Term, bar: Box): number =>
  isAbove(term, bar) ? bar.top - term.bottom : term.top - bar.bottom;

/** The terms on one side that hang together with the bar, out of all those that lie within its length. */
function attached(side: Term[], bar: Box): Term[] {
  const kept: Term[] = [];
  const isMatrix = side.some(isTall);
  const size = largestSize(side);
  let reach = MAX_CLEARANCE * size;
  for (const term of side.sort((a, b) => clearance(a, bar) - clearance(b, bar))) {
    const isUnder = (other: Term): boolean =>
      !isSmaller(other, term) && isOver(other, centreOf(term)) && Math.abs(other.baseline - term.baseline) > 0.6 * size;
    const startsRow = !isMatrix && term.size > 0.95 * size && /[\p{L}\d]/u.test(term.text) && kept.some(isUnder);
    if (clearance(term, bar) > reach || startsRow) break;
    kept.push(term);
    reach = Math.max(reach, clearance(term, bar) + term.bottom - term.top + MAX_ROW_GAP * size);
  }
  return kept;
}

function sidesOf(terms: Term[], bar: Box, others: Box[]): { above: Term[]; below: Term[] } | undefined {
  const y = heightOf(bar);
  const crossing = others.filter((other) => other.left < bar.right && bar.left < other.right && heightOf(other) !== y);
  const isWithin = (term: Term): boolean =>
    isOver(bar, centreOf(term)) &&
    !crossing.some((other) => isOver(other, centreOf(term)) && heightOf(other) > y !== heightOf(other) > axisOf(term));
  let nearest = -1;
  for (const [index, term] of terms.entries()) {
    if (clearance(term, bar) > MAX_CLEARANCE * term.size || !isWithin(term)) continue;
    if (nearest < 0 || clearance(term, bar) < clearance(terms[nearest]!, bar)) nearest = index;
  }
  if (nearest < 0) return undefined;
  const within = terms.slice(...stretchAround(terms, nearest, isWithin));
  const { above = [], below = [] } = Object.groupBy(within, (term) => (isAbove(term, bar) ? "above" : "below"));
  return { above: attached(above, bar), below: attached(below, bar) };
}

const inDrawingOrder = (terms: Term[]): Term[] => terms.toSorted((a, b) => a.first - b.first);

function hasWideGap(side: Term[]): boolean {
  if (side.some(isTall)) return false;
  let right = Infinity;
  return side.toSorted(byLeftEdge).some((term) => {
    const gap = term.left - right;
    right = right === Infinity ? term.right : Math.max(right, term.right);
    return gap > MAX_GAP * term.size;
  });
}

function fills(bar: Box, sides: Term[][], size: number): boolean {
  const boxes = sides.map(boundsOf);
  return (
    Math.abs(Math.max(...boxes.map(widthOf)) - widthOf(bar)) < MAX_OVERHANG * size &&
    boxes.every((box) => Math.abs(centreOf(box) - centreOf(bar)) < MAX_OFF_CENTRE * size) &&
    !sides.some(hasWideGap)
  );
}

function asFraction(terms: Term[], bar: Box, above: Term[], below: Term[]): Term | undefined {
  const parts = inDrawingOrder([...above, ...below]);
  const size = largestSize(parts);
  if (above.length === 0 || below.length === 0 || !fills(bar, [above, below], size)) return undefined;
  const [axis, start] = [heightOf(bar), terms.indexOf(parts[0]!)];
  const inLine = [terms[start - 1], terms[start + parts.length]].some(
    (next) =>
      next &&
      Math.abs(axisOf(next) - axis) < ON_AXIS * next.size &&
      Math.max(next.left - bar.right, bar.left - next.right) < 1.5 * next.size,
  );
  // Accounts also put one figure over another, with a rule between them.
  if (!inLine && !parts.some((part) => part.fromMathFont || part.italic)) return undefined;
  const [top, bottom] = [readTerms(inDrawingOrder(above)), readTerms(inDrawingOrder(below))];
  const group = (side: Term[], text: string): string => (side.length > 1 ? `(${text})` : text);
  return combine(parts[0]!, parts, {
    kind: "compound",
    text: `${group(above, top.text)}/${group(below, bottom.text)}`,
    latex: `\\frac{${top.latex}}{${bottom.latex}}`,
    unread: top.unread || bottom.unread,
    left: bar.left,
    right: bar.right,
    size,
    axis,
    baseline: axis + AXIS * size,
  });
}

/** `command` around a row of terms, as one term that stands where the row does. */
function around(command: string, row: Term[], parts: Term[]): Term {
  const { text, latex, unread, base } = readTerms(inDrawingOrder(row));
  return combine(base, parts, { kind: "compound", text, latex: `${command}{${latex}}`, unread });
}

function asRoot(terms: Term[], bar: Box, sign: Term, below: Term[]): [Term[], Term] {
  const { bottom, size } = { ...boundsOf(below), size: largestSize(below) };
  const isIndex = (term: Term): boolean =>
    term.size < 0.8 * Math.max(size, sign.size) &&
    term.right > sign.left &&
    term.right < sign.right + ROOT_JOINT * size &&
    term.baseline < bottom - size / 3 &&
    term.baseline > bar.top - size / 2;
  const at = terms.indexOf(sign);
  const index = [terms[at - 1], terms[at + 1]].find((term) => term && !below.includes(term) && isIndex(term));
  const degree = index
    ? terms.slice(
        ...stretchAround(
          terms,
          terms.indexOf(index),
          (term) =>
            term.size === index.size &&
            Math.abs(term.baseline - index.baseline) < 0.1 &&
            term.right < sign.right &&
            term.right > sign.left - 2 * size,
        ),
      )
    : [];
  const parts = [...degree, { ...sign, top: bar.top, bottom, unread: false }, ...below];
  const root = around(
    degree.length > 0 ? `\\sqrt[${readTerms(degree).latex.replaceAll("]", "\\rbrack ")}]` : "\\sqrt",
    below,
    parts,
  );
  return [parts, { ...root, text: `√(${root.text})`, right: bar.right }];
}

const isSure = ({ kind }: Term): boolean => kind === "variable" || kind === "compound";

/** Prose is underlined too, and stands under the rules of tables, so a line counts only where the row has no words. */
function asLine(bar: Box, command: string, row: Term[]): Term | undefined {
  const size = largestSize(row);
  const isClose = row.some((term) => clearance(term, bar) < MAX_LINE_CLEARANCE * size);
  const hasWords = row.some((term) => (term.kind === "word" || term.kind === "prose") && term.size === size);
  if (!isClose || hasWords || !fills(bar, [row], size / 2)) return undefined;
  const line = around(command, row, [...row, { ...row[0]!, ...bar }]);
  if (row.some(isSure)) return line;
  return command === "\\overline"
    ? { ...line, kind: row.some(({ italic }) => italic) ? "letter" : "symbol" }
    : undefined;
}

function readBar(terms: Term[], bar: Box, others: Box[]): [Term[], Term | undefined] {
  const sign = terms.find(
    ({ kind, right, top, baseline, size, axis }) =>
      kind === "root" &&
      Math.abs(right - bar.left) < ROOT_JOINT * size &&
      // Where its ink is not known, it may hang from its baseline.
      (axis === undefined
        ? bar.top > top - ROOT_JOINT * size && bar.top < baseline
        : Math.abs(bar.top - top) < ROOT_JOINT * size),
  );
  // What stands on a root's bar is no part of it.
  const candidates = sign ? terms.filter((term) => term !== sign && !isAbove(term, bar)) : terms;
  const { above = [], below = [] } = sidesOf(candidates, bar, others) ?? {};
  const parts = [...above, ...below];
  if (parts.length === 0 || bar.bottom - bar.top > MAX_THICKNESS * Math.max(largestSize(parts), 10))
    return [parts, undefined];
  if (sign) return asRoot(terms, bar, sign, below);
  const fraction = asFraction(terms, bar, above, below);
  if (fraction) return [parts, fraction];
  const overlined = asLine(bar, "\\overline", below);
  return overlined ? [below, overlined] : [above, asLine(bar, "\\underline", above)];
}

/** Reads the shortest bars first, so that what a longer one holds is already whole. */
export function joinAtBars(terms: Term[], rules: Box[]): void {
  const bars = rules.toSorted((a, b) => widthOf(b) - widthOf(a));
  for (let bar = bars.pop(); bar; bar = bars.pop()) {
    const [parts, whole] = readBar(terms, bar, bars);
    if (whole) replaceParts(terms, parts, { ...whole, bars: [bar, ...(whole.bars ?? [])] });
  }
}
