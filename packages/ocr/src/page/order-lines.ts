import { boundsOf, grown, indexBoxes, overlapX, widthOf } from "../geometry.ts";
import type { OcrLine } from "../types.ts";
import { SAME_ROW, type WholeLine, wholeLines } from "./whole-lines.ts";

// In ems.
/** Between two paragraphs of a column. */
const WIDEST_BREAK = 6;
/** A narrower line is a label or a cell, which is read with its row and not with what is below it. */
const NARROWEST_PROSE = 8;
const FEWEST_COLUMN_LINES = 3;

function inRows(items: WholeLine[]): WholeLine[][] {
  const rows: WholeLine[][] = [];
  for (const item of items.toSorted((a, b) => a.bottom - b.bottom)) {
    const first = rows.at(-1)?.[0];
    if (first && item.bottom - first.bottom <= SAME_ROW * Math.min(first.size, item.size)) rows.at(-1)!.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** Lines that stand one under another, with no other beside either of them in the same width. */
function stacksOf(lines: WholeLine[]): WholeLine[][] {
  const near = indexBoxes(lines);
  const nextRow = (line: WholeLine, direction: 1 | -1): WholeLine[] => {
    const distance = (other: WholeLine): number => direction * (other.bottom - line.bottom);
    const others = near(grown(line, 0, WIDEST_BREAK * line.size)).filter(
      (other) => distance(other) > line.size / 2 && overlapX(line, other) > 0,
    );
    const nearest = Math.min(...others.map(distance));
    return others.filter((other) => distance(other) < nearest + line.size);
  };
  const below = (line: WholeLine): WholeLine | undefined => {
    const [next, ...others] = nextRow(line, 1);
    return next && others.length === 0 && nextRow(next, -1).every((above) => above === line) ? next : undefined;
  };
  const free = new Set(lines);
  return Array.from(free, (first) => {
    const stack: WholeLine[] = [];
    for (let line: WholeLine | undefined = first; line && free.delete(line); line = below(line)) stack.push(line);
    return stack;
  });
}

const isProse = (stack: WholeLine[]): boolean =>
  stack.filter((line) => widthOf(line) >= NARROWEST_PROSE * line.size).length >= stack.length / 3;

/** The order in which a typesetter would draw them: each column of prose to its end, and all else row by row. */
export function orderLines(lines: OcrLine[]): OcrLine[] {
  const whole = inRows(wholeLines(lines)).flat();
  const columns = stacksOf(whole)
    .filter(isProse)
    .map((stack) => ({ ...boundsOf(stack), stack }));
  const near = indexBoxes(columns);
  const byFirstLine = new Map(columns.map((column) => [column.stack[0]!, column]));
  // A column that starts lower than its neighbour on the right still comes first.
  const from = (line: WholeLine): WholeLine[] => {
    const column = byFirstLine.get(line);
    if (!column || column.stack.length < FEWEST_COLUMN_LINES) return column?.stack ?? [line];
    const top = { ...column, left: 0, bottom: column.top + WIDEST_BREAK * line.size };
    const before = near(top).filter((other) => other.right <= column.left && other.top >= column.top);
    return [...before.sort((a, b) => a.left - b.left), column].flatMap(({ stack }) => stack);
  };
  return [...new Set(whole.flatMap(from))].flatMap((line) => line.parts);
}
