import type { FormulaBlock } from "../../blocks.ts";
import { type Box, boundsOf, gapX } from "../../geometry.ts";
import type { RegionFinder } from "../regions.ts";
import type { Run } from "../runs/run.ts";
import { assembleSymbols } from "./assemble.ts";
import { boxOf, isDisplayed, isLoneNumber, joinedRun, type Row, rowsOf, usualLineGap } from "./display-rows.ts";
import { readRow } from "./row.ts";
import type { Reading } from "./term.ts";
import { termsOf } from "./terms-of.ts";
import { tokensOf } from "./tokens.ts";

// In ems.
/** Between the lines of one display. */
const MAX_ROW_GAP = 0.95;
/** Between a display and the line of text before or after it. */
const MAX_DISPLAY_SKIP = 2.8;
const MAX_STRAY_GAP = 0.1;
const MAX_STRAY_DISTANCE = 2.5;
/** Bounds the work on a page that is all symbols. */
const MOST_ROWS = 100;

/** The rows of one displayed formula. */
interface Display {
  rows: Row[];
  number: Run | undefined;
  /** Some of the rows are pieces that were not understood. */
  hasStrays: boolean;
}

const gapDown = (a: Box, b: Box): number => Math.max(a.top - b.bottom, b.top - a.bottom);

const isNextRow = (above: Row, row: Row): boolean =>
  row.top > above.top &&
  gapDown(above, row) > (-MAX_ROW_GAP * row.size) / 2 &&
  gapDown(above, row) < MAX_ROW_GAP * row.size &&
  gapX(above, row) < row.size;

/** A line such as `x > 0` is too short to be a display by itself. */
const isCondition = ({ runs, left, size }: Row, above: Row): boolean =>
  runs.length === 1 &&
  /.[=<>≠≤≥∈]./.test(runs[0]!.formula?.text ?? "") &&
  left > above.left - size &&
  size >= above.size;

/** Symbols that touch a formula but are in none of its lines, such as a limit that found no operator. */
function isStray(row: Row, rows: Row[]): boolean {
  if (isLoneNumber(row) || row.runs.some((run) => !run.formula && /\p{L}{3}/u.test(run.text))) return false;
  const [bounds, { size }] = [boundsOf(rows), rows[0]!];
  return gapDown(row, bounds) < MAX_STRAY_GAP * size && gapX(row, bounds) < MAX_STRAY_DISTANCE * size;
}

/** The display that the row at `start` opens. Strays may come before it, as far back as `free`. */
function displayAt(rows: Row[], start: number, free: number, lineGap: number): Display {
  const own = [rows[start]!];
  let hasStrays = false;
  for (let next = start + 1; next < rows.length && own.length < MOST_ROWS; next++) {
    const [last, row] = [own.at(-1)!, rows[next]!];
    const isLine = isNextRow(last, row) && (isDisplayed(rows, next, lineGap) || isCondition(row, last));
    if (isLine ? last.number : !isStray(row, own)) break;
    hasStrays ||= !isLine;
    own.push(row);
  }
  const after = rows[start + own.length];
  for (let before = start - 1; before >= free && isStray(rows[before]!, own) && own.length < MOST_ROWS; before--) {
    hasStrays = true;
    own.unshift(rows[before]!);
  }
  const number = own.find((row) => row.number)?.number;
  const isNumberApart = !number && after && isLoneNumber(after) && gapDown(after, boundsOf(own)) < after.size;
  return isNumberApart
    ? { rows: [...own, { ...after, runs: [] }], number: joinedRun(after.runs), hasStrays }
    : { rows: own, number, hasStrays };
}

/** A row's LaTeX, with `&` where the rows of a display line up: before its first relation. */
function readDisplayRow({ runs }: Row, aligned: boolean): Reading {
  const { text, latex, unread, relationAt = 0 } = readRow(assembleSymbols(termsOf(runs.flatMap(tokensOf))));
  const at = /^(?:[-+]|\\(?:times|cdot)\b)/.test(latex) ? 0 : relationAt;
  return { text, latex: aligned ? `${latex.slice(0, at)}&${latex.slice(at)}` : latex, unread };
}

function blockOf({ rows, number, hasStrays }: Display): FormulaBlock {
  const lines = rows.filter(({ runs }) => runs.length > 0);
  const readings = lines.map((row) => readDisplayRow(row, lines.length > 1));
  const box = boundsOf(rows.flatMap(({ all }) => all.map(boxOf)));
  const apart = lines.every((row) => !row.number) && number ? [number.text] : [];
  const text = [
    ...readings.flatMap((reading, index) => [reading.text, lines[index]!.number?.text ?? []].flat()),
    ...apart,
  ].join(" ");
  if (hasStrays || readings.some(({ unread }) => unread))
    return { type: "formula", box, spans: [{ text }], unread: true };
  const joined = readings.map(({ latex }) => latex).join(" \\\\ ");
  const body = lines.length > 1 ? `\\begin{aligned} ${joined} \\end{aligned}` : joined;
  return {
    type: "formula",
    box,
    spans: [{ text, latex: number ? `${body} \\tag{${number.text.slice(1, -1)}}` : body }],
  };
}

/** A short line, such as "where", and the centred formula next to it would pass for two columns unless the formula reaches back to it. */
function startOfShortLine(line: Row | undefined, formula: Box): number {
  if (!line) return Infinity;
  const gap = gapDown(line, formula) / line.size;
  return gap > -MAX_ROW_GAP / 2 && gap < MAX_DISPLAY_SKIP && line.right < formula.left ? line.left : Infinity;
}

/** Claims the formulas that stand on lines of their own, with their numbers. Lines that belong together are aligned. */
export const claimDisplays: RegionFinder = ({ runs }) => {
  if (!runs.some((run) => run.formula)) return undefined;
  const rows = rowsOf(runs);
  const lineGap = usualLineGap(rows);
  const blocks: FormulaBlock[] = [];
  const taken = new Set<Run>();
  for (let index = 0, free = 0; index < rows.length; index = Math.max(index + 1, free)) {
    if (!isDisplayed(rows, index, lineGap)) continue;
    const display = displayAt(rows, index, free, lineGap);
    const start = index - display.rows.indexOf(rows[index]!);
    free = start + display.rows.length;
    const block = blockOf(display);
    block.box.left = Math.min(
      block.box.left,
      ...[rows[start - 1], rows[free]].map((line) => startOfShortLine(line, block.box)),
    );
    blocks.push(block);
    for (const run of display.rows.flatMap(({ all }) => all)) taken.add(run);
  }
  return { blocks, rest: runs.filter((run) => !taken.has(run)) };
};

export const isUnread = ({ formula }: Run): boolean => formula !== undefined && !formula.latex;

/** A formula that stays in its line but could not be read also gets a block, with no text, so that its picture can be sent. */
export const unreadFormulas = (runs: Run[]): FormulaBlock[] =>
  runs.filter(isUnread).map((run) => ({ type: "formula", box: boxOf(run), spans: [], unread: true }));
