import { type Bitmap, createBitmap, inverted } from "./bitmap.ts";

// Without branches, which the grain of paper would make unpredictable.
const lighter = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));
const darker = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

/** Each pixel becomes the lightest of itself and those `distance` before and after it, within its own `length`. */
function spread({ data, width, height }: Bitmap, distance: number, length: number): Bitmap {
  const out = data.slice();
  for (let start = 0; start < data.length; start += length) {
    const [inner, outer, end] = [start + distance, start + length - distance, start + length];
    for (let at = start; at < inner && at < outer; at++) out[at] = lighter(data[at]!, data[at + distance]!);
    for (let at = inner; at < outer; at++) {
      out[at] = lighter(data[at]!, lighter(data[at - distance]!, data[at + distance]!));
    }
    for (let at = Math.max(inner, outer); at < end; at++) out[at] = lighter(data[at]!, data[at - distance]!);
  }
  return { data: out, width, height };
}

/** The steps by which spreading reaches `radius`. Each may triple what is covered. */
function stepsTo(radius: number): number[] {
  const steps: number[] = [];
  for (let reached = 0; reached < radius; reached += steps.at(-1)!) {
    steps.push(Math.min(radius - reached, 2 * reached + 1));
  }
  return steps;
}

/** Each pixel becomes the lightest within the radii. */
export function lightest(image: Bitmap, radiusX: number, radiusY: number): Bitmap {
  const wide = stepsTo(radiusX).reduce((result, step) => spread(result, step, image.width), image);
  return stepsTo(radiusY).reduce((result, step) => spread(result, step * image.width, image.data.length), wide);
}

export const darkest = (image: Bitmap, radiusX: number, radiusY: number): Bitmap =>
  inverted(lightest(inverted(image), radiusX, radiusY));

/** The lightest and the darkest level in each block of a picture. */
export interface Extremes {
  light: Bitmap;
  dark: Bitmap;
}

/** For blocks of two pixels a side, with one more row and column for what is left over. */
export function extremes({ data, width, height }: Bitmap): Extremes {
  const light = createBitmap((width >> 1) + 1, (height >> 1) + 1);
  const dark = createBitmap(light.width, light.height);
  for (let y = 0, to = 0; y < light.height; y++) {
    const upper = Math.min(2 * y, height - 1) * width;
    const lower = Math.min(2 * y + 1, height - 1) * width;
    for (let x = 0; x < light.width; x++, to++) {
      const left = Math.min(2 * x, width - 1);
      const right = Math.min(2 * x + 1, width - 1);
      const a = data[upper + left]!;
      const b = data[upper + right]!;
      const c = data[lower + left]!;
      const d = data[lower + right]!;
      light.data[to] = lighter(lighter(a, b), lighter(c, d));
      dark.data[to] = darker(darker(a, b), darker(c, d));
    }
  }
  return { light, dark };
}
