import type { Figures } from "./suites/suite.ts";

const format = (value: number | undefined): string =>
  value === undefined
    ? ""
    : value >= 100
      ? Math.round(value).toLocaleString("en")
      : String(Number(value.toPrecision(3)));

/** A Markdown table with a column for each key of `columns`. */
export function tableOf(corner: string, columns: Record<string, Figures>, firstRows: string[] = []): string {
  const all = Object.values(columns);
  const names = [...new Set([...firstRows, ...all.flatMap(Object.keys)])];
  const head = [corner, ...Object.keys(columns)];
  const body = names.map((name) => [name, ...all.map((figures) => format(figures[name]))]);
  const widths = head.map((_, column) => Math.max(4, ...[head, ...body].map((row) => row[column]!.length)));
  const divider = widths.map((width, column) => (column ? ":" : "").padStart(width, "-"));
  const pad = (cell: string, column: number): string =>
    column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!);
  return [head, divider, ...body].map((row) => `| ${row.map(pad).join(" | ")} |\n`).join("");
}
