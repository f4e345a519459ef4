import { bridges, type Column, cutAtGaps, spanned } from "../parts/columns.ts";
import { isProse } from "../parts/phrases.ts";
import { rulesBetween } from "../parts/region.ts";
import { coverage, type Ruling } from "../parts/rulings.ts";
import { holdsNumbers, type TextLine } from "../parts/text-lines.ts";
import { isCaption, isMarker } from "../parts/wording.ts";

/** Lines `start` to `end` of a page column, both included, and the columns that they have so far. */
export interface Candidate {
  lines: TextLine[];
  /** Which lines no other candidate has taken. */
  free: boolean[];
  horizontals: Ruling[];
  start: number;
  end: number;
  columns: Column[];
}

// From baseline to baseline, in ems.
export const MAX_ROW_PITCH = 4.2;
export const MAX_HEADER_PITCH = 2.8;
/** Further than this, a blank line lies between. */
export const BLANK_LINE_PITCH = 2;

/** Larger type than this is a heading. */
export const MAX_SIZE_RATIO = 1.35;
export const HEADER_REACH = 10;
export const FULL_WIDTH = 0.8;

/** A line of a cell may start with the same words, but it is flush with its column. */
export function opensCaption({ phrases }: TextLine, columns: Column[]): boolean {
  const { text, left, size } = phrases[0]!;
  return isCaption(text) && !columns.some((column, index) => index > 0 && Math.abs(column.left - left) < size / 2);
}

export const isListItem = ({ phrases }: TextLine): boolean =>
  phrases.length === 2 && isMarker(phrases[0]!.text) && isProse(phrases[1]!);

/** Whether a rule runs across the candidate under the line at `upper`. */
export function isRuledOff({ lines, horizontals, columns }: Candidate, upper: number): boolean {
  const above = lines[upper];
  const below = lines[upper + 1];
  if (!above || !below) return false;
  return coverage(rulesBetween(horizontals, above, below), columns[0]!.left, columns.at(-1)!.right) > FULL_WIDTH;
}

/** A row fills several columns and mostly keeps to them. A lone line keeps to one. */
export function judge(line: TextLine, columns: Column[]): "row" | "lone" | "crossing" {
  let { phrases } = line;
  const crosses = phrases.some((phrase) => bridges(columns, phrase));
  if (phrases.length === 1) return crosses ? "crossing" : "lone";
  if (crosses) phrases = phrases.flatMap((phrase) => cutAtGaps(phrase, columns));
  const ranges = phrases.map((phrase) => spanned(columns, phrase));
  const spanning = ranges.filter(({ first, last }) => last > first).length;
  const kept = new Set(ranges.filter(({ first, last }) => last === first).map(({ first }) => first)).size;
  if (kept === 0) return "crossing";
  if (spanning > 0) return kept >= (holdsNumbers(line) ? spanning : 2 * spanning) ? "row" : "crossing";
  if (kept > 1 || holdsNumbers(line)) return "row";
  return ranges.every(({ first, last }) => last < first || first > 0) && !isListItem(line) ? "row" : "lone";
}
