import type { TableBlock, TableCell } from "../../blocks.ts";
import { MOST, share } from "../statistics.ts";
import { isValue, isYear } from "./parts/wording.ts";

/** The share by which the widths may differ: an unruled table is only as wide as its text on that page. */
const WIDTH_TOLERANCE = 0.15;

const textOf = ({ spans }: TableCell): string => spans.map(({ text }) => text).join("");
const columnCount = ({ rows }: TableBlock): number => rows[0]?.reduce((sum, cell) => sum + cell.columnSpan, 0) ?? 0;
const widthOf = ({ box }: TableBlock): number => box.right - box.left;
const isBoldRow = (row: TableCell[]): boolean =>
  row.every(({ spans }) => spans.every(({ bold, text }) => bold || !text.trim()));

/** For each column, whether it holds numbers. Undefined where it holds nothing. */
function columnKinds(rows: TableCell[][], count: number): (boolean | undefined)[] {
  const whole = rows.filter((row) => row.length === count);
  return Array.from({ length: count }, (_, column) => {
    const texts = whole.map((row) => textOf(row[column]!)).filter(Boolean);
    return texts.length > 0 ? share(texts, isValue) > MOST : undefined;
  });
}

/**
 * Takes the table that ends one page and the table that opens the next. If the second continues the first and has no
 * header of its own, returns it under the first's header, so that its page can be read alone.
 */
export function continueTable(previous: TableBlock, next: TableBlock): TableBlock | undefined {
  const count = columnCount(previous);
  if (previous.headerRows === 0 || count !== columnCount(next)) return undefined;
  if (Math.abs(widthOf(previous) - widthOf(next)) > WIDTH_TOLERANCE * widthOf(previous)) return undefined;

  const header = previous.rows.slice(0, previous.headerRows);
  const kinds = columnKinds(previous.rows.slice(previous.headerRows), count);
  const fits = (rows: TableCell[][]): boolean =>
    columnKinds(rows, count).every((kind, column) => kind === undefined || (kinds[column] ?? kind) === kind);
  if (!fits(next.rows.slice(next.headerRows))) return undefined;

  // Any first row of words passes for a header. It is data if it looks like the data and unlike the real header.
  const first = next.rows[0]!;
  const headings = new Set(header.flat().map(textOf));
  const repeats = first.some((cell) => textOf(cell) !== "" && headings.has(textOf(cell)));
  const isLabel = first.slice(1).every((cell) => cell.spans.length === 0);
  const isData =
    isLabel ||
    (!isBoldRow(first) &&
      fits([first]) &&
      (isBoldRow(header[0]!) || kinds.includes(true)) &&
      !first.slice(1).map(textOf).some(isYear));
  if (next.headerRows > 1 || (next.headerRows === 1 && (repeats || !isData))) return undefined;
  return { ...next, rows: [...header, ...next.rows], headerRows: header.length };
}
