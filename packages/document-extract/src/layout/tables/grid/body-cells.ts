import { isValue } from "../parts/wording.ts";
import { type Cell, cellOf, emptySlots, type PlacedLine, textOf } from "./entries.ts";

/** In ems: how far from the middle of its rows a label that spans them may be. */
const CENTRING = 0.7;

function cellsOfRow(row: PlacedLine[], top: number): Cell[] {
  const cells: Cell[] = [];
  const entries =
    row.length === 1 ? row[0]!.entries : row.flatMap((line) => line.entries).sort((a, b) => a.first - b.first);
  for (const entry of entries) {
    const last = cells.at(-1);
    if (last && entry.first <= last.last) {
      for (const phrase of entry.phrases) last.phrases.push(phrase);
      last.last = Math.max(last.last, entry.last);
    } else cells.push(cellOf(entry, top));
  }
  // A section title that merely runs on past the labels needs no span.
  if (cells.length === 1 && cells[0]!.first === 0) cells[0]!.last = 0;
  return cells;
}

/** The stretches of rows that no rule parts in this column. */
function unparted(rows: PlacedLine[][], column: number): [number, number][] {
  const stretches: [number, number][] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    const open = stretches.at(-1);
    if (open && !row[0]!.ruledAbove[column]) open[1] = index;
    else stretches.push([index, index]);
  }
  return stretches.filter(([top, bottom]) => bottom > top);
}

/** Whether the cells that a column has in some rows are one cell that spans them. */
function spansRows(cells: Cell[], rows: PlacedLine[][], ruled: boolean): boolean {
  const first = cells[0]!;
  const last = cells.at(-1)!;
  if (cells.some((cell) => cell.first !== first.first || cell.last !== first.last)) return false;
  if (ruled && rows.slice(1).every((row) => row[0]!.ruledAbove.includes(true))) {
    if (cells.length === 1) return true;
    const phrases = cells.flatMap((cell) => cell.phrases);
    const wrapped = phrases.every(
      (phrase, index) => index === 0 || phrase.baseline - phrases[index - 1]!.baseline < 1.5 * phrase.size,
    );
    return (
      wrapped &&
      cells.filter((cell) => isValue(textOf(cell))).length < 2 &&
      (cells.length < rows.length || rows.length === 2)
    );
  }
  if (cells.length > 1 || first.first > 0 || first.phrases[0]!.baseline <= rows[0]![0]!.baseline) return false;
  if (first.phrases[0]!.order > rows[0]![0]!.phrases[0]!.order) return false;
  const middle = (first.phrases[0]!.baseline + last.phrases.at(-1)!.baseline) / 2;
  return (
    Math.abs(middle - (rows[0]![0]!.baseline + rows.at(-1)!.at(-1)!.baseline) / 2) < CENTRING * first.phrases[0]!.size
  );
}

/** The cells of the body, with rows counted from `firstRow`. */
export function bodyCells(rows: PlacedLine[][], columnCount: number, firstRow: number, ruled: boolean): Cell[] {
  const grid = rows.map((row, index) => {
    const slots = emptySlots(columnCount);
    for (const cell of cellsOfRow(row, firstRow + index)) slots.fill(cell, cell.first, cell.last + 1);
    return slots;
  });
  for (let column = 0; column < columnCount; column++) {
    for (const [top, bottom] of unparted(rows, column)) {
      const slots = grid.slice(top, bottom + 1);
      const cells = slots.map((row) => row[column]).filter((cell) => cell !== undefined);
      const [cell] = cells;
      if (cell?.first !== column || !spansRows(cells, rows.slice(top, bottom + 1), ruled)) continue;
      const own = new Set<Cell | undefined>([...cells, undefined]);
      if (slots.some((row) => row.slice(cell.first, cell.last + 1).some((other) => !own.has(other)))) continue;
      const merged = {
        ...cell,
        phrases: cells.flatMap(({ phrases }) => phrases),
        top: firstRow + top,
        bottom: firstRow + bottom,
      };
      for (const row of slots) row.fill(merged, cell.first, cell.last + 1);
    }
  }
  const cells: Cell[] = [];
  for (let index = 0; index < grid.length; index++) {
    const row = grid[index]!;
    for (const [column, cell] of row.entries())
      if (cell?.first === column && cell.top === firstRow + index) cells.push(cell);
  }
  return cells;
}
