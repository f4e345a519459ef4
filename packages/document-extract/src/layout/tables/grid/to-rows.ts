import { max, min } from "../../../inlined.ts";
import { ASCENT, DESCENT } from "../../runs/run.ts";
import type { FoundCell } from "../found-table.ts";
import type { Region } from "../parts/region.ts";
import { between } from "../parts/rulings.ts";
import { emptySlots } from "./entries.ts";
import type { Grid } from "./grid.ts";

/** The top of each row, and the bottom of the last: at a rule, or else half way between the texts. */
function rowEdges({ rowCount, cells }: Grid, { box, horizontals }: Region): number[] {
  const tops = Array<number>(rowCount).fill(box.bottom);
  const bottoms = Array<number>(rowCount).fill(box.top);
  for (const { phrases, top, bottom } of cells) {
    for (const { baseline, size } of phrases) {
      tops[top] = min(tops[top]!, baseline - ASCENT * size);
      bottoms[bottom] = max(bottoms[bottom]!, baseline + DESCENT * size);
    }
  }
  const edges = [box.top];
  for (let row = 1; row < rowCount; row++) {
    const above = max(edges[row - 1]!, bottoms[row - 1]!);
    const below = tops[row]!;
    edges.push(max(edges[row - 1]!, between(horizontals, above, below)[0]?.at ?? (above + below) / 2));
  }
  return [...edges, box.bottom];
}

/** Lists the cells that start in each row, empty ones too, each with its box. */
export function toRows(grid: Grid, region: Region): FoundCell[][] {
  const { columns, rowCount, cells } = grid;
  const edges = rowEdges(grid, region);
  const slots = Array.from({ length: rowCount }, () => emptySlots(columns.length));
  for (const cell of cells) {
    for (let row = cell.top; row <= cell.bottom; row++) slots[row]!.fill(cell, cell.first, cell.last + 1);
  }
  return slots.map((row, top) => {
    const starting: FoundCell[] = [];
    for (let first = 0; first < row.length; first++) {
      const cell = row[first] ?? { phrases: [], top, bottom: top, first, last: first };
      if (cell.top !== top || cell.first !== first) continue;
      const { phrases, bottom, last } = cell;
      const box = {
        left: columns[first]!.left,
        top: edges[top]!,
        right: columns[last]!.right,
        bottom: edges[bottom + 1]!,
      };
      for (const { left, right } of phrases) {
        box.left = min(box.left, left);
        box.right = max(box.right, right);
      }
      const runs = phrases.length === 1 ? phrases[0]!.runs : phrases.flatMap((phrase) => phrase.runs);
      starting.push({ runs, box, rowSpan: bottom - top + 1, columnSpan: last - first + 1 });
    }
    return starting;
  });
}
