import { type Bitmap, createBitmap, rowOf } from "../image/bitmap.ts";
import { trace } from "../image/blobs.ts";
import { type Outline, outlinesOf } from "../image/outlines.ts";
import { quantile } from "../statistics.ts";

/** In levels: the most that an even area changes from one pixel to the next but one. */
const EVEN = 10;
const LEAST_PIXELS = 16;

function markEven(even: Uint8Array, above: Uint8Array, row: Uint8Array, below: Uint8Array): void {
  for (let x = 1; x < row.length - 1; x++) {
    const across = Math.abs(row[x + 1]! - row[x - 1]!);
    const down = Math.abs(below[x]! - above[x]!);
    // A hairline has the same level on both sides.
    const ridge = Math.abs(2 * row[x]! - row[x - 1]! - above[x]!);
    even[x] = ((across - EVEN) & (down - EVEN) & (ridge - 2 * EVEN)) >>> 31;
  }
}

/** The areas within which the level changes only slowly: the paper, however it is lit, and each fill on it. */
export function evenAreas(image: Bitmap): { even: Bitmap; areas: Outline[] } {
  const even = createBitmap(image.width, image.height);
  for (let y = 1; y < image.height - 1; y++)
    markEven(rowOf(even, y), rowOf(image, y - 1), rowOf(image, y), rowOf(image, y + 1));
  const areas = outlinesOf(trace(even), ({ ink }) => ink >= LEAST_PIXELS).map((area) => {
    const levels = area.starts.map((x, row) => image.data[(area.top + row) * image.width + x]!);
    return { ...area, level: quantile(levels, 0.5) };
  });
  return { even, areas };
}
