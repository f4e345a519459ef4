import { type Box, grown, scaled } from "../geometry.ts";
import { type Bitmap, halved, rowOf } from "../image/bitmap.ts";
import type { FoundLine } from "../lines/find-lines.ts";
import { quantile } from "../statistics.ts";

/** In pixels: the blur at the edge of a letter. */
const FRINGE = 1;
/** This share of a line's body is clear ground, however blurred its letters are. */
const CLEAR_SHARE = 0.1;

function rowsIn(image: Bitmap, { left, top, right, bottom }: Box): Uint8Array[] {
  const rows: Uint8Array[] = [];
  for (let y = Math.max(0, top); y < Math.min(image.height, bottom); y++)
    rows.push(rowOf(image, y).subarray(Math.max(0, left), right));
  return rows;
}

/** The picture at half its size, which smooths the grain, with each line painted over in the level of its ground. */
export function withoutText(picture: Bitmap, lines: FoundLine[]): Bitmap {
  const image = halved(picture);
  // The holes in dark letters may pass for a light line, so the dark ones go on top.
  for (const line of lines.toSorted((a, b) => Number(b.isLight) - Number(a.isLight))) {
    const [middle = []] = rowsIn(picture, { ...line.body, top: (line.body.top + line.body.bottom) >> 1 });
    const ground = quantile(middle, line.isLight ? CLEAR_SHARE : 1 - CLEAR_SHARE);
    for (const row of rowsIn(image, scaled(grown(line, FRINGE), 1 / 2))) row.fill(ground);
  }
  return image;
}
