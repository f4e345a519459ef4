import { min } from "../../inlined.ts";
import { byBaseline, sortBy } from "../sort-by.ts";
import { type Run, SAME_LINE } from "./run.ts";

/** A run, or several that have been chained along a line. */
export type Stretch = Pick<Run, "left" | "right" | "baseline" | "size">;

export interface LineGroup<Item> {
  /** By baseline, from the top. */
  items: Item[];
  /** The item that gives the line its baseline and size. */
  main: Item;
}

/** Type this many times the size of its neighbour is a drop cap or a display number, not part of its line. */
export const OUTSIZE = 1.9;

/** `tolerance` is in ems of the larger type. */
export function shareLine(a: Stretch, b: Stretch, tolerance = SAME_LINE): boolean {
  const em = a.size < b.size ? min(b.size, OUTSIZE * a.size) : min(a.size, OUTSIZE * b.size);
  return Math.abs(a.baseline - b.baseline) < tolerance * em;
}

/** Ranks the runs of a line, so that neither a long subscript nor one large symbol sets its size. */
export const prominence = ({ left, right, size }: Stretch): number =>
  min(right - left + 2 * size, 12 * size) * size * size * size + (right - left);

/** Groups text into lines, from the top. Sorts `items` in place. */
export function groupLines<Item extends Stretch>(items: Item[], tolerance = SAME_LINE): LineGroup<Item>[] {
  const lines: LineGroup<Item>[] = [];
  let line: LineGroup<Item> | undefined;
  sortBy(items, byBaseline);
  for (let index = 0; index < items.length; index++) {
    const item = items[index]!;
    if (line && shareLine(line.main, item, tolerance)) {
      line.items.push(item);
      if (prominence(item) > prominence(line.main)) line.main = item;
    } else {
      line = { items: [item], main: item };
      lines.push(line);
    }
  }
  return lines;
}
