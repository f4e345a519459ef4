import { type Box, grown, heightOf, widthOf } from "../geometry.ts";
import { type Bitmap, createBitmap, halved, WHITE } from "../image/bitmap.ts";
import { copyEvenly, type Ink } from "../image/ink.ts";
import { quantile, sum } from "../statistics.ts";
import type { Line } from "./group-lines.ts";

/** White around the ink, in the heights of the line. More at the ends is read as punctuation. */
const MARGIN = { x: 0.08, y: 0.16 };
/** The engine reads at 36 or 48 pixels, so a line of several times that is shrunk first. */
const AMPLE_HEIGHT = 48;
/** In pixels: the grey edge of a stroke. */
const FRINGE = 2;

/** The picture of one line alone, black on white. */
export interface Strip extends Bitmap {
  /** Where its corner is on the page, and how many of the page's pixels each of its own stands for. */
  left: number;
  top: number;
  scale: number;
}

/** By how many pixels the line falls for each one along it, as on the curved page of a book. */
function slopeOf(line: Line): number {
  const height = heightOf(line.body);
  const letters = line.blobs.filter((blob) => heightOf(blob) > 0.7 * height).sort((a, b) => a.left - b.left);
  if (letters.length < 8) return 0;
  const half = letters.length >> 1;
  const slopes = letters.slice(half).map((far, index) => {
    const near = letters[index]!;
    return (far.bottom - near.bottom) / Math.max(1, far.left - near.left);
  });
  const slope = quantile(slopes, 0.5);
  return Math.abs(slope) * widthOf(line) > height / 4 ? slope : 0;
}

function stretchContrast({ data }: Bitmap): void {
  const counts = new Uint32Array(WHITE + 1);
  for (let at = 0; at < data.length; at++) counts[data[at]!]!++;
  let rest = data.length / 100;
  const black = counts.findIndex((count) => (rest -= count) <= 0);
  // The lightest greys are the paper's grain.
  const range = Math.max(1, 0.92 * (WHITE - black));
  const levels = Uint8ClampedArray.from(counts.keys(), (level) => ((level - black) * WHITE) / range);
  for (let at = 0; at < data.length; at++) data[at] = levels[data[at]!]!;
}

/** Copies only the line's own ink, so that tails from the line above are not read as accents. */
export function cutStrip(ink: Ink, line: Line): Strip {
  const slope = slopeOf(line);
  const dropAt = (x: number): number => Math.round((x - (line.left + line.right) / 2) * slope);
  const top = Math.min(...line.blobs.map((blob) => blob.top - dropAt(blob.left)));
  const bottom = Math.max(...line.blobs.map((blob) => blob.bottom - dropAt(blob.left)));
  // Figures and capitals fill a line's height, where the engine expects room for tails.
  const height = Math.max(bottom - top, 1.15 * heightOf(line.body));
  const marginY = Math.ceil(MARGIN.y * height + (height - (bottom - top)) / 2);
  const frame = grown({ ...line, top, bottom }, Math.ceil(MARGIN.x * height), marginY);
  const strip = createBitmap(widthOf(frame), heightOf(frame));
  strip.data.fill(WHITE);
  const copy = (box: Box): void => {
    const right = Math.min(ink.image.width, frame.right, box.right);
    for (let x = Math.max(0, frame.left, box.left); x < right; x++) {
      const first = frame.top + dropAt(x);
      const top = Math.max(0, first, box.top);
      const bottom = Math.min(ink.image.height, first + strip.height, box.bottom);
      copyEvenly(ink, x, top, bottom, strip, (top - first) * strip.width + x - frame.left);
    }
  };
  // The body holds hairlines and stops that were too faint to count as ink.
  if (slope === 0) copy(line.body);
  for (const blob of line.blobs) copy(grown(blob, FRINGE));
  stretchContrast(strip);
  let result = { ...strip, left: frame.left, top: frame.top, scale: 1 };
  while (result.height >= 2 * AMPLE_HEIGHT) result = { ...result, ...halved(result), scale: 2 * result.scale };
  return result;
}

export const fillOf = (line: Line): number =>
  sum(line.blobs, (blob) => blob.ink) / sum(line.blobs, (blob) => widthOf(blob) * heightOf(blob));
