import { type Bitmap, createBitmap, shrunk, WHITE } from "./bitmap.ts";
import { darkest, extremes, lightest } from "./morphology.ts";

/** The paper's level is kept for blocks of four pixels a side. The radii below are in blocks. */
export const BLOCK_BITS = 2;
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
  /** The picture as it would be on white paper in even light. */
  even: Bitmap;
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

/** Finds what is darker than the paper around it, however that is lit or tinted. */
export function findInk(image: Bitmap): Ink {
  const { data, width, height } = image;
  const { light, dark } = extremes(shrunk(image, 2));
  const paper = paperOf(light);
  const thresholds = thresholdsOf(paper, dark, grainOf(light, dark));
  const gains = Uint16Array.from({ length: WHITE + 1 }, (_, level) => (WHITE << 8) / Math.max(1, level) + 1);
  const [even, mask, levels] = [createBitmap(width, height), createBitmap(width, height), paper.data];
  const [evenData, maskData] = [even.data, mask.data];
  for (let y = 0, at = 0; y < height; y++) {
    const row = (y >> BLOCK_BITS) * paper.width;
    for (let x = 0; x < width; x++, at++) {
      const block = row + (x >> BLOCK_BITS);
      const level = data[at]!;
      evenData[at] = level >= levels[block]! ? WHITE : (level * gains[levels[block]!]!) >> 8;
      maskData[at] = (level - thresholds[block]!) >>> 31;
    }
  }
  return { even, mask, paper };
}
