import type { Span } from "../blocks.ts";
import type { Table } from "./join-tables.ts";

/** An amount with its signs. A spreadsheet can make nothing of it but a number, or text. */
const AMOUNT = /^[-+]?\(?\p{Sc}?\(?[-+]?[.,]?\d[\d.,' ]*(?:e[-+]?\d+)?\)?%?\)?$/iu;
/** The characters with which a spreadsheet starts a formula, and their wide forms. */
const FORMULA_START = /^[=+\-@＝＋－＠]/;
const LEADER = / ?\.{3,}$/;

/** A raised digit would otherwise read as one more digit of its number. */
const spanText = ({ text, script }: Span): string => (script === "super" && /^[-−+]?\d/.test(text) ? `^${text}` : text);

function cellValue(spans: Span[]): string {
  const text = spans.map(spanText).join("").trim();
  const signed = text.replace(/^[−–-] ?/, "-");
  if (AMOUNT.test(signed)) return signed;
  return text.replace(LEADER, "") || text;
}

/**
 * The table as a rectangle of texts. A label that spans rows, or a heading that spans columns, is in each place that it
 * covers. A number is only in the first, so that sums stay right.
 */
export function tableValues({ rows, headerRows }: Table): string[][] {
  const values = rows.map((): string[] => []);
  for (const [top, { cells }] of rows.entries()) {
    let first = 0;
    for (const { spans, rowSpan, columnSpan } of cells) {
      while (values[top]![first] !== undefined) first++;
      const value = cellValue(spans);
      const inHeader = top < headerRows;
      for (let down = 0; down < rowSpan; down++) {
        for (let across = 0; across < columnSpan; across++) {
          const shows = inHeader ? down === 0 : across === 0 && (down === 0 || !AMOUNT.test(value));
          values[top + down]![first + across] = shows ? value : "";
        }
      }
    }
  }
  return values;
}

function csvField(value: string): string {
  const isFormula = value.length > 1 && FORMULA_START.test(value) && !AMOUNT.test(value);
  const text = isFormula ? `'${value}` : value;
  // Some spreadsheets part fields at semicolons or tabs too.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180 CSV. Text that begins like a formula gets an apostrophe before it, so that a spreadsheet does not run it. */
export const tableCsv = (table: Table): string =>
  tableValues(table)
    .map((row) => `${row.map(csvField).join(",")}\r\n`)
    .join("");
