import type { Box } from "../geometry.ts";
import { type Bitmap, createBitmap, halved, WHITE } from "./bitmap.ts";
import { darkest, type Extremes, extremes, lightest } from "./morphology.ts";

/** The paper's level is kept for blocks of four pixels a side. The radii below are in blocks. */
const BLOCK_BITS = 2;
const BLOCK = 1 << BLOCK_BITS;
/** Anything dark that is broader than this is a shadow or a fill, and so is a long band, such as a table's row. */
const STROKE_RADIUS = 7;
const BAND_RADIUS = { x: 20, y: 1 };
/** A pixel is ink if it has this share of the depth of the darkest ink near it. */
const INK_SHARE = 0.36;
const NEAR_RADIUS = 2;
/** Ink is darker than its paper by at least this share, this many levels, and this many times the grain. */
const FAINTEST_SHARE = 0.13;
const FAINTEST_LEVELS = 10;
const FAINTEST_GRAINS = 4;

export interface Ink {
  /** A copy of the picture, from which ink may be erased. */
  image: Bitmap;
  /** 1 for ink. */
  mask: Bitmap;
  /** The level of the paper, for each block. */
  paper: Bitmap;
}

function paperOf(light: Bitmap): Bitmap {
  // One more block of shade keeps the edge of a fill from looking like ink.
  const closed = (x: number, y: number): Bitmap => darkest(lightest(light, x, y), x + 1, y + 1);
  const paper = closed(STROKE_RADIUS, STROKE_RADIUS);
  const bands = closed(BAND_RADIUS.x, BAND_RADIUS.y).data;
  for (let at = 0; at < bands.length; at++) paper.data[at] = Math.min(paper.data[at]!, bands[at]!);
  return paper;
}

/** By how many levels the smoothest third of the blocks vary. */
function grainOf(light: Bitmap, dark: Bitmap): number {
  const counts = new Uint32Array(WHITE + 1);
  for (let at = 0; at < light.data.length; at++) counts[light.data[at]! - dark.data[at]!]!++;
  let rest = light.data.length / 3;
  return counts.findIndex((count) => (rest -= count) <= 0);
}

/** For each block, the level below which a pixel is ink. */
function thresholdsOf(paper: Bitmap, dark: Bitmap, grain: number): Uint8Array {
  const depths = createBitmap(paper.width, paper.height);
  for (let at = 0; at < dark.data.length; at++) depths.data[at] = Math.max(0, paper.data[at]! - dark.data[at]!);
  const deepest = lightest(depths, NEAR_RADIUS, NEAR_RADIUS).data;
  const floor = Math.max(FAINTEST_LEVELS, FAINTEST_GRAINS * grain);
  const thresholds = new Uint8Array(deepest.length);
  for (let at = 0; at < deepest.length; at++) {
    const faintest = Math.max(floor, FAINTEST_SHARE * paper.data[at]!);
    if (deepest[at]! < faintest) continue;
    thresholds[at] = Math.max(0, paper.data[at]! - Math.max(faintest, INK_SHARE * deepest[at]!));
  }
  return thresholds;
}

/** Smoothed first, so that the grain is not taken for the level of the paper. */
export const blocksOf = (image: Bitmap): Extremes => extremes(halved(image));

/** Whether anything dark is broad enough to have light letters on it. */
export function hasDarkGround({ light }: Extremes): boolean {
  const solid = lightest(light, 1, 1);
  const around = lightest(solid, 3, 3).data;
  return solid.data.some(
    (level, at) => around[at]! - level > Math.max(2 * FAINTEST_LEVELS, FAINTEST_SHARE * around[at]!),
  );
}

/** Finds what is darker than the paper around it, however that is lit or tinted. */
export function findInk(image: Bitmap, { light, dark }: Extremes = blocksOf(image)): Ink {
  const { data, width, height } = image;
  const paper = paperOf(light);
  const thresholds = thresholdsOf(paper, dark, grainOf(light, dark));
  const mask = new Uint8Array(data.length);
  for (let block = 0; block < thresholds.length; block++) {
    const threshold = thresholds[block]!;
    if (threshold === 0) continue;
    const left = (block % paper.width) << BLOCK_BITS;
    const top = Math.floor(block / paper.width) << BLOCK_BITS;
    const right = Math.min(width, left + BLOCK);
    for (let y = top; y < top + BLOCK && y < height; y++) {
      for (let at = y * width + left; at < y * width + right; at++) mask[at] = (data[at]! - threshold) >>> 31;
    }
  }
  return { image: { data: new Uint8Array(data), width, height }, mask: { data: mask, width, height }, paper };
}

const paperAt = (paper: Bitmap, x: number, y: number): number =>
  paper.data[(y >> BLOCK_BITS) * paper.width + (x >> BLOCK_BITS)]!;

/** Copies a stretch of column `x` into `target`, from `start` down, as it would be on white paper in even light. */
export function copyEvenly(ink: Ink, x: number, top: number, bottom: number, target: Bitmap, start: number): void {
  const { data, width } = ink.image;
  const [out, step] = [target.data, target.width];
  for (let y = top | 0, to = start | 0; y < bottom; y++, to += step) {
    const even = ((data[y * width + x]! * WHITE) / (paperAt(ink.paper, x, y) || 1)) | 0;
    out[to] = even < WHITE ? even : WHITE;
  }
}

export function erase({ image, mask, paper }: Ink, box: Box): void {
  for (let y = Math.max(0, box.top); y < Math.min(mask.height, box.bottom); y++) {
    for (let x = Math.max(0, box.left); x < Math.min(mask.width, box.right); x++) {
      mask.data[y * mask.width + x] = 0;
      image.data[y * mask.width + x] = paperAt(paper, x, y);
    }
  }
}
