import { MOST, SOME, share } from "../../statistics.ts";
import { endsSentence } from "../../text/scripts.ts";
import { FULL_WIDTH } from "../find/candidate.ts";
import { type Cell, textOf } from "../grid/entries.ts";
import type { Grid } from "../grid/grid.ts";
import { ANCHORS, linesUp } from "../parts/columns.ts";
import { isBold, isProse, type Phrase } from "../parts/phrases.ts";
import { type Region, rulesAround } from "../parts/region.ts";
import { countTurns, isDrawnInCells, isEvenlySpaced, type TextLine } from "../parts/text-lines.ts";
import { endsInLeader, isAside, isCaption, isMarker, isValue } from "../parts/wording.ts";

/** The share of the cells that may span columns, and of the columns that may hold one cell, with no rules to show it. */
const MAX_ODD_SHARE = 0.2;
/** In ems. Two columns of words that are nearer than this are paragraphs with a hanging indent. */
const MAX_HANGING_GAP = 1.5;
const MIN_ROWS = 3;
const NEIGHBOURS = [1, -1, 2, -2];
const MATHEMATICS = /[=∑∫∂≡≈←→{}]/;
const PAGE_NUMBER = /^\d{1,3}$/;

const mostly = (cells: Cell[], test: (text: string) => boolean): boolean =>
  share(cells, (cell) => test(textOf(cell))) > MOST;

/** Numbers line up at their decimal point, with signs and marks hanging out on either side. */
const areStacked = (a: Phrase, b: Phrase): boolean =>
  isValue(a.text) &&
  isValue(b.text) &&
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > Math.min(a.right - a.left, b.right - b.left) / 3;

/** The share of the phrases that line up with one near them in their column. */
function alignment(phrases: Phrase[], anchors = ANCHORS): number {
  const isNear = (phrase: Phrase, other: Phrase | undefined): boolean =>
    other !== undefined && (linesUp(phrase, other, anchors) || areStacked(phrase, other));
  const aligned = phrases.filter((phrase, index) => NEIGHBOURS.some((step) => isNear(phrase, phrases[index + step])));
  return aligned.length / Math.max(1, phrases.length);
}

/** Rules run along the table, and one of them through it. */
function isRuledAlong({ box, lines, horizontals }: Region): boolean {
  const rules = rulesAround(horizontals, lines).filter(
    ({ from, to }) => Math.min(to, box.right) - Math.max(from, box.left) > FULL_WIDTH * (box.right - box.left),
  );
  return rules.length > 1 && rules.some(({ at }) => box.top < at && at < box.bottom);
}

/** A table of prose has one line of headings, or labels down its side. Passages that are set in rows have neither. */
function isLabelled([first, ...rest]: TextLine[], cells: Cell[]): boolean {
  const areTitles = ({ phrases }: TextLine): boolean => phrases.length > 1 && phrases.every(isBold);
  if (!first!.phrases.some(isProse) && !rest.some(areTitles)) return true;
  const stub = cells.filter((cell) => cell.first === 0);
  return share(stub, (cell) => endsSentence(textOf(cell))) < SOME;
}

/** With neither rules nor numbers, only straight gaps and cells drawn row by row show a table. */
function isTableOfWords({ lines }: Region, { columns, cells }: Grid, phrases: Phrase[][], rows: number): boolean {
  const isUneven = lines.some((line) => line.phrases.length !== columns.length);
  if (isUneven && share(lines, isEvenlySpaced) > SOME) return false;
  if (phrases[0]!.some(({ text }) => isCaption(text))) return false;
  const hangs = columns.length === 2 && columns[1]!.left - columns[0]!.right < MAX_HANGING_GAP * lines[0]!.size;
  const mayBeText = hangs || phrases.every((column) => share(column, isProse) > 0.5);
  if (mayBeText && !(isDrawnInCells(lines, columns[1]!.left) && isLabelled(lines, cells))) return false;
  // The words of justified lines are flush with the margins only.
  const isStraight = (after: Phrase[], index: number): boolean =>
    after.length < 2 ||
    alignment(after, ANCHORS.slice(0, 2)) > MOST ||
    alignment(phrases[index]!, ANCHORS.slice(1)) > MOST;
  return phrases.slice(1).every(isStraight) && countTurns(lines, columns[1]!.left) >= rows;
}

/** `rows` counts the rows with more than one cell. */
export function isUnruledTable(region: Region, grid: Grid, columns: Cell[][], rows: number): boolean {
  const body = columns.map((cells) => cells.filter(({ top }) => top >= grid.headerRows));
  const ruledAlong = isRuledAlong(region);
  const numbers = body.slice(1).filter((cells) => mostly(cells, isValue) && cells.length >= SOME * rows).length;
  if (rows < MIN_ROWS && !ruledAlong && numbers < 2) return false;

  const phrases = body.map((cells) =>
    cells.flatMap((cell) => cell.phrases).filter(({ text }) => isValue(text) || !isAside(text)),
  );
  // The labels of numbers are indented at will.
  const comparable = phrases.filter((column, index) => column.length > 1 && (index > 0 || numbers < 2));
  if (comparable.reduce((sum, column) => sum + (alignment(column) - MOST) * column.length, 0) < 0) return false;

  const isList = columns.length === 2 && numbers === 0 && mostly(columns[0]!, isMarker);
  if (ruledAlong) return !(isList && isMarker(textOf(columns[0]![0]!)));
  const isContents =
    columns.length <= 3 &&
    mostly(columns.at(-2)!, endsInLeader) &&
    mostly(columns.at(-1)!, (text) => PAGE_NUMBER.test(text));
  const isEquation = share(grid.cells, (cell) => MATHEMATICS.test(textOf(cell))) > SOME;
  const isStray = (cells: Cell[]): boolean =>
    cells.length < 2 && (numbers === 0 || cells.every(({ top }) => top >= grid.headerRows));
  const isRagged =
    share(grid.cells, ({ first, last, top }) => last > first && top >= grid.headerRows) > MAX_ODD_SHARE ||
    (rows >= MIN_ROWS && share(columns, isStray) > MAX_ODD_SHARE);
  if (isList || isContents || isEquation || isRagged) return false;
  return numbers > 0 || isTableOfWords(region, grid, phrases, rows);
}
