import type { Run } from "../runs/run.ts";
import type { Row } from "./strips.ts";

/** In ems. */
const WIDEST_LABEL = 24;
const SAME_SIZE = 0.05;
/** A value under its label takes no more lines than this, as an address may. */
const MOST_VALUE_LINES = 5;

const textOf = ({ first, last }: Row): string =>
  (first === last ? first.runs : first.runs.concat(last.runs)).map(({ text }) => text).join(" ");

/** A label is bolder than its value, smaller, or of another colour. */
const isSetApart = (label: Run, value: Run): boolean =>
  label.bold === value.bold ? label.color !== value.color || label.size < (1 - SAME_SIZE) * value.size : label.bold;

/** A few words, with no number among them. */
export const mayLabel = (row: Row): boolean =>
  row.right - row.left <= WIDEST_LABEL * row.first.size && /^\p{L}\D+$/u.test(textOf(row));

/** Whether a row labels the one that is beside or under it, which is set differently or starts with a number. */
export function labels(label: Row, value: Row): boolean {
  const [given] = value.first.runs;
  if (!given || !mayLabel(label)) return false;
  return textOf(label).endsWith(":") || isSetApart(label.first.runs[0]!, given) || /^\S*\d/.test(given.text);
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
