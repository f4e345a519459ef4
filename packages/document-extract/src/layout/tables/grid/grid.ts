import { type Column, findColumns, MAX_COLUMNS } from "../parts/columns.ts";
import type { Region } from "../parts/region.ts";
import { OVERLAP_PITCH, pitchOf } from "../parts/text-lines.ts";
import { bodyCells } from "./body-cells.ts";
import { type Cell, type PlacedLine, placeLines } from "./entries.ts";
import { headerCells } from "./header-cells.ts";
import { countHeaderLines, opensWithData } from "./header-lines.ts";
import { findRows } from "./rows.ts";
import { ruledColumns } from "./ruled-columns.ts";
import { aroundTallCells } from "./tall-cells.ts";
import { partTightNumbers } from "./tight-numbers.ts";

export interface Grid {
  columns: Column[];
  rowCount: number;
  headerRows: number;
  /** The cells that hold text. */
  cells: Cell[];
}

/** Headings that span columns would blur them, so only the fullest line of the header has a say. */
function unruledColumns(region: Region): Column[] {
  const { lines } = region;
  const rough = findColumns(lines);
  if (rough.length < 2 || rough.length > MAX_COLUMNS) return rough;
  const count = countHeaderLines(placeLines(region, rough));
  if (count < 2) return rough;
  const fullest = lines
    .slice(0, count)
    .reduce((best, line) => (line.phrases.length >= best.phrases.length ? line : best));
  return findColumns(lines.filter((line, index) => index >= count || pitchOf(line, fullest) < OVERLAP_PITCH));
}

export function toGrid(found: Region): Grid | undefined {
  const region = { ...found, lines: partTightNumbers(found.lines) };
  const columns = region.ruled ? ruledColumns(region) : unruledColumns(region);
  if (columns.length < 2 || columns.length > MAX_COLUMNS) return undefined;
  const lines = placeLines(region, columns);
  const count = countHeaderLines(lines);
  const header = headerCells(lines, count, region, columns);
  const levels = Math.max(0, ...header.map(({ bottom }) => bottom + 1));
  const toRows = (body: PlacedLine[]): PlacedLine[][] => findRows(body, columns, region.ruled);
  const body = lines.slice(count);
  const { rows, tall } = region.ruled ? aroundTallCells(body, toRows) : { rows: toRows(body), tall: [] };
  return {
    columns,
    rowCount: levels + rows.length,
    headerRows: levels === 1 && opensWithData(lines, count) ? 0 : levels,
    cells: [...header, ...bodyCells(rows, tall, columns, levels, region.ruled)],
  };
}
