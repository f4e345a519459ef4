import { type Column, linesUp, type Range } from "../parts/columns.ts";
import { isCovered, type Region, wallsOf } from "../parts/region.ts";
import { isValue } from "../parts/wording.ts";
import {
  type Cell,
  cellOf,
  type Entry,
  emptySlots,
  enclosureOf,
  overlaps,
  type PlacedLine,
  textOf,
} from "./entries.ts";
import { countHeadings } from "./header-lines.ts";

// In ems.
const CENTRING = 1.2;
const MAX_STACK_PITCH = 1.7;
/** The share of a rule's length by which the heading over it may be off its middle. */
const RULE_CENTRING = 0.2;

const middleOf = ({ phrases }: Entry): number => (phrases[0]!.left + phrases.at(-1)!.right) / 2;

/** The columns over which a rule runs, if it is directly under this heading and under no other. */
function underlinedRange(
  entry: Entry,
  [line, ...below]: PlacedLine[],
  region: Region,
  columns: Column[],
): Range | undefined {
  const x = middleOf(entry);
  const { left, size, baseline } = entry.phrases[0]!;
  for (const { rules, entries } of below) {
    const rule = rules.findLast(({ from, to }) => from < x && x < to);
    if (!rule) {
      if (entries.some((other) => overlaps(entry, other))) return undefined;
      continue;
    }
    const { from, to } = rule;
    if (line!.entries.some((other) => other !== entry && from < middleOf(other) && middleOf(other) < to))
      return undefined;
    const placed = Math.abs(x - (from + to) / 2) < RULE_CENTRING * (to - from) || left - from < size;
    const covered = columns.map((column) => isCovered(region, [rule], column));
    if (!placed || covered[0] || !covered.includes(true) || rule.at - baseline > 2 * size) return undefined;
    return { first: covered.indexOf(true), last: covered.lastIndexOf(true) };
  }
  return undefined;
}

/** The widest stretch of the free columns over which the heading is centred. */
function centredRange(entry: Entry, from: number, to: number, columns: Column[]): Range {
  const x = middleOf(entry);
  let best: Range = { first: entry.first, last: entry.last };
  for (let first = from; first <= entry.first; first++) {
    for (let last = to; last >= entry.last && last - first > best.last - best.first; last--) {
      const middle = (columns[first]!.left + columns[last]!.right) / 2;
      if (Math.abs(middle - x) < CENTRING * entry.phrases[0]!.size) best = { first, last };
    }
  }
  return best;
}

/** Whether a heading with no rule of its own heads a group of columns, and is not the first line of one column's. */
function headsGroup(entry: Entry, [line, ...below]: PlacedLine[]): boolean {
  const next = below.find(({ entries }) => entries.some((other) => overlaps(entry, other)));
  if (!next || next === below.at(-1) || 2 * countHeadings([line!]) > countHeadings(below.slice(0, -1))) return false;
  const under = next.entries.filter((other) => overlaps(entry, other));
  if (under.length > 1 || next.ruledAbove[entry.first] || isValue(textOf(under[0]!))) return true;
  const upper = entry.phrases[0]!;
  const lower = under[0]!.phrases[0]!;
  // The next line of the same cell is drawn straight after it, before the lines of the cells to its left.
  if (lower.order === upper.order + 1 && under[0] !== next.entries[0]) return false;
  const repeated = next.entries.filter((other) => textOf(other) === textOf(under[0]!)).length > 1;
  const inGroups =
    repeated &&
    line!.entries.length > 1 &&
    line!.entries.every((other) => other === entry || textOf(other) !== textOf(entry));
  return inGroups || lower.baseline - upper.baseline > MAX_STACK_PITCH * upper.size || !linesUp(upper, lower);
}

/** The headings of a line head equal groups if there is one for each time that the headings under them repeat. */
function repeatedRanges([line, next]: PlacedLine[]): Map<Entry, Range> | undefined {
  const [upper = [], lower = []] = [line, next].map((each) => each?.entries.filter(({ first }) => first > 0));
  const size = lower.length / upper.length;
  if (new Set(upper.map(textOf)).size < 2 || size < 2 || !Number.isInteger(size)) return undefined;
  if (lower.some((entry, index) => textOf(entry) !== textOf(lower[index % size]!))) return undefined;
  const ranges = upper.map((_, index) => ({
    first: lower[index * size]!.first,
    last: lower[(index + 1) * size - 1]!.last,
  }));
  const fits = ranges.every(({ first, last }, index) => first <= upper[index]!.first && upper[index]!.last <= last);
  return fits ? new Map(upper.map((entry, index) => [entry, ranges[index]!])) : undefined;
}

/** Widens each heading of a line to the group of columns that its rule or its centring shows. */
function widenHeadings(lines: PlacedLine[], index: number, region: Region, columns: Column[]): void {
  const { entries } = lines[index]!;
  const onwards = lines.slice(index);
  const groups = repeatedRanges(onwards);
  const above = lines.slice(0, index).flatMap((line) => line.entries);
  for (const [at, entry] of entries.entries()) {
    const after = entries[at + 1];
    let from = (entries[at - 1]?.last ?? 0) + 1;
    let to = (after?.first ?? columns.length) - 1;
    let range = underlinedRange(entry, onwards, region, columns) ?? groups?.get(entry);
    const isSole = entries.length === 1 && range?.first === range?.last;
    if ((!range || isSole) && headsGroup(entry, onwards)) {
      const parent = above.findLast(
        (other) => other.first <= entry.first && entry.last <= other.last && other.first < other.last,
      );
      const walled = enclosureOf(entry.phrases[0]!, wallsOf(region.verticals, lines[index]!), columns);
      from = Math.max(from, walled.first, parent?.first ?? 0);
      to = Math.min(to - (after ? (to - entry.last) >> 1 : 0), walled.last, parent?.last ?? to);
      while (from < entry.first && above.some(({ last }) => last === from)) from++;
      range = centredRange(entry, from, to, columns);
    }
    if (!range) continue;
    entry.first = Math.min(entry.first, Math.max(from, range.first));
    entry.last = Math.max(entry.last, Math.min(to, range.last));
  }
}

/** Stacks the lines of each heading into one cell, in as many rows as there are levels of headings. */
export function headerCells(lines: PlacedLine[], count: number, region: Region, columns: Column[]): Cell[] {
  const withFirstRow = lines.slice(0, count + 1);
  for (let index = 0; index < count; index++) widenHeadings(withFirstRow, index, region, columns);

  const cells: Cell[] = [];
  const lowest = emptySlots(columns.length);
  const isLowest = (cell: Cell): boolean => lowest.slice(cell.first, cell.last + 1).every((other) => other === cell);
  const closed = new Set<Cell | undefined>();
  for (const line of lines.slice(0, count)) {
    for (const [column, ruled] of line.ruledAbove.entries()) if (ruled) closed.add(lowest[column]);
    for (const entry of line.entries) {
      const over = [...new Set(lowest.slice(entry.first, entry.last + 1))].filter((cell) => cell !== undefined);
      let [cell] = over;
      const alone = line.entries.every((other) => other === entry || !cell || !overlaps(other, cell));
      const narrows = cell && entry.first === entry.last && cell.last - cell.first > 1;
      if (cell && over.length === 1 && alone && !narrows && isLowest(cell) && !closed.has(cell)) {
        cell.phrases.push(...entry.phrases);
        cell.first = Math.min(cell.first, entry.first);
        cell.last = Math.max(cell.last, entry.last);
      } else {
        const top = Math.max(-1, ...over.map((other) => other.top)) + 1;
        cell = cellOf(entry, top);
        cells.push(cell);
      }
      lowest.fill(cell, cell.first, cell.last + 1);
    }
  }
  const lastRow = Math.max(...cells.map((cell) => cell.top));
  for (const cell of cells) if (isLowest(cell)) cell.bottom = lastRow;
  return cells;
}
