import type { TableBlock, TableCell } from "../blocks.ts";
import { withoutBars } from "./formulas.ts";
import { inlineHtml, inlineMarkdown } from "./inline.ts";

/** A table's Markdown in parts, so that any of its rows can be written under its header. */
export interface TableLines {
  opening: string[];
  /** One for each row. */
  rows: string[];
  closing: string[];
}

function pipeTable({ rows, headerRows }: TableBlock, repeated: number): TableLines {
  const lines = rows.map((row) => {
    const cells = row.map((cell) =>
      inlineMarkdown(cell.spans.map(withoutBars), { emphasis: false }).replaceAll("|", "\\|"),
    );
    return `| ${cells.join(" | ")} |`;
  });
  const columns = rows[0]?.length ?? 0;
  // Markdown makes the first row a header, so a table that has none gets an empty one.
  const first = headerRows === 0 ? `|${"  |".repeat(columns)}` : lines[0]!;
  const opening = [first, `|${" --- |".repeat(columns)}`, ...lines.slice(1, repeated)];
  return { opening, rows: lines.slice(repeated), closing: [] };
}

function htmlCell({ spans, rowSpan, columnSpan }: TableCell, tag: string): string {
  const attributes = (rowSpan > 1 ? ` rowspan="${rowSpan}"` : "") + (columnSpan > 1 ? ` colspan="${columnSpan}"` : "");
  return `<${tag}${attributes}>${inlineHtml(spans)}</${tag}>`;
}

function htmlTable({ rows, headerRows }: TableBlock, repeated: number): TableLines {
  const lines = rows.map((row, index) => {
    const tag = index < headerRows ? "th" : "td";
    return `<tr>${row.map((cell) => htmlCell(cell, tag)).join("")}</tr>`;
  });
  return { opening: ["<table>", ...lines.slice(0, repeated)], rows: lines.slice(repeated), closing: ["</table>"] };
}

/** A pipe table, or HTML where cells span rows or columns. A header that spans into the body stays among the rows. */
export function tableLines(table: TableBlock): TableLines {
  const { rows, headerRows } = table;
  const spansBody = rows.slice(0, headerRows).some((row, at) => row.some((cell) => at + cell.rowSpan > headerRows));
  const hasSpans = rows.some((row) => row.some((cell) => cell.rowSpan > 1 || cell.columnSpan > 1));
  return (hasSpans ? htmlTable : pipeTable)(table, spansBody ? 0 : headerRows);
}

export const joinTableLines = ({ opening, rows, closing }: TableLines): string =>
  opening.concat(rows, closing).join("\n");
