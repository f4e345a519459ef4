import { type Box, widthOf } from "../geometry.ts";
import type { Bitmap } from "../image/bitmap.ts";
import { quantile } from "../statistics.ts";

const SAMPLES_ALONG = 48;
/** In pixels: clear of the blur at the edge of a stroke. */
const CLEARANCE = 3;

export interface Contrast {
  /** By how many levels the ink is darker than what surrounds it. */
  depth: number;
  /** How much the surroundings vary, as a share of `depth`. Paper has little, and a photograph much. */
  clutter: number;
}

function levelAt({ data, width, height }: Bitmap, x: number, y: number): number {
  const clamp = (value: number, size: number): number => Math.min(size - 1, Math.max(0, Math.floor(value)));
  return data[clamp(y, height) * width + clamp(x, width)]!;
}

/** Compares the ink in `inside` with the picture just above and below `box`. */
export function contrastOf(image: Bitmap, box: Box, inside: Box): Contrast {
  const xs = Array.from({ length: SAMPLES_ALONG }, (_, index) => box.left + (widthOf(box) * index) / SAMPLES_ALONG);
  const sides = [box.top - CLEARANCE, box.bottom - 1 + CLEARANCE].map((y) => xs.map((x) => levelAt(image, x, y)));
  const rows = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => inside.top + share * (inside.bottom - inside.top));
  const levels = rows.flatMap((y, row) => xs.map((x) => levelAt(image, x + row, y)));
  const depth = quantile(sides.flat(), 0.5) - quantile(levels, 0.05);
  // A shadow changes slowly, so neighbours are compared. One side may lie on a rule or on the next line.
  const step = SAMPLES_ALONG / 8;
  const changes = sides.map((side) => side.slice(step).map((level, index) => Math.abs(level - side[index]!)));
  const change = Math.min(...changes.map((side) => quantile(side, 0.7)));
  return { depth, clutter: change / Math.max(1, depth) };
}
