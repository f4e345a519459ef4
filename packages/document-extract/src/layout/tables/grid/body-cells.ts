import { MOST, share } from "../../statistics.ts";
import type { Column } from "../parts/columns.ts";
import { isBold } from "../parts/phrases.ts";
import { isValue } from "../parts/wording.ts";
import { type Cell, cellOf, emptySlots, type PlacedLine, textOf } from "./entries.ts";

/** In ems: how far from the middle of its rows a label that spans them may be. */
const CENTRING = 0.7;
const MAX_WRAP_PITCH = 1.5;
/** How many other labels may be drawn between one and the first of its rows. */
const MAX_LEAD = 4;
/** In ems: how far from the middle of the table a centred title may be. */
const TITLE_CENTRING = 1.2;

function cellsOfRow(row: PlacedLine[], top: number): Cell[] {
  const cells: Cell[] = [];
  const entries =
    row.length === 1 ? row[0]!.entries : row.flatMap((line) => line.entries).sort((a, b) => a.first - b.first);
  for (const entry of entries) {
    const last = cells.at(-1);
    // A long line of one cell may run on under the next, which has its own text on another line.
    if (last && entry.first <= last.last && entry.first > last.first && isValue(textOf(entry)))
      last.last = entry.first - 1;
    if (last && entry.first <= last.last) {
      for (const phrase of entry.phrases) last.phrases.push(phrase);
      last.last = Math.max(last.last, entry.last);
    } else cells.push(cellOf(entry, top));
  }
  return cells;
}

/**
 * The title of a section spans the table if it is centred on it, or ruled off among rows that are not. One that merely
 * runs on past the labels needs no span.
 */
function placeTitle(title: Cell, isRuledOff: boolean, columns: Column[]): void {
  const { left, size } = title.phrases[0]!;
  const right = title.phrases.at(-1)!.right;
  const offCentre = Math.abs(left + right - columns[0]!.left - columns.at(-1)!.right) / 2;
  const isCentred = offCentre < TITLE_CENTRING * size && left - columns[0]!.left > size;
  const isSetOff = isRuledOff || isBold(title.phrases[0]!) || title.last > title.first;
  if (!isValue(textOf(title)) && (isCentred ? isSetOff : isRuledOff && title.first === 0 && columns.length > 2)) {
    title.first = 0;
    title.last = columns.length - 1;
  } else if (title.first === 0) title.last = 0;
}

/** The place in drawing order of the first of a line's cells after `column`. */
const drawnAfter = ({ entries }: PlacedLine, column: number): number =>
  entries.find(({ first }) => first > column)?.phrases[0]!.order ?? Infinity;

/** The stretches of rows that one cell of this column may span. `opens` tells where a label starts a new one. */
function unparted(rows: PlacedLine[][], column: number, opens: (row: PlacedLine[]) => boolean): [number, number][] {
  const stretches: [number, number][] = [];
  for (const [index, row] of rows.entries()) {
    const open = stretches.at(-1);
    if (open && !row[0]!.ruledAbove[column] && !opens(row)) open[1] = index;
    else stretches.push([index, index]);
  }
  return stretches.filter(([top, bottom]) => bottom > top);
}

/** Whether the cells that a column has in some rows are one cell that spans them. */
function spansRows(cells: Cell[], rows: PlacedLine[][], ruled: boolean): boolean {
  const first = cells[0]!;
  if (cells.some((cell) => cell.first !== first.first || cell.last !== first.last)) return false;
  const phrases = cells.flatMap((cell) => cell.phrases);
  const isOneText =
    cells.length === 1 ||
    (phrases.every(
      ({ baseline, size }, index) => index === 0 || baseline - phrases[index - 1]!.baseline < MAX_WRAP_PITCH * size,
    ) &&
      cells.filter((cell) => isValue(textOf(cell))).length < 2 &&
      (cells.length < rows.length || rows.length === 2));
  if (!isOneText) return false;
  if (ruled && rows.slice(1).every((row) => row[0]!.ruledAbove.includes(true))) return true;

  // With no rules to show it, a label spans the rows on which it is centred, if it was drawn with the first of them.
  const [opening, closing] = [rows[0]![0]!, rows.at(-1)!.at(-1)!];
  const [top, bottom] = [phrases[0]!, phrases.at(-1)!];
  const lead = drawnAfter(opening, first.last) - bottom.order;
  const offCentre = Math.abs(top.baseline + bottom.baseline - opening.baseline - closing.baseline) / 2;
  return top.baseline > opening.baseline && lead > 0 && lead <= MAX_LEAD && offCentre < CENTRING * top.size;
}

/** The cells of the body, with rows counted from `firstRow`. */
export function bodyCells(
  rows: PlacedLine[][],
  tall: Cell[],
  columns: Column[],
  firstRow: number,
  ruled: boolean,
): Cell[] {
  const columnCount = columns.length;
  const isRuled = rows.map(([line]) => line!.ruledAbove.every(Boolean) && line!.rules.some(({ shaded }) => !shaded));
  const fewAreRuled = share(isRuled, Boolean) < MOST;
  const grid = rows.map(() => emptySlots(columnCount));
  const placed = new Set(tall.map((cell) => ({ ...cell, top: firstRow + cell.top, bottom: firstRow + cell.bottom })));
  for (const cell of placed)
    for (let row = cell.top; row <= cell.bottom; row++) grid[row - firstRow]!.fill(cell, cell.first, cell.last + 1);
  for (const [index, row] of rows.entries()) {
    const slots = grid[index]!;
    const cells = cellsOfRow(row, firstRow + index);
    if (cells.length === 1 && !slots.some(Boolean))
      placeTitle(cells[0]!, fewAreRuled && isRuled[index]! && isRuled[index + 1] === true, columns);
    for (const cell of cells) slots.fill(cell, cell.first, cell.last + 1);
  }
  const labelOrders = new Set(grid.map(([label]) => label?.phrases.at(-1)!.order));
  // The whole row was drawn straight after a label, which may stand lower down.
  const opensGroup = (row: PlacedLine[]): boolean => {
    const orders = row.flatMap(({ entries }) =>
      entries.flatMap(({ first, phrases }) => (first > 0 ? phrases.map(({ order }) => order) : [])),
    );
    return labelOrders.has(Math.min(...orders) - 1) && Math.max(...orders) - Math.min(...orders) < orders.length;
  };
  for (let column = 0; column < columnCount; column++) {
    for (const [top, bottom] of unparted(rows, column, column === 0 && !ruled ? opensGroup : () => false)) {
      const slots = grid.slice(top, bottom + 1);
      const cells = slots.map((row) => row[column]).filter((cell) => cell !== undefined);
      const [cell] = cells;
      if (cell?.first !== column || placed.has(cell) || !spansRows(cells, rows.slice(top, bottom + 1), ruled)) continue;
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
