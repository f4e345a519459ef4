// Whether a rule is as long as the terms next to it, as the bars of a formula are and the rules of a table are not.
import { type Box, boundsOf, centreOf, widthOf } from "../../geometry.ts";
import { clearance } from "./bar-sides.ts";
import { widestGap } from "./grid.ts";
import { isOver, isTall, type Term } from "./term.ts";

// In ems.
/** How much longer than its text a bar may be, and how far off its centre. */
const MAX_OVERHANG = 0.6;
const MAX_OFF_CENTRE = 0.35;
const MAX_OFF_END = MAX_OVERHANG / 2 + MAX_OFF_CENTRE;
/** The ends of a numerator are this far from its bar where it holds a fraction itself. */
const MAX_END_CLEARANCE = 3;
/** Text with a wider gap in it is a row of cells. */
const MAX_GAP = 1.1;

/** The rules that run among the terms, or within an em of them. */
export function rulesAmong(terms: Term[], rules: Box[]): Box[] {
  const bounds = boundsOf(terms);
  const margin = terms[0]!.size;
  return rules.filter(
    (rule) => rule.top > bounds.top - margin && rule.top < bounds.bottom + margin && isOver(bounds, centreOf(rule)),
  );
}

/** A quick test: a term near the bar ends about where it does. */
export const isFlush = (terms: Term[], bar: Box, edge: "left" | "right"): boolean =>
  terms.some(
    (term) =>
      Math.abs(term[edge] - bar[edge]) < MAX_OFF_END * term.size &&
      clearance(term, bar) < MAX_END_CLEARANCE * term.size,
  );

export function fills(bar: Box, sides: Term[][], size: number, mayBeFlushLeft = false): boolean {
  const boxes = sides.map(boundsOf);
  const offset = (box: Box): number =>
    Math.min(Math.abs(centreOf(box) - centreOf(bar)), mayBeFlushLeft ? Math.abs(box.left - bar.left) : Infinity);
  return (
    Math.abs(Math.max(...boxes.map(widthOf)) - widthOf(bar)) < MAX_OVERHANG * size &&
    boxes.every((box) => offset(box) < MAX_OFF_CENTRE * size) &&
    sides.every((side) => side.some(isTall) || widestGap(side) <= MAX_GAP)
  );
}
