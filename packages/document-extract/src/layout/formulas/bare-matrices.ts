// A matrix with no brackets is known by the sign that it is centred on.
import { boundsOf, gapX } from "../../geometry.ts";
import { type Contents, type ReadContents, spannedBy } from "./fences.ts";
import { mainOf } from "./scripts.ts";
import { AXIS, axisOf, changeTerm, combine, isOperand, isSign, isSmaller, replaceParts, type Term } from "./term.ts";

// In ems.
/** How far from the middle of a matrix its outer rows are, at least. */
const MIN_RISE = 0.45;
const MAX_OFF_CENTRE = 0.25;
const MAX_GAP_TO_SIGN = 1;

/** Makes one term of the cells. One column is unread, as it may be a fraction whose bar was not found. */
export function joinMatrix(
  terms: Term[],
  cells: Term[],
  { text, latex, columns, unread }: Contents,
  size: number,
): void {
  const axis = middleOf(cells);
  const whole = combine(cells[0]!, cells, {
    kind: "compound",
    text: `(${text})`,
    latex: `\\begin{matrix} ${latex} \\end{matrix}`,
    unread: unread || columns === 1,
    size,
    axis,
    baseline: axis + AXIS * size,
  });
  replaceParts(terms, { parts: cells, whole });
}

/** The height halfway between the first row and the last. */
function middleOf(cells: Term[]): number {
  const main = mainOf(cells);
  const heights = cells.filter((cell) => !isSmaller(cell, main)).map(axisOf);
  return (Math.min(...heights) + Math.max(...heights)) / 2;
}

/** The rows that are centred on the sign at `index`, on one side of it. */
function cellsBeside(terms: Term[], index: number, step: 1 | -1): Term[] | undefined {
  const [sign, next] = [terms[index]!, terms[index + step]];
  const axis = axisOf(sign);
  if (!next || isSmaller(next, sign) || (axis - axisOf(next)) * step < MIN_RISE * sign.size) return undefined;
  const reach = Math.abs(axis - axisOf(next)) + MAX_OFF_CENTRE * sign.size;
  const cells = spannedBy(changeTerm(sign, { top: axis - reach, bottom: axis + reach }), terms, index, step);
  // A legend may centre its sign on two lines of text.
  if (!cells.some(isOperand) && cells.some(({ kind }) => kind === "word")) return undefined;
  const isNear = gapX(boundsOf(cells), sign) < MAX_GAP_TO_SIGN * sign.size;
  return isNear && Math.abs(middleOf(cells) - axis) < MAX_OFF_CENTRE * sign.size ? cells : undefined;
}

export function joinBareMatrices(terms: Term[], read: ReadContents): void {
  for (let index = 0; index < terms.length; index++) {
    const sign = terms[index]!;
    if (!isSign(sign)) continue;
    for (const step of [1, -1] as const) {
      const cells = cellsBeside(terms, index, step);
      if (!cells) continue;
      joinMatrix(terms, cells, read(cells, sign), sign.size);
      index = terms.indexOf(sign);
    }
  }
}
