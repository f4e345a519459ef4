import { axisOf, byLeftEdge, isSmaller, type Term } from "./term.ts";

// In ems.
const MIN_ROW_PITCH = 0.6;
const MIN_COLUMN_GAP = 0.38;
/** A small matrix is set closer, and has no spaces around its signs. */
const MIN_SMALL_COLUMN_GAP = 0.3;
/** How far to the right of its base a script starts, at most. */
const SCRIPT_REACH = 0.4;
/** Small type this near the height of a row is one of its cells. */
const ON_AXIS = 0.125;

/** The rows of a matrix or of a limit, from the top. Scripts go with the row of their base. */
export function rowsOf(terms: Term[]): Term[][] {
  const largest = terms.reduce((a, b) => (b.size > a.size ? b : a));
  const isMain = (term: Term): boolean => !isSmaller(term, largest);
  const heights: number[] = [];
  for (const height of terms
    .filter(isMain)
    .map(axisOf)
    .sort((a, b) => a - b)) {
    if (height - (heights.at(-1) ?? -Infinity) > MIN_ROW_PITCH * largest.size) heights.push(height);
  }
  const rows = heights.map((): Term[] => []);
  let [base, row] = [terms[0]!, rows[0]!];
  for (const [index, term] of terms.entries()) {
    const before = terms[index - 1];
    const distances = heights.map((height) => Math.abs(height - axisOf(term)));
    const nearest = Math.min(...distances);
    const isScript =
      before &&
      !isMain(term) &&
      nearest > ON_AXIS * largest.size &&
      term.left - before.right < SCRIPT_REACH * largest.size &&
      Math.abs(axisOf(term) - axisOf(base)) < (base.bottom - base.top + largest.size) / 2 &&
      term.left > base.left;
    if (!isScript) {
      base = term;
      row = rows[distances.indexOf(nearest)]!;
      if (nearest > MIN_ROW_PITCH * largest.size) {
        // A row may hold nothing but small fractions.
        const at = heights.filter((height) => height < axisOf(term)).length;
        row = [];
        heights.splice(at, 0, axisOf(term));
        rows.splice(at, 0, row);
      }
    }
    row.push(term);
  }
  return rows;
}

/** From the left, where each term starts and the room before it that no other takes, in its ems. */
function gapsAmong(terms: Term[]): { left: number; gap: number }[] {
  let reach = -Infinity;
  return terms.toSorted(byLeftEdge).map(({ left, right, size }) => {
    const gap = (left - reach) / size;
    reach = Math.max(reach, right);
    return { left, gap };
  });
}

/** In ems: the widest gap that runs through all the terms, whatever rows they are in. */
export const widestGap = (terms: Term[]): number =>
  gapsAmong(terms)
    .slice(1)
    .reduce((widest, { gap }) => Math.max(widest, gap), 0);

/** Cuts rows at the gaps that run through all of them. `beside` is a bracket or a sign of the line that they are in. */
export function cellsOf(rows: Term[][], beside: Term): Term[][][] {
  const least = rows.flat().every((term) => isSmaller(term, beside)) ? MIN_SMALL_COLUMN_GAP : MIN_COLUMN_GAP;
  const starts = gapsAmong(rows.flat())
    .filter(({ gap }) => gap > least)
    .map(({ left }) => left);
  return rows.map((row) =>
    starts.map((start, column) => row.filter(({ left }) => left >= start && left < (starts[column + 1] ?? Infinity))),
  );
}
