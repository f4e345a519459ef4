import { axisOf, byLeftEdge, isSmaller, type Term } from "./term.ts";

// In ems.
const MIN_ROW_PITCH = 0.6;
const MIN_COLUMN_GAP = 0.38;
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

/** Cuts rows at the gaps that run through all of them. */
export function cellsOf(rows: Term[][]): Term[][][] {
  const starts: number[] = [];
  let right = -Infinity;
  for (const term of rows.flat().sort(byLeftEdge)) {
    if (term.left - right > MIN_COLUMN_GAP * term.size) starts.push(term.left);
    right = Math.max(right, term.right);
  }
  return rows.map((row) =>
    starts.map((start, column) => row.filter(({ left }) => left >= start && left < (starts[column + 1] ?? Infinity))),
  );
}
