import type { Bitmap } from "@openclaw/ocr";
import type { Box } from "../geometry.ts";
import { turnBox } from "../matrix.ts";
import type { TextRun } from "../read/page-content.ts";
import type { Pixels } from "../render/open-renderer.ts";

/** How far ink reaches from a run's baseline and ends, in ems. */
const INK = { above: 0.95, below: 0.3, beside: 0.1 };

export function inkBoxOf({ left, right, baseline, size, angle }: TextRun): Box {
  const [top, bottom] = [baseline - INK.above * size, baseline + INK.below * size];
  return turnBox({ left: left - INK.beside * size, top, right: right + INK.beside * size, bottom }, -angle);
}

export function toGrey({ rgba, width, height }: Pixels): Bitmap {
  const data = new Uint8Array(width * height);
  for (let to = 0, at = 0; to < data.length; to++, at += 4) {
    data[to] = (77 * rgba[at]! + 150 * rgba[at + 1]! + 29 * rgba[at + 2]!) >> 8;
  }
  return { data, width, height };
}

/** Paints over text that is known already, in the shade beside it. `scale` is in pixels to the point. */
export function paintOut({ data, width, height }: Bitmap, runs: TextRun[], scale: number): void {
  // The box of a slanted watermark would cover the page.
  for (const box of runs.filter(({ angle }) => angle % 90 === 0).map(inkBoxOf)) {
    const [left, right] = [Math.max(0, Math.floor(box.left * scale)), Math.min(width, Math.ceil(box.right * scale))];
    const [top, bottom] = [Math.max(0, Math.floor(box.top * scale)), Math.min(height, Math.ceil(box.bottom * scale))];
    if (left >= right || top >= bottom) continue;
    const ground = data[top * width + left]!;
    for (let y = top; y < bottom; y++) data.fill(ground, y * width + left, y * width + right);
  }
}
