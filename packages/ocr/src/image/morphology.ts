import { type Bitmap, createBitmap, inverted } from "./bitmap.ts";

/** Each pixel becomes the lighter of those `distance` before and after it, in its row or its column. */
function spread({ data, width, height }: Bitmap, distanceX: number, distanceY: number): Bitmap {
  const result = createBitmap(width, height);
  const out = result.data;
  for (let y = 0, at = 0; y < height; y++) {
    const above = Math.max(0, y - distanceY) * width;
    const below = Math.min(height - 1, y + distanceY) * width;
    for (let x = 0; x < width; x++, at++) {
      const before = data[above + (x > distanceX ? x - distanceX : 0)]!;
      const after = data[below + (x + distanceX < width ? x + distanceX : width - 1)]!;
      out[at] = Math.max(before, data[at]!, after);
    }
  }
  return result;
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
  const wide = stepsTo(radiusX).reduce((result, step) => spread(result, step, 0), image);
  return stepsTo(radiusY).reduce((result, step) => spread(result, 0, step), wide);
}

export const darkest = (image: Bitmap, radiusX: number, radiusY: number): Bitmap =>
  inverted(lightest(inverted(image), radiusX, radiusY));

/** Halves the sides, keeping the lightest and the darkest of each four pixels. */
export function extremes({ data, width, height }: Bitmap): { light: Bitmap; dark: Bitmap } {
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
      light.data[to] = Math.max(a, b, c, d);
      dark.data[to] = Math.min(a, b, c, d);
    }
  }
  return { light, dark };
}
