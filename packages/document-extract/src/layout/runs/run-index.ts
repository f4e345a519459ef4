import type { Box } from "../../geometry.ts";
import { firstIndex } from "../first-index.ts";
import { sortBy } from "../sort-by.ts";
import type { Run } from "./run.ts";

const ROW_POINTS = 4;
/** Bounds the work for a page that has both very many runs and very many boxes to look up. */
const MOST_COMPARISONS = 5_000_000;

/** The positions in the list of the runs that reach into a box and have their baseline in it. */
export type RunFinder = (box: Box) => number[];

export function indexRuns(runs: Run[]): RunFinder {
  const rowOf = (index: number): number => Math.floor(runs[index]!.baseline / ROW_POINTS);
  const byRow = sortBy(
    runs.map((_, index) => index),
    rowOf,
  );
  const rows = byRow.map(rowOf);
  let comparisons = 0;
  return ({ left, top, right, bottom }) => {
    const found: number[] = [];
    const firstRow = Math.floor(top / ROW_POINTS);
    let at = firstIndex(rows, (row) => row >= firstRow);
    for (
      ;
      at < rows.length && rows[at]! <= bottom / ROW_POINTS && comparisons < MOST_COMPARISONS;
      at++, comparisons++
    ) {
      const run = runs[byRow[at]!]!;
      if (run.right > left && run.left < right && run.baseline >= top && run.baseline <= bottom) found.push(byRow[at]!);
    }
    return found;
  };
}
