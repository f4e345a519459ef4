import { type Box, grown, heightOf, widthOf } from "../geometry.ts";
import type { Bitmap } from "../image/bitmap.ts";
import { quantile } from "../statistics.ts";

/** In pixels: clear of the blur at the edge of a stroke. */
const CLEARANCE = 3;
/** In the heights of the line: the ground around it that is looked at, and how much of it at a time. */
const SURROUND = 0.3;
const PATCH_WIDTH = 4;
const MAX_PATCHES = 7;
const SAMPLES = { along: 23, down: 9, edge: 48 };

export interface Contrast {
  /** By how many levels the ink is darker than most of what is around it. The gaps between light letters are not. */
  depth: number;
  /** How much the ground varies, as a share of `depth`. Paper has little, and a photograph much. */
  clutter: number;
}

export function levelAt({ data, width, height }: Bitmap, x: number, y: number): number {
  const row = Math.min(height - 1, Math.max(0, Math.floor(y)));
  return data[row * width + Math.min(width - 1, Math.max(0, Math.floor(x)))]!;
}

function depthIn(image: Bitmap, patch: Box): number {
  const count = SAMPLES.along * SAMPLES.down;
  const levels = new Uint8Array(count);
  for (let index = 0; index < count; index++) {
    const y = patch.top + (heightOf(patch) * ((index % SAMPLES.down) + 0.5)) / SAMPLES.down;
    levels[index] = levelAt(image, patch.left + (widthOf(patch) * index) / count, y);
  }
  levels.sort();
  return levels[count >> 1]! - levels[count >> 5]!;
}

/** A shadow changes slowly, so the line is judged in patches, and its edges by their steps. */
export function contrastOf(image: Bitmap, line: Box): Contrast {
  const area = grown(line, Math.max(CLEARANCE, SURROUND * heightOf(line)));
  const width = Math.min(widthOf(area), PATCH_WIDTH * heightOf(line));
  const count = Math.min(MAX_PATCHES, Math.ceil(widthOf(area) / width));
  const depths = Array.from({ length: count }, (_, index) => {
    const left = area.left + ((widthOf(area) - width) * index) / Math.max(1, count - 1);
    return depthIn(image, { ...area, left, right: left + width });
  });
  const depth = quantile(depths, 0.5);
  const changeAlong = (y: number): number => {
    const at = (index: number): number => levelAt(image, area.left + (widthOf(area) * index) / SAMPLES.edge, y);
    const step = Math.ceil((SAMPLES.edge * Math.min(widthOf(area) / 2, heightOf(line))) / widthOf(area));
    const changes = Array.from({ length: SAMPLES.edge - step }, (_, index) => Math.abs(at(index + step) - at(index)));
    return quantile(changes, 0.7);
  };
  // One side may lie on the next line.
  const change = Math.min(changeAlong(line.top - CLEARANCE), changeAlong(line.bottom - 1 + CLEARANCE));
  return { depth, clutter: change / Math.max(1, depth) };
}

const RULE_SAMPLES = [0.1, 0.26, 0.42, 0.58, 0.74, 0.9];

/** By how many levels a rule is darker than both its sides, along most of its length. */
export function depthOfRule(image: Bitmap, rule: Box): number {
  const isLevel = widthOf(rule) > heightOf(rule);
  const aside = Math.min(widthOf(rule), heightOf(rule)) / 2 + CLEARANCE;
  const depths = RULE_SAMPLES.map((share) => {
    const x = rule.left + widthOf(rule) * (isLevel ? share : 0.5);
    const y = rule.top + heightOf(rule) * (isLevel ? 0.5 : share);
    const at = (offset: number): number => (isLevel ? levelAt(image, x, y + offset) : levelAt(image, x + offset, y));
    return Math.min(at(-aside), at(aside)) - Math.min(at(-1), at(0), at(1));
  });
  return quantile(depths, 0.2);
}
