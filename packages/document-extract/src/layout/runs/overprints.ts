import { min } from "../../inlined.ts";
import type { Run } from "./run.ts";

/** How far, in ems, the second impression of fake bold or a shadow lies from the first. */
const OVERPRINT_OFFSET = 0.15;
const CELL_POINTS = 16;
/** Bounds the work where a heap of different runs starts in one spot. */
const MOST_COMPARED = 16;

/** A power of two. Cells that share a slot only cost a comparison. */
const SLOTS = 8192;

const cellOf = (position: number): number => Math.floor(position / CELL_POINTS) | 0;
const slotOf = (run: Run, column: number, row: number): number =>
  ((run.text.charCodeAt(0) * 1021) ^ ((row & 0x3f) << 6) ^ (column & 0x3f)) & (SLOTS - 1);

const lastInSlot = new Int32Array(SLOTS);

function isRepeat(run: Run, kept: Run[], earlierInSlot: number[]): boolean {
  const reach = min(OVERPRINT_OFFSET * run.size, CELL_POINTS / 2);
  // Two narrow letters side by side, as in "ll", are not an overprint.
  const reachAlong = min(reach, (run.right - run.left) / 2);
  const lastColumn = cellOf(run.left + reachAlong);
  const lastRow = cellOf(run.baseline + reach);
  for (let column = cellOf(run.left - reachAlong); column <= lastColumn; column++) {
    for (let row = cellOf(run.baseline - reach); row <= lastRow; row++) {
      let index = lastInSlot[slotOf(run, column, row)]!;
      for (let tries = 0; index >= 0 && tries < MOST_COMPARED; tries++, index = earlierInSlot[index]!) {
        const other = kept[index]!;
        const samePlace =
          Math.abs(other.left - run.left) < reachAlong && Math.abs(other.baseline - run.baseline) <= reach;
        if (samePlace && other.text === run.text) return true;
      }
    }
  }
  return false;
}

/** Keeps the first of the runs that draw the same text in the same place. */
export function dropOverprints(runs: Run[]): Run[] {
  const kept: Run[] = [];
  const earlierInSlot: number[] = [];
  lastInSlot.fill(-1);
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index]!;
    if (isRepeat(run, kept, earlierInSlot)) continue;
    const slot = slotOf(run, cellOf(run.left), cellOf(run.baseline));
    earlierInSlot.push(lastInSlot[slot]!);
    lastInSlot[slot] = kept.length;
    kept.push(run);
  }
  return kept;
}
