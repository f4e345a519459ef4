// How to tell labels and their values from two columns of text. Each test takes the rows on the two sides of a gutter.

import { VALUE_FONT } from "../runs/form-values.ts";
import { type Run, SAME_LINE } from "../runs/run.ts";
import { MOST, SOME, share } from "../statistics.ts";
import { type Pair, pairUp, type Row, textOf } from "./strips.ts";

// In ems.
const WIDEST_LABEL = 24;
const SAME_EDGE = 0.3;
const WIDEST_ANSWER = 14;

const SAME_SIZE = 0.05;
/** A value under its label takes no more lines than this, as an address may. */
const MOST_VALUE_LINES = 5;

/** A label is bolder than its value, smaller, or of another colour. */
const isSetApart = (label: Run, value: Run): boolean =>
  label.bold === value.bold ? label.color !== value.color || label.size < (1 - SAME_SIZE) * value.size : label.bold;

/** A few words, with no number among them and no block before them. */
const mayLabel = (row: Row): boolean =>
  row.first.runs.length > 0 && row.right - row.left <= WIDEST_LABEL * row.first.size && /^\p{L}\D+$/u.test(textOf(row));

/** A numbered item of a list. A date such as `3. Mai 2024` has more numbers. */
export const isItem = (row: Row): boolean => /^\(?\d{1,2}[.)] \D+$/.test(textOf(row));

/** Whether a row labels the one that is beside or under it, which is set differently or starts with a number. */
function labels(label: Row, value: Row): boolean {
  const [given] = value.first.runs;
  if (!given || !mayLabel(label)) return false;
  if (textOf(label).endsWith(":") || isSetApart(label.first.runs[0]!, given)) return true;
  return /^\S*\d/.test(given.text) && !isItem(value);
}

/** The rows that are labels with their values under them. There are none unless that is all that the rows hold. */
export function labelsOverValues(rows: Row[]): Row[] {
  const found: Row[] = [];
  let valueLines = MOST_VALUE_LINES;
  for (let index = 0; index < rows.length; index++) {
    const [row, next] = [rows[index]!, rows[index + 1]];
    if (next && labels(row, next) && !(found[0] && isSetApart(found[0].first.runs[0]!, row.first.runs[0]!))) {
      found.push(row);
      valueLines = 1;
      index++;
    } else if (++valueLines > MOST_VALUE_LINES) return [];
  }
  return found;
}

/** Each side is labels with their values under them, as in the head of a ticket. A table's header has more under it. */
export function areStackedFields(left: Row[], right: Row[], em: number): boolean {
  const [before, after] = [labelsOverValues(left), labelsOverValues(right)];
  const isTight = 2 * before.length === left.length || 2 * after.length === right.length;
  return isTight && pairUp(before, after, em).length > 0;
}

/** Labels, with their values beside them. */
export function areFields(left: Row[], right: Row[], em: number): boolean {
  const pairs = pairUp(left, right, em);
  const isFilledIn = ([label, value]: Pair): boolean =>
    value.last.runs[0]?.font === VALUE_FONT || /[:：]$/.test(label.last.runs.at(-1)?.text ?? "");
  if (pairs.filter(isFilledIn).length > Math.min(left.length, right.length) / 2) return true;
  return (
    pairs.length === right.length && share(left, mayLabel) > MOST && share(pairs, (pair) => labels(...pair)) >= 0.5
  );
}

/** Dates or amounts at the right margin, each at the end of a line that has other lines under it, as in a CV. */
export function areDates(left: Row[], right: Row[], em: number): boolean {
  const [first, last] = [right[0]!, right.at(-1)!];
  if (right.some((row) => Math.abs(row.right - first.right) > SAME_EDGE * em)) return false;
  const between = left.filter(({ baseline }) => baseline > first.baseline + em / 2 && baseline < last.baseline);
  const dated = share(
    right,
    (row) => /\d{4}.|.\d{4}|\d[.,]\d\d/.test(textOf(row)) || (right.length > 1 && /\d/.test(textOf(row))),
  );
  return (
    dated > SOME &&
    (right.length === 1 || between.length >= right.length) &&
    pairUp(left, right, em).length === right.length
  );
}

/** Questions, with tick boxes beside them. */
export function areAnswers(left: Row[], right: Row[], em: number): boolean {
  const hasTick = (row: Row): boolean =>
    row.right - row.left < WIDEST_ANSWER * em && /\[[ x]\]|[☐☑☒]/.test(textOf(row));
  return (
    share(right, hasTick) > 0.5 &&
    share(left, hasTick) < SOME &&
    pairUp(left, right, em, SAME_LINE).length > right.length / 2
  );
}
