import { overlap } from "./statistics.ts";
import { plain } from "./text.ts";

export interface Cell {
  row: number;
  col: number;
  endRow: number;
  endCol: number;
  text: string;
}

type WrittenCell = { text: string; rows?: number; cols?: number };

function place(table: WrittenCell[][]): Cell[] {
  const taken = new Set<string>();
  return table.flatMap((cells, row) => {
    let col = 0;
    return cells.map(({ text, rows = 1, cols = 1 }) => {
      while (taken.has(`${row},${col}`)) col++;
      for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) taken.add(`${row + r},${col + c}`);
      return { row, col, endRow: row + rows - 1, endCol: col + cols - 1, text };
    });
  });
}

const span = (attributes: string, name: string): number => Number(attributes.match(`${name}="?(\\d+)`)?.[1] ?? 1);

const htmlRow = (row: string): WrittenCell[] =>
  [...row.matchAll(/<t[dh]\b([^>]*)>(.*?)<\/t[dh]>/gs)].map(([, attributes = "", text = ""]) => ({
    text,
    rows: span(attributes, "rowspan"),
    cols: span(attributes, "colspan"),
  }));

const pipeRow = (line: string): WrittenCell[] =>
  line
    .trim()
    .slice(1, -1)
    .split(/(?<!\\)\|/)
    .map((text) => ({ text }));

/** The pipe tables and HTML tables in some Markdown. */
export function parseTables(markdown: string): Cell[][] {
  const html = [...markdown.matchAll(/<table.*?<\/table>/gs)].map(([table]) =>
    table.split(/<tr\b/).slice(1).map(htmlRow),
  );
  const pipes = [...markdown.matchAll(/(?:^\|.*\|[ \t]*(?:\n|$))+/gm)].map(([table]) =>
    table
      .trim()
      .split("\n")
      .filter((line) => !/^(\|\s*:?-{2,}:?\s*)+\|\s*$/.test(line))
      .map(pipeRow),
  );
  return [...html, ...pipes].map(place);
}

const DIRECTIONS = [
  ["row", "endRow", "col", "endCol"],
  ["col", "endCol", "row", "endRow"],
] as const;

/** ICDAR 2013's measure: each filled cell paired with its nearest filled neighbours to the right and below. */
function adjacencies(cells: Cell[]): string[] {
  const filled = cells
    .map((cell) => ({
      ...cell,
      text: plain(cell.text)
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, ""),
    }))
    .filter((cell) => cell.text);
  return DIRECTIONS.flatMap(([from, to, along, end]) =>
    filled.flatMap((cell) => {
      const neighbours = new Set<Cell>();
      for (let line = cell[from]; line <= cell[to]; line++) {
        const after = filled.filter((other) => other[from] <= line && line <= other[to] && other[along] > cell[end]);
        if (after.length > 0) neighbours.add(after.reduce((a, b) => (b[along] < a[along] ? b : a)));
      }
      return [...neighbours].map((other) => `${cell.text} ${along} ${other.text}`);
    }),
  );
}

/** F1 of the adjacencies in some Markdown. `truth` is JSON that lists the `cells` of each table. */
export function tableScore(truth: string, markdown: string, simplify = (text: string): string => text): number {
  const expected: { cells: Cell[] }[] = JSON.parse(truth);
  const found = parseTables(markdown).map((cells) => cells.map((cell) => ({ ...cell, text: simplify(cell.text) })));
  return overlap(
    expected.flatMap(({ cells }) => adjacencies(cells)),
    found.flatMap(adjacencies),
  ).f1;
}
