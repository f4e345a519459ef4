import type { TableBlock, TableCell } from "../blocks.ts";
import { withoutBars } from "./formulas.ts";
import { inlineHtml, inlineMarkdown } from "./inline.ts";

function pipeTable({ rows, headerRows }: TableBlock): string {
  const lines = rows.map((row) => {
    const cells = row.map((cell) =>
      inlineMarkdown(cell.spans.map(withoutBars), { emphasis: false }).replaceAll("|", "\\|"),
    );
    return `| ${cells.join(" | ")} |`;
  });
  const columns = rows[0]?.length ?? 0;
  // Markdown makes the first row a header, so a table that has none gets an empty one.
  if (headerRows === 0) lines.unshift(`|${"  |".repeat(columns)}`);
  lines.splice(1, 0, `|${" --- |".repeat(columns)}`);
  return lines.join("\n");
}

function htmlCell({ spans, rowSpan, columnSpan }: TableCell, tag: string): string {
  const attributes = (rowSpan > 1 ? ` rowspan="${rowSpan}"` : "") + (columnSpan > 1 ? ` colspan="${columnSpan}"` : "");
  return `<${tag}${attributes}>${inlineHtml(spans)}</${tag}>`;
}

function htmlTable({ rows, headerRows }: TableBlock): string {
  const lines = rows.map((row, index) => {
    const tag = index < headerRows ? "th" : "td";
    return `<tr>${row.map((cell) => htmlCell(cell, tag)).join("")}</tr>`;
  });
  return `<table>\n${lines.join("\n")}\n</table>`;
}

/** A pipe table, or HTML where cells span rows or columns. */
export function tableMarkdown(table: TableBlock): string {
  const hasSpans = table.rows.some((row) => row.some((cell) => cell.rowSpan > 1 || cell.columnSpan > 1));
  return hasSpans ? htmlTable(table) : pipeTable(table);
}
