import { type Block, blockText, type TableBlock, type TableCell, textOf } from "../../blocks.ts";
import { widthOf } from "../../geometry.ts";
import { MOST, share } from "../statistics.ts";
import { isValue, isYear } from "./parts/wording.ts";

type Row = TableCell[];

/** The share by which the widths may differ: an unruled table is only as wide as its text on that page. */
const WIDTH_TOLERANCE = 0.15;
/** A line that may stand between the parts of a table: "Table 3 (continued)", "Continued overleaf". */
const CONTINUATION_NOTE = /^(?=.{0,120}$).*\bcont(?:inued|['’]?d)\b/i;

const cellText = ({ spans }: TableCell): string => textOf(spans);
const rowsText = (rows: Row[]): string => rows.flat().map(cellText).join("");
const columnCount = ({ rows }: TableBlock): number => rows[0]!.reduce((sum, cell) => sum + cell.columnSpan, 0);
const isBoldRow = (row: Row): boolean =>
  row.every(({ spans }) => spans.every(({ bold, text }) => bold || !text.trim()));
const isAside = (block: Block): boolean =>
  block.type === "footnote" || (block.type !== "table" && CONTINUATION_NOTE.test(blockText(block)));

/** For each column, whether it holds numbers. Undefined where it holds nothing. */
function columnKinds(rows: Row[], count: number): (boolean | undefined)[] {
  const whole = rows.filter((row) => row.length === count);
  return Array.from({ length: count }, (_, column) => {
    const texts = whole.map((row) => cellText(row[column]!)).filter(Boolean);
    return texts.length > 0 ? share(texts, isValue) > MOST : undefined;
  });
}

/** Which column of `previous` each column of `next` stands under. Undefined unless each has one of its own. */
function matchColumns(previous: TableBlock, next: TableBlock): number[] | undefined {
  const [upper, lower] = [previous, next].map((table) => {
    const count = columnCount(table);
    return table.rows.findLast((row) => row.length === count)?.flatMap(({ box }) => box ?? []);
  });
  if (!upper || !lower) return undefined;
  const matches = lower.map((box) =>
    upper.findIndex(
      (other) =>
        Math.min(box.right, other.right) - Math.max(box.left, other.left) >
        MOST * Math.min(widthOf(box), widthOf(other)),
    ),
  );
  return matches.every((match, index) => match > (matches[index - 1] ?? -1)) ? matches : undefined;
}

/** The rows of `next` in the columns of `previous`. A column that is empty all down the page is put back. */
function inColumnsOf(previous: TableBlock, next: TableBlock): Row[] | undefined {
  const count = columnCount(previous);
  const matches = matchColumns(previous, next);
  const asWide = Math.abs(widthOf(previous.box) - widthOf(next.box)) <= WIDTH_TOLERANCE * widthOf(previous.box);
  if (count === columnCount(next)) return asWide || matches ? next.rows : undefined;
  if (!matches || 2 * matches.length <= count || next.rows.some((row) => row.length !== matches.length))
    return undefined;
  return next.rows.map((row) =>
    Array.from(
      { length: count },
      (_, column) => row[matches.indexOf(column)] ?? { spans: [], rowSpan: 1, columnSpan: 1 },
    ),
  );
}

function asContinuation(previous: TableBlock, next: TableBlock): TableBlock | undefined {
  const rows = inColumnsOf(previous, next);
  if (!rows) return undefined;
  const header = previous.rows.slice(0, previous.headerRows);
  const count = columnCount(previous);
  const kinds = columnKinds(previous.rows.slice(header.length), count);
  const fits = (some: Row[]): boolean =>
    columnKinds(some, count).every((kind, column) => kind === undefined || (kinds[column] ?? kind) === kind);
  if (header.length > 0 && rowsText(rows.slice(0, header.length)) === rowsText(header)) {
    return { ...next, rows, headerRows: header.length, continued: true };
  }
  if (!fits(rows.slice(next.headerRows))) return undefined;

  // Any first row of words passes for a header. It is data unless something sets it apart from the data.
  const headings = new Set(header.flat().map(cellText).filter(Boolean));
  const isData = (row: Row): boolean => {
    const [, ...values] = row.map(cellText);
    if (row.some((cell) => headings.has(cellText(cell)))) return false;
    return !values.some(Boolean) || (row.length === count && !isBoldRow(row) && fits([row]) && !values.every(isYear));
  };
  if (!rows.slice(0, next.headerRows).every(isData)) return undefined;
  const repeated = header.map((row) => row.map(({ spans, rowSpan, columnSpan }) => ({ spans, rowSpan, columnSpan })));
  return { ...next, rows: [...repeated, ...rows], headerRows: header.length, continued: true };
}

/**
 * Marks the table that opens a page if it goes on with the one that ends the page before. Where the page does not
 * repeat the header, the table gets a copy, so that its page can be read alone.
 */
export function continueTable(before: Block[], blocks: Block[]): Block[] {
  const previous = before.findLast((block) => !isAside(block));
  if (previous?.type !== "table") return blocks;
  const index = blocks.findIndex((block) => !isAside(block));
  const next = blocks[index];
  const continuation = next?.type === "table" && asContinuation(previous, next);
  return continuation ? blocks.with(index, continuation) : blocks;
}
