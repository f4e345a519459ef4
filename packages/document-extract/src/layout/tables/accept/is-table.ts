import type { Graphics } from "../../regions.ts";
import { MOST, SOME, share } from "../../statistics.ts";
import { innerWalls } from "../find/networks.ts";
import { MAX_CELL_LINES } from "../find/page-columns.ts";
import type { Cell } from "../grid/entries.ts";
import type { Grid } from "../grid/grid.ts";
import { isBold } from "../parts/phrases.ts";
import { type Region, rulesAround, wallsOf, withoutDoubles } from "../parts/region.ts";
import type { Ruling } from "../parts/rulings.ts";
import { holdsNumbers, type TextLine } from "../parts/text-lines.ts";
import { isAxis, isPlotted } from "./charts.ts";
import { isUnruledTable } from "./is-unruled-table.ts";
import { arePanels, isCareer, isDisplay, isOutline } from "./look-alikes.ts";

/** The share of the rows that have more than one cell. */
const MIN_SPLIT_ROWS = { ruled: 0.45, unruled: 0.3 };
const MAX_BORDER_ROWS = 3;

/** The walls of a table run through most of its rows. The sides of bars, and of the boxes on a form, do not. */
export function hasSteadyWalls(region: Region): boolean {
  const walls = innerWalls(region);
  const all = withoutDoubles(walls.map(({ at }) => at)).length;
  const counts = region.lines
    .filter(({ phrases }) => phrases.length > 1)
    .map((line) => withoutDoubles(wallsOf(walls, line)).length);
  if (counts.length === 0) return true;
  return share(counts, (count) => count > 0) >= MOST && share(counts, (count) => count >= MOST * all) >= SOME;
}

/** Few rows, a very tall cell and no headings: the rules lay out a page. */
function isPageBorder({ rowCount, cells }: Grid): boolean {
  const isTall = ({ phrases }: Cell): boolean => phrases.length > MAX_CELL_LINES;
  const headings = cells.filter(({ top }) => top === 0);
  const isHeaded = headings.length > 1 && headings.every((cell) => cell.phrases.every(isBold) && !isTall(cell));
  return rowCount <= MAX_BORDER_ROWS && cells.some(isTall) && !isHeaded;
}

/** With no numbers and no rules, two lines that part are chance. */
function isPlainText(lines: TextLine[], horizontals: Ruling[]): boolean {
  const split = lines.filter(({ phrases }) => phrases.length > 1);
  return split.length <= 2 && !split.some(holdsNumbers) && rulesAround(horizontals, lines).length < 2;
}

/** The tests that need no grid. */
export function mayBeTable(region: Region, graphics: Graphics): boolean {
  const { ruled, lines, horizontals } = region;
  if (ruled ? lines.length < 2 : isPlainText(lines, horizontals)) return false;
  const isText = ruled ? arePanels(region) : isOutline(region) || isCareer(region) || isDisplay(region);
  return !isText && !isPlotted(region, graphics);
}

/** Tells a table from the other things whose text lines up: lists, contents, charts, diagrams, equations, borders. */
export function isTable(region: Region, grid: Grid): boolean {
  const columns = grid.columns.map((): Cell[] => []);
  for (const cell of grid.cells) columns[cell.first]!.push(cell);
  const allRows = Array.from({ length: grid.rowCount }, (): Cell[] => []);
  for (const cell of grid.cells) {
    const bottom = cell.top < grid.headerRows ? cell.top : cell.bottom;
    for (let row = cell.top; row <= bottom; row++) allRows[row]!.push(cell);
  }
  const rows = allRows.filter((row) => row.length > 1);
  if (rows.length < Math.max(2, MIN_SPLIT_ROWS[region.ruled ? "ruled" : "unruled"] * grid.rowCount)) return false;
  if (isAxis(columns)) return false;
  if (region.ruled) return !isPageBorder(grid);
  return isUnruledTable(region, grid, columns, rows.length);
}
