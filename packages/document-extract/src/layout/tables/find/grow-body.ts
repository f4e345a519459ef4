import { addToColumns, bridges, type Column, linesUp, MAX_COLUMNS } from "../parts/columns.ts";
import { isProse } from "../parts/phrases.ts";
import {
  holdsNumbers,
  isNumber,
  leftOf,
  MAX_ORDER_STEP,
  OVERLAP_PITCH,
  pitchOf,
  rightOf,
  type TextLine,
} from "../parts/text-lines.ts";
import { introduces, isMarker } from "../parts/wording.ts";
import {
  BLANK_LINE_PITCH,
  type Candidate,
  FULL_WIDTH,
  isListItem,
  isRuledOff,
  judge,
  MAX_ROW_PITCH,
  MAX_SIZE_RATIO,
  opensCaption,
} from "./candidate.ts";
import { opensTable } from "./stacked-tables.ts";

/** How many lines in a row may run across the columns: section titles, long labels, spanning cells. */
const MAX_CROSSING_LINES = 3;
/** How many lines in a row may have one phrase only: the tail of a long cell. */
const MAX_LONE_LINES = 15;

/** Running text from the left edge to the last column. */
function isSentence({ phrases }: TextLine, columns: Column[]): boolean {
  const phrase = phrases.at(-1)!;
  const first = columns[0]!;
  const last = columns.at(-1)!;
  const isWide = phrase.right - phrase.left > FULL_WIDTH * (last.right - first.left);
  const isAlone = phrases.slice(0, -1).every(({ text }) => isMarker(text));
  return isAlone && phrases[0]!.left < first.right && isWide && phrase.right > last.left && isProse(phrase);
}

/** In a list of tables, a row starts as a caption does. */
const fillsColumns = ({ phrases }: TextLine, columns: Column[]): boolean =>
  phrases.length >= columns.length && linesUp(phrases.at(-1)!, columns.at(-1)!);

/** A total with no label. A page number stands further off. */
const isLoneNumber = (line: TextLine, above: TextLine, columns: Column[]): boolean =>
  isNumber(line.phrases[0]!) && pitchOf(above, line) < BLANK_LINE_PITCH && rightOf(line) > columns.at(-1)!.left;

/** Cells of unequal height that are centred in one row overlap, and share no baseline. */
function sharesRow(line: TextLine, previous: TextLine, columns: Column[]): boolean {
  if (pitchOf(previous, line) >= OVERLAP_PITCH || line.phrases.some((phrase) => bridges(columns, phrase))) return false;
  if (line.phrases.length > 1) return holdsNumbers(previous);
  // A lone word may be the label of a chart. That of a row is drawn with the cell beside it.
  const isLabel = (each: TextLine): boolean => leftOf(each) < columns[0]!.right;
  const isDrawnWith = Math.abs(line.phrases[0]!.order - previous.phrases[0]!.order) <= MAX_ORDER_STEP;
  return previous.phrases.length === 1 && isDrawnWith && isLabel(line) !== isLabel(previous);
}

/** Takes in rows in one direction, with the lines between them. */
export function growBody(candidate: Candidate, step: 1 | -1): void {
  const { lines, free, columns } = candidate;
  const edge = step > 0 ? "end" : "start";
  const { size } = lines[candidate[edge]]!;
  let crossing = 0;
  for (
    let index = candidate[edge] + step;
    free[index] && Math.abs(index - candidate[edge]) <= MAX_LONE_LINES;
    index += step
  ) {
    const line = lines[index]!;
    const previous = lines[index - step]!;
    const lastRow = lines[candidate[edge]]!;
    const lower = Math.max(index, index - step);
    const pitch = pitchOf(previous, line);
    if (pitch > MAX_ROW_PITCH || line.size > MAX_SIZE_RATIO * size || opensTable(lines, lower, candidate.horizontals))
      return;

    const kind = sharesRow(line, previous, columns) ? "row" : judge(line, columns);
    if (opensCaption(line, columns) && !fillsColumns(line, columns)) return;
    if (line.phrases.length === 1 && leftOf(line) < columns[0]!.right && introduces(line.phrases[0]!.text)) return;
    if (kind !== "row" && isListItem(line) && holdsNumbers(lastRow)) return;
    if (kind === "crossing" && (++crossing > MAX_CROSSING_LINES || isSentence(line, columns))) return;
    const isTotal = kind === "lone" && index === candidate.end + 1 && isLoneNumber(line, previous, columns);
    if (kind !== "row" && !isTotal) continue;

    const numbersGoOn = holdsNumbers(line) && holdsNumbers(lastRow);
    if (crossing > 0 && Math.abs(index - candidate[edge]) > 2 && !numbersGoOn) return;
    const isPastEnd = step > 0 && pitch > BLANK_LINE_PITCH && holdsNumbers(lastRow) && !holdsNumbers(line);
    if (isPastEnd && 2 * line.phrases.length <= columns.length && isRuledOff(candidate, candidate.end)) return;
    for (const phrase of line.phrases) addToColumns(columns, phrase);
    if (columns.length > MAX_COLUMNS) return;
    candidate[edge] = index;
    crossing = 0;
  }
}
