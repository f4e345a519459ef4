import { heightOf, indexBoxes, widthOf } from "../geometry.ts";
import type { Blob } from "../image/blobs.ts";

const FEWEST_DOTS = 5;
// In the heights of the page's usual letter.
const LARGEST_DOT = 0.45;
const WIDEST_STEP = 1.3;

/** Leaves out rows of dots, which the engine would read as letters. */
export function withoutLeaders(blobs: Blob[], letter: number): Blob[] {
  const dots = blobs.filter((blob) => Math.max(widthOf(blob), heightOf(blob)) <= LARGEST_DOT * letter);
  const near = indexBoxes(blobs);
  const unvisited = new Set(dots);
  const leaders = new Set<Blob>();
  const nextOf = (dot: Blob): Blob | undefined =>
    near({ left: dot.right, top: dot.top, right: dot.right + WIDEST_STEP * letter, bottom: dot.bottom })
      .filter((blob) => blob.left > dot.left)
      .sort((a, b) => a.left - b.left)[0];
  // Dots above letters also stand in a row, but with letters just below them.
  const standsFree = (dot: Blob): boolean => near({ ...dot, bottom: dot.bottom + letter / 3 }).length === 1;
  for (const first of dots.sort((a, b) => a.left - b.left)) {
    const row: Blob[] = [];
    for (let dot: Blob | undefined = first; dot && unvisited.delete(dot); dot = nextOf(dot)) row.push(dot);
    if (row.length >= FEWEST_DOTS && row.filter(standsFree).length >= FEWEST_DOTS)
      for (const dot of row) leaders.add(dot);
  }
  return blobs.filter((blob) => !leaders.has(blob));
}
