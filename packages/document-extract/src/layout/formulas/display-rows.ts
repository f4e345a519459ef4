// Tells the lines that are a displayed formula from those of a paragraph.
import { type Box, boundsOf, widthOf } from "../../geometry.ts";
import { boxOfRun, changeRun, type Run } from "../runs/run.ts";

/** Runs that were drawn one after another along a line. */
export interface Row extends Box {
  all: Run[];
  /** Without those of its number. */
  runs: Run[];
  size: number;
  number?: Run;
}

export const EQUATION_NUMBER: RegExp = /^\((?:[A-Z]\.?)?\d{1,3}(?:[.\-–]\d{1,3}){0,3}[a-z]?′?\)$/;
// In ems.
const SAME_LINE = 0.7;
const NUMBER_GAP = 0.5;
/** A wider gap parts the cells of a table, unless each side of it is an equation. */
const WIDEST_GAP = 2.6;
/** A paragraph's first line, or the text of a list item, is set in by less. */
const MAX_INDENT = 2.6;
const MAX_LINE_GAP = 1.4;
/** How much more room than a line a display has above and below it. */
const MIN_DISPLAY_SKIP = 0.4;
/** The share of its width that is formulas. */
const MIN_FORMULA_SHARE = 0.4;
const MIN_SHARE_AT_MARGIN = 0.8;
const SHORTEST_DISPLAY = 4;

export const boxOf = (run: Run): Box =>
  run.formula ? { ...boxOfRun(run), top: run.formula.top, bottom: run.formula.bottom } : boxOfRun(run);
export const joinedRun = (runs: Run[]): Run =>
  changeRun(runs[0]!, { text: runs.map(({ text }) => text).join(""), right: runs.at(-1)!.right });
const lengthOf = (runs: Run[]): number => runs.reduce((sum, run) => sum + run.right - run.left, 0);

/** The runs at one end of a row, if they are an equation's number and stand apart. */
function numberAmong(runs: Run[], rest: Run[], leastGap: number): Run | undefined {
  if (runs.length === 0 || rest.length === 0) return undefined;
  const number = joinedRun(runs);
  const gap = Math.max(number.left - rest.at(-1)!.right, rest[0]!.left - number.right);
  return EQUATION_NUMBER.test(number.text) && gap > leastGap * number.size ? number : undefined;
}

function rowOf(all: Run[]): Row {
  const [end, start] = [
    all.findLastIndex(({ text }) => text[0] === "("),
    all.findIndex(({ text }) => text.endsWith(")")) + 1,
  ];
  const [before, after] = [all.slice(0, Math.max(end, 0)), all.slice(start)];
  const trailing = numberAmong(all.slice(before.length), before, NUMBER_GAP);
  const number = trailing ?? numberAmong(all.slice(0, start), after, WIDEST_GAP);
  const runs = trailing ? before : number ? after : all;
  return { ...boundsOf(runs.map(boxOf)), all, runs, size: runs[0]!.size, number };
}

export function rowsOf(runs: Run[]): Row[] {
  const rows: Run[][] = [];
  for (const run of runs) {
    const last = rows.at(-1)?.at(-1);
    const goesOn =
      last &&
      Math.abs(run.baseline - last.baseline) < SAME_LINE * Math.max(run.size, last.size) &&
      run.right > last.left;
    if (goesOn) rows.at(-1)!.push(run);
    else rows.push([run]);
  }
  return rows.map(rowOf);
}

const formulaShare = ({ runs }: Row): number => lengthOf(runs.filter((run) => run.formula)) / lengthOf(runs);
export const isLoneNumber = ({ runs }: Row): boolean => EQUATION_NUMBER.test(joinedRun(runs).text);

const gapBetween = (upper: Row, lower: Row): number => (lower.top - upper.bottom) / lower.size;

/** The room between the lines of a paragraph on this page, in ems. */
export function usualLineGap(rows: Row[]): number {
  const gaps = rows
    .slice(1)
    .map((row, index) => gapBetween(rows[index]!, row))
    .filter((gap) => gap > 0 && gap < MAX_LINE_GAP);
  return gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 4)] ?? 0;
}

/** Whether `lower` is the next line of the paragraph that `upper` is a full line of. */
function wrapsOnto(upper: Row | undefined, lower: Row | undefined, lineGap: number): boolean {
  if (!upper || !lower) return false;
  const { size } = lower;
  const isNext = lower.top > upper.top && gapBetween(upper, lower) < lineGap + MIN_DISPLAY_SKIP;
  const isFull = upper.right > lower.right - size && widthOf(upper) > 4 * MAX_INDENT * size;
  return isNext && isFull && Math.abs(lower.left - upper.left) < MAX_INDENT * size;
}

/** A display may have a few words, but opens with one at most, and ends no sentence on the way. */
function readsAsProse({ runs }: Row): boolean {
  const text = runs.map((run) => (run.formula ? "$" : run.text)).join(" ");
  return /^\p{L}+ [^$]|^\p{Lu}\p{Ll}+ |\. \p{Lu}/u.test(text);
}

export function isDisplayed(rows: Row[], index: number, lineGap: number): boolean {
  const row = rows[index]!;
  const { runs, size } = row;
  if (!runs.some((run) => run.formula)) return false;
  if (row.number) return true;
  const share = formulaShare(row);
  const cells = runs.filter((run, at) => at > 0 && run.left - runs[at - 1]!.right > WIDEST_GAP * size);
  if (share < MIN_FORMULA_SHARE || cells.some((run) => !run.formula) || readsAsProse(row)) return false;
  if (runs.reduce((sum, run) => sum + run.text.length, 0) < SHORTEST_DISPLAY) return false;
  const [before, after] = [rows[index - 1], rows[index + 1]].map((other) =>
    other && formulaShare(other) < MIN_SHARE_AT_MARGIN ? other : undefined,
  );
  if (wrapsOnto(before, row, lineGap) || wrapsOnto(row, after, lineGap)) return false;
  const isSetIn = [before, after].every((other) => !other || Math.abs(row.left - other.left) > MAX_INDENT * size);
  return isSetIn || (share > MIN_SHARE_AT_MARGIN && runs[0]!.formula !== undefined);
}
