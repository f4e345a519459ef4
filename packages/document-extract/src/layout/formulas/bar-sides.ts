import { type Box, centreOf, levelOf, widthOf } from "../../geometry.ts";
import { axisOf, isOver, isSmaller, isTall, largestSize, stretchAround, type Term } from "./term.ts";

/** What a horizontal rule holds, in drawing order. */
export interface Sides {
  above: Term[];
  below: Term[];
}

// In ems.
const MAX_CLEARANCE = 0.65;
/** Between the tiers of one numerator, such as a sum and its limits. */
const MAX_TIER_GAP = 0.45;
const MIN_ROW_PITCH = 0.6;

export const isAbove = (term: Term, bar: Box): boolean => axisOf(term) < levelOf(bar);
export const clearance = (term: Term, bar: Box): number =>
  isAbove(term, bar) ? bar.top - term.bottom : term.top - bar.bottom;

/** It may have a limit between it and the bar. */
const isName = ({ kind }: Term): boolean => kind === "function" || kind === "word";

/** The one row of a side that is next to the bar. In a column of fractions, the next numerator lies beyond it. */
function rowNextTo(bar: Box, side: Term[]): Term[] {
  const kept = new Set<Term>();
  const size = largestSize(side);
  const mayHaveRows = side.some((term) => isTall(term) && term.kind !== "compound");
  let reach = MAX_CLEARANCE * size;
  for (const term of side.toSorted((a, b) => clearance(a, bar) - clearance(b, bar))) {
    const isBeyond = (other: Term): boolean =>
      isOver(other, centreOf(term)) &&
      !(isName(term) && isSmaller(other, term)) &&
      Math.abs(other.baseline - term.baseline) > MIN_ROW_PITCH * size;
    const startsRow = !mayHaveRows && term.size === size && /[\p{L}\d]/u.test(term.text) && [...kept].some(isBeyond);
    if (startsRow || clearance(term, bar) > reach) break;
    kept.add(term);
    reach = Math.max(reach, clearance(term, bar) + term.bottom - term.top + MAX_TIER_GAP * size);
  }
  return side.filter((term) => kept.has(term));
}

/** The terms that lie within a bar's length, next to it, and not beyond one of the `others`. */
export function sidesOf(terms: Term[], bar: Box, others: Box[]): Sides {
  const y = levelOf(bar);
  const overlapping = others.filter((other) => other.left < bar.right && bar.left < other.right);
  const isBetween = (other: Box, term: Term): boolean => (levelOf(other) - y) * (axisOf(term) - levelOf(other)) > 0;
  const isWithin = (term: Term): boolean =>
    isOver(bar, centreOf(term)) &&
    // A fraction may be the limit of a sum.
    !(term.kind === "large" && widthOf(term) > widthOf(bar)) &&
    !overlapping.some((other) => isOver(other, centreOf(term)) && isBetween(other, term));
  const [nearest] = terms
    .filter((term) => clearance(term, bar) <= MAX_CLEARANCE * term.size && isWithin(term))
    .sort((a, b) => clearance(a, bar) - clearance(b, bar));
  const within = nearest ? terms.slice(...stretchAround(terms, terms.indexOf(nearest), isWithin)) : [];
  const { above = [], below = [] } = Object.groupBy(within, (term) => (isAbove(term, bar) ? "above" : "below"));
  return { above: rowNextTo(bar, above), below: rowNextTo(bar, below) };
}
