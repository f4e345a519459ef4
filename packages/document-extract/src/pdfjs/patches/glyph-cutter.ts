import { createCanvas, type Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Stamp } from "../../raster/glyph-stamps.ts";

/** A glyph is cut once for each of this many places across a pixel. Its baseline goes to the nearest whole one. */
export const PHASES = 3;
/** In pixels. Larger glyphs are few, and are filled as outlines. */
const MAX_SIDE = 64;
/** Sizes are rounded to this share of a pixel, since justified lines may each be stretched a little. */
const SIZE_STEPS = 8;
const MAX_SIZES_OF_A_GLYPH = 16;

/** One for each phase, or none for a glyph that is too large. */
type Stamps = Stamp[];

const cut = new WeakMap<Path2D, Map<number, Stamps>>();
let bench: SKRSContext2D | undefined;

function cutStamps(outline: Path2D, scaleX: number, scaleY: number): Stamps {
  const [x1, y1, x2, y2] = outline.getBounds();
  const left = Math.floor(Math.min(x1 * scaleX, x2 * scaleX));
  const top = Math.floor(Math.min(y1 * scaleY, y2 * scaleY));
  const width = Math.ceil(Math.max(x1 * scaleX, x2 * scaleX)) - left + 1;
  const height = Math.ceil(Math.max(y1 * scaleY, y2 * scaleY)) - top + 1;
  if (!(width <= MAX_SIDE && height <= MAX_SIDE)) return [];
  bench ??= createCanvas(PHASES * MAX_SIDE, MAX_SIDE).getContext("2d");
  bench.resetTransform();
  bench.clearRect(0, 0, PHASES * MAX_SIDE, MAX_SIDE);
  for (let phase = 0; phase < PHASES; phase++) {
    bench.setTransform(scaleX, 0, 0, scaleY, phase * width - left + phase / PHASES, -top);
    bench.fill(outline);
  }
  const { data: rgba } = bench.getImageData(0, 0, PHASES * width, height);
  const stride = PHASES * width * 4;
  return Array.from({ length: PHASES }, (_, phase) => ({
    rgba,
    start: phase * width * 4,
    stride,
    left,
    top,
    width,
    height,
  }));
}

/** The stamps of an outline that is scaled so, in pixels to the em. They last as long as its font does. */
export function stampsOf(outline: Path2D, scaleX: number, scaleY: number): Stamps {
  const [stepsX, stepsY] = [Math.round(scaleX * SIZE_STEPS), Math.round(scaleY * SIZE_STEPS)];
  if (!(Math.abs(scaleX) <= MAX_SIDE && Math.abs(scaleY) <= MAX_SIDE)) return [];
  const key = stepsX * (2 * MAX_SIDE * SIZE_STEPS + 1) + stepsY;
  const bySize = cut.get(outline) ?? new Map<number, Stamps>();
  let stamps = bySize.get(key);
  if (stamps) return stamps;
  if (bySize.size === MAX_SIZES_OF_A_GLYPH) bySize.clear();
  stamps = cutStamps(outline, stepsX / SIZE_STEPS, stepsY / SIZE_STEPS);
  cut.set(outline, bySize.set(key, stamps));
  return stamps;
}
