// A cell that stands beside several ruled rows. Its lines keep to none of them, so it is set aside while rows are found.

import { firstIndex } from "../../first-index.ts";
import { isValue } from "../parts/wording.ts";
import { type Cell, type Entry, overlaps, type PlacedLine, textOf } from "./entries.ts";

/** The lines from `start` up to `end` lie between the rules above and below the cell. */
interface TallCell {
  entries: Entry[];
  start: number;
  end: number;
}

/** The entries fill the same columns, were drawn in one go, and are no column of numbers. */
function areOneText(entries: Entry[]): boolean {
  const [{ first, last }] = entries as [Entry];
  const orders = entries.flatMap(({ phrases }) => phrases.map(({ order }) => order));
  return (
    entries.every((entry) => entry.first === first && entry.last === last) &&
    Math.max(...orders) - Math.min(...orders) < orders.length &&
    entries.filter((entry) => isValue(textOf(entry)) && /\d/.test(textOf(entry))).length < 2
  );
}

const isRuled = ({ ruledAbove }: PlacedLine): boolean => ruledAbove.includes(true);

/** The entries of the cell that starts in a column and stands beside all these lines, if there is one. */
function entriesBeside(lines: PlacedLine[], column: number): Entry[] | undefined {
  if (!lines.slice(1).some(isRuled)) return undefined;
  const all = lines.flatMap((line) => line.entries);
  const opening = all.find(({ first }) => first === column);
  const entries = opening && all.filter((entry) => overlaps(entry, opening));
  if (!entries || !areOneText(entries)) return undefined;
  // A table that is drawn column by column has one line on each row.
  const keepsToRows = lines.every(
    (line, index) => (index === 0 || isRuled(line)) && line.entries.some((entry) => overlaps(entry, opening)),
  );
  return keepsToRows ? undefined : entries;
}

function findTallCells(lines: PlacedLine[], column: number): TallCell[] {
  const cells: TallCell[] = [];
  for (let start = 0, end = 1; end <= lines.length; end++) {
    if (lines[end]?.ruledAbove[column] === false) continue;
    const entries = entriesBeside(lines.slice(start, end), column);
    if (entries) cells.push({ entries, start, end });
    start = end;
  }
  return cells;
}

/** Groups the lines of a ruled body into rows without its tall cells, and gives each of those the rows beside it. */
export function aroundTallCells(
  lines: PlacedLine[],
  findRows: (lines: PlacedLine[]) => PlacedLine[][],
): { rows: PlacedLine[][]; tall: Cell[] } {
  const found = (lines[0]?.ruledAbove ?? []).flatMap((_, column) => findTallCells(lines, column));
  // With nothing but other tall cells beside it, a cell would have no row.
  const inTall = new Set(found.flatMap(({ entries }) => entries));
  const tall = found.filter(({ start, end }) =>
    lines.slice(start, end).some(({ entries }) => entries.some((entry) => !inTall.has(entry))),
  );
  if (tall.length === 0) return { rows: findRows(lines), tall: [] };

  const lifted = new Set(tall.flatMap(({ entries }) => entries));
  const rest: PlacedLine[] = [];
  const places = new Map<PlacedLine, number>();
  // A line that is left empty passes its rules on to the next.
  let passed: PlacedLine[] = [];
  for (const [index, line] of lines.entries()) {
    const entries = line.entries.filter((entry) => !lifted.has(entry));
    passed.push(line);
    if (entries.length === 0) continue;
    const ruledAbove = line.ruledAbove.map((_, column) => passed.some((each) => each.ruledAbove[column]));
    rest.push({ ...line, entries, phrases: entries.flatMap(({ phrases }) => phrases), ruledAbove });
    places.set(rest.at(-1)!, index);
    passed = [];
  }
  const rows = findRows(rest);
  const rowAt = (index: number): number => firstIndex(rows, ([line]) => places.get(line!)! >= index);
  return {
    rows,
    tall: tall.map(({ entries, start, end }) => ({
      ...entries[0]!,
      phrases: entries.flatMap(({ phrases }) => phrases),
      top: rowAt(start),
      bottom: rowAt(end) - 1,
    })),
  };
}
