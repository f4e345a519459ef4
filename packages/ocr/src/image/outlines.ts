import { areaOf } from "../geometry.ts";
import type { Blob, Traced } from "./blobs.ts";

/** The share of its box that the outline of a rectangle takes in. A disc has 0.79. */
const RECTANGLE = 0.88;
/** An edge slants if it moves one way twice running, by this many pixels in so many rows. Grain moves it to and fro. */
const SLANT = { pixels: 1, rows: 3 };
const SLANTED_SHARE = 0.3;

export interface Outline extends Blob {
  /** Where each of its rows starts and ends. */
  starts: number[];
  ends: number[];
}

export function outlinesOf({ rows, starts, ends, owners, blobs }: Traced, counts: (blob: Blob) => boolean): Outline[] {
  const outlines = new Map(
    blobs.filter(counts).map((blob): [Blob, Outline] => [blob, { ...blob, starts: [], ends: [] }]),
  );
  owners.forEach((owner, index) => {
    const outline = outlines.get(owner);
    if (!outline) return;
    outline.starts[rows[index]! - owner.top] ??= starts[index]!;
    outline.ends[rows[index]! - owner.top] = ends[index]!;
  });
  return [...outlines.values()];
}

export const isRectangle = (outline: Outline): boolean =>
  outline.ends.reduce((total, end, row) => total + end - outline.starts[row]!, 0) >= RECTANGLE * areaOf(outline);

/** Tells a curve or a slice from what is left of frames and cells, whose edges are all level or upright. */
export function isSlanted({ starts, ends }: Outline): boolean {
  const slantsAt = (edge: number[], row: number): boolean => {
    const [before, after] = [edge[row]! - edge[row - SLANT.rows]!, edge[row + SLANT.rows]! - edge[row]!];
    return before * after >= SLANT.pixels;
  };
  return (
    starts.filter((_, row) => slantsAt(starts, row) || slantsAt(ends, row)).length >= SLANTED_SHARE * starts.length
  );
}
