import { type Box, boundsOf, centreOf } from "../../geometry.ts";
import { isAbove, sidesOf } from "./bar-sides.ts";
import { around, readTerms } from "./read-terms.ts";
import { isInRow } from "./scripts.ts";
import { bracketed, changeTerm, isSmaller, type Joined, largestSize, type Term } from "./term.ts";

// In ems.
const ROOT_JOINT = 0.3;
/** How far before its sign the degree of a root may start. */
const DEGREE_REACH = 2;
/** A degree reaches over its sign, where an exponent before the root does not. */
const MIN_DEGREE_OVERLAP = 0.1;

/** Where the ink of a root sign is not known, it may hang from its baseline. */
export const startsAt = (bar: Box, { right, top, baseline, size }: Term): boolean =>
  Math.abs(right - bar.left) < ROOT_JOINT * size &&
  [top, baseline].some((y) => Math.abs(bar.top - y) < ROOT_JOINT * size);

export function asRoot(terms: Term[], bar: Box, sign: Term, others: Box[]): Joined | undefined {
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
      !others.some((other) => isAbove(term, other) && other.top < bar.top),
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
