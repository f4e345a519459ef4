// Binomials and small matrices are no taller than their line, so that they would pass for the scripts of what precedes them.
import { boundsOf, centreOf } from "../../geometry.ts";
import { joinMatrix } from "./bare-matrices.ts";
import { joinFenced, type ReadContents } from "./fences.ts";
import { rowsOf } from "./grid.ts";
import { isSign, isSmaller, type Term } from "./term.ts";

// In ems of the line.
const MAX_OFF_CENTRE = 0.2;
/** Scripts and limits start closer to their sign. */
const MIN_GAP_AFTER_SIGN = 0.25;

function isStack(inner: Term[], size: number): boolean {
  const centres = rowsOf(inner).map((row) => centreOf(boundsOf(row)));
  return centres.length > 1 && Math.max(...centres) - Math.min(...centres) < MAX_OFF_CENTRE * size;
}

/** Joins small rows that are centred over one another, between brackets or after a sign. */
export function joinSmallStacks(terms: Term[], read: ReadContents): void {
  for (let index = 0; index < terms.length; index++) {
    const before = terms[index]!;
    const opens = before.kind === "open";
    if (!opens && !isSign(before)) continue;
    let end = index + 1;
    while (end < terms.length && isSmaller(terms[end]!, before)) end++;
    const [inner, after] = [terms.slice(index + 1, end), terms[end]];
    if (inner.length < 2 || !isStack(inner, before.size)) continue;
    if (opens && after?.kind === "close") joinFenced(terms, before, inner, after, read);
    else if (boundsOf(inner).left - before.right > MIN_GAP_AFTER_SIGN * before.size) {
      const contents = read(inner, before);
      if (contents.columns > 1) joinMatrix(terms, inner, contents, before.size);
    }
  }
}
