import type { Raster, Size } from "./raster.ts";

const OPAQUE = 255;

/** A byte for each channel: grey, or red, green and blue. */
export interface Samples extends Size {
  bytes: Uint8Array;
  channels: number;
}

/** Where each of `count` equal parts of a side starts, and where the last ends. */
const boundaries = (side: number, count: number): Int32Array =>
  new Int32Array(count + 1).map((_, index) => (index * side) / count);

/** Colours count by their opacity, so that what lies in the clear parts does not tint thin lines. */
function averageRow(
  row: Uint8ClampedArray,
  { bytes, channels, width }: Samples,
  opacity: Uint8Array | undefined,
  columns: Int32Array,
  top: number,
  bottom: number,
): void {
  const toGreen = channels >> 1;
  const toBlue = channels - 1;
  for (let x = 0; x < columns.length - 1; x++) {
    const left = columns[x]!;
    const across = columns[x + 1]! - left || 1;
    let red = 0;
    let green = 0;
    let blue = 0;
    let weights = 0;
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left, end = at + across; at < end; at++) {
        const weight = opacity === undefined ? OPAQUE : opacity[at]!;
        red += weight * bytes[at * channels]!;
        green += weight * bytes[at * channels + toGreen]!;
        blue += weight * bytes[at * channels + toBlue]!;
        weights += weight;
      }
    }
    if (weights === 0) continue;
    row[4 * x] = red / weights;
    row[4 * x + 1] = green / weights;
    row[4 * x + 2] = blue / weights;
    row[4 * x + 3] = weights / (across * (bottom - top));
  }
}

/** Gives each pixel the mean of the samples that it covers. `opacity` has a byte for each pixel of `samples`. */
export function shrinkSamples(samples: Samples, { width, height }: Size, opacity?: Uint8Array): Raster {
  const rgba = new Uint8ClampedArray(4 * width * height);
  const columns = boundaries(samples.width, width);
  const rows = boundaries(samples.height, height);
  for (let y = 0; y < height; y++) {
    const top = rows[y]!;
    averageRow(rgba.subarray(4 * y * width), samples, opacity, columns, top, Math.max(top + 1, rows[y + 1]!));
  }
  return { rgba, width, height };
}

/** Makes an opaque raster as clear as `mask` says, whatever the size of each. */
export function applyMask(raster: Raster, mask: Samples): void {
  const { rgba } = raster;
  const levels = shrinkSamples(mask, raster).rgba;
  for (let at = 0; at < rgba.length; at += 4) rgba[at + 3] = levels[at]!;
}

/** The fewest pixels, of `wanted` or more, that each cover a whole number of samples. Uneven shares would ripple. */
export function evenSize(from: Size, wanted: Size): Size {
  const side = (full: number, least: number): number => Math.floor(full / Math.floor(full / least));
  return { width: side(from.width, wanted.width), height: side(from.height, wanted.height) };
}
