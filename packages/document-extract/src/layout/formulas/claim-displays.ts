import type { FormulaBlock } from "../../blocks.ts";
import type { Box } from "../../geometry.ts";
import type { RegionFinder } from "../regions.ts";
import { boxOfRun, changeRun, type Run } from "../runs/run.ts";
import { assembleSymbols } from "./assemble.ts";
import { readRow } from "./row.ts";
import { boundsOf, widthOf } from "./term.ts";
import { termsOf } from "./terms-of.ts";
import { tokensOf } from "./tokens.ts";

/** Runs that were drawn one after another along a line. */
interface Row extends Box {
  all: Run[];
  /** Without those of its number. */
  runs: Run[];
  size: number;
  number?: Run;
}

const EQUATION_NUMBER = /^\((?:[A-Z]\.?)?\d{1,3}(?:[.\-–]\d{1,3}){0,3}[a-z]?′?\)$/;
// In ems.
const SAME_LINE = 0.7;
const NUMBER_GAP = 0.5;
/** A wider gap parts the cells of a table, unless each side of it is an equation. */
const WIDEST_GAP = 2.6;
/** A paragraph's first line, or the text of a list item, is set in by less. */
const MAX_INDENT = 2.6;
const MAX_LINE_GAP = 1.4;
/** Between the lines of one display. */
const MAX_ROW_GAP = 0.95;
/** The share of its width that is formulas. */
const MIN_FORMULA_SHARE = 0.4;
const MIN_SHARE_AT_MARGIN = 0.8;
const SHORTEST_DISPLAY = 4;

const boxOf = (run: Run): Box =>
  run.formula ? { ...boxOfRun(run), top: run.formula.top, bottom: run.formula.bottom } : boxOfRun(run);
const joinedRun = (runs: Run[]): Run =>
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

function rowsOf(runs: Run[]): Row[] {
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
const isLoneNumber = ({ runs }: Row): boolean => EQUATION_NUMBER.test(joinedRun(runs).text);

/** Whether `lower` is the next line of the paragraph that `upper` is a full line of. */
function wrapsOnto(upper: Row | undefined, lower: Row | undefined): boolean {
  if (!upper || !lower) return false;
  const { size } = lower;
  const isNext = lower.top > upper.top && lower.top - upper.bottom < MAX_LINE_GAP * size;
  const isFull = upper.right > lower.right - size && widthOf(upper) > 4 * MAX_INDENT * size;
  return isNext && isFull && Math.abs(lower.left - upper.left) < MAX_INDENT * size;
}

function isDisplayed(rows: Row[], index: number): boolean {
  const row = rows[index]!;
  const { runs, size } = row;
  if (!runs.some((run) => run.formula)) return false;
  if (row.number) return true;
  const share = formulaShare(row);
  const cells = runs.filter((run, at) => at > 0 && run.left - runs[at - 1]!.right > WIDEST_GAP * size);
  if (share < MIN_FORMULA_SHARE || cells.some((run) => !run.formula)) return false;
  if (runs.reduce((sum, run) => sum + run.text.length, 0) < SHORTEST_DISPLAY) return false;
  const [before, after] = [rows[index - 1], rows[index + 1]].map((other) =>
    other && formulaShare(other) < MIN_SHARE_AT_MARGIN ? other : undefined,
  );
  if (wrapsOnto(before, row) || wrapsOnto(row, after)) return false;
  const isSetIn = [before, after].every((other) => !other || Math.abs(row.left - other.left) > MAX_INDENT * size);
  return isSetIn || (share > MIN_SHARE_AT_MARGIN && runs[0]!.formula !== undefined);
}

/** A row's LaTeX, with `&` where the rows of a display line up: before its first relation. */
function readDisplayRow({ runs }: Row, aligned: boolean): { text: string; latex: string; unread: boolean } {
  const { text, latex, unread = false, relationAt = 0 } = readRow(assembleSymbols(termsOf(runs.flatMap(tokensOf))));
  const at = runs[0]!.formula?.latex?.match(/^(?:[-+]|\\(?:times|cdot)\b)/) ? 0 : relationAt;
  return { text, latex: aligned ? `${latex.slice(0, at)}&${latex.slice(at)}` : latex, unread };
}

function blockOf(rows: Row[], number: Run | undefined): FormulaBlock {
  const readings = rows.map((row) => readDisplayRow(row, rows.length > 1));
  const box = boundsOf(number ? [...rows, boxOf(number)] : rows);
  const text = [...readings.map((reading) => reading.text), ...(number ? [number.text] : [])].join(" ");
  if (readings.some(({ unread }) => unread)) return { type: "formula", box, spans: [{ text }], unread: true };
  const lines = readings.map(({ latex }) => latex).join(" \\\\ ");
  const body = rows.length > 1 ? `\\begin{aligned} ${lines} \\end{aligned}` : lines;
  return {
    type: "formula",
    box,
    spans: [{ text, latex: number ? `${body} \\tag{${number.text.slice(1, -1)}}` : body }],
  };
}

/** A formula that stays in its line but could not be read also gets a block, with no text, so that its picture can be sent. */
export const unreadFormulas = (runs: Run[]): FormulaBlock[] =>
  runs.flatMap((run) =>
    run.formula && !run.formula.latex ? { type: "formula", box: boxOf(run), spans: [], unread: true } : [],
  );

/** A short line, such as "where", and the centred formula next to it would pass for two columns unless the formula reaches back to it. */
function startOfShortLine(line: Row | undefined, formula: Box): number {
  const gap = line ? Math.max(line.top - formula.bottom, formula.top - line.bottom) / line.size : Infinity;
  return line && gap > -SAME_LINE && gap < 2 * MAX_LINE_GAP && line.right < formula.left ? line.left : Infinity;
}

const isNextRow = (above: Row, row: Row): boolean =>
  row.top > above.top &&
  row.top - above.bottom < MAX_ROW_GAP * row.size &&
  row.left < above.right + row.size &&
  above.left < row.right;

/** Claims the formulas that stand on lines of their own, with their numbers. Lines that belong together are aligned. */
export const claimDisplays: RegionFinder = ({ runs }) => {
  if (!runs.some((run) => run.formula)) return undefined;
  const rows = rowsOf(runs);
  const blocks: FormulaBlock[] = [];
  const taken = new Set<Run>();
  for (let index = 0; index < rows.length; index++) {
    if (!isDisplayed(rows, index)) continue;
    const own = [rows[index]!];
    while (
      !own.at(-1)!.number &&
      rows[index + 1] &&
      isNextRow(own.at(-1)!, rows[index + 1]!) &&
      isDisplayed(rows, index + 1)
    )
      own.push(rows[++index]!);
    const next = rows[index + 1];
    const isOwn =
      !own.at(-1)!.number &&
      next &&
      isLoneNumber(next) &&
      next.top < own.at(-1)!.bottom + next.size &&
      next.bottom > own[0]!.top;
    const number = own.at(-1)!.number ?? (isOwn ? joinedRun(next.runs) : undefined);
    const block = blockOf(own, number);
    block.box.left = Math.min(
      block.box.left,
      ...[rows[index - own.length], next].map((line) => startOfShortLine(line, block.box)),
    );
    blocks.push(block);
    for (const run of [...own, ...(isOwn ? [next] : [])].flatMap((row) => row.all)) taken.add(run);
  }
  return { blocks, rest: runs.filter((run) => !taken.has(run)) };
};
