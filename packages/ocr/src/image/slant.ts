import { heightOf, widthOf } from "../geometry.ts";
import { type Bitmap, halved } from "./bitmap.ts";
import { trace } from "./blobs.ts";
import { findInk } from "./ink.ts";

const MAX_SKEW = 15;
const COARSE_STEP = 0.5;
const FINE_STEP = 0.05;
/** A turn must line the ink up this much better than none does. Stray shapes line up a little at any angle. */
const WORTH_TURNING = 1.08;
/** In pixels of the half-size picture: a blob thicker than this is no word. */
const THICKEST_WORD = 40;
const MAX_POINTS = 16_000;
const TILE = 64;

interface Points {
  xs: number[];
  ys: number[];
}

/** An even sample of the ink of words, in the half-size picture. */
function inkOfWords(image: Bitmap): Points {
  const { blobs, owners, ...stretches } = trace(findInk(image).mask);
  const words = new Set(blobs.filter((blob) => Math.min(widthOf(blob), heightOf(blob)) <= THICKEST_WORD));
  const step = Math.max(1, words.values().reduce((total, blob) => total + blob.ink, 0) / MAX_POINTS);
  const points: Points = { xs: [], ys: [] };
  let skip = 0;
  owners.forEach((owner, index) => {
    if (!words.has(owner)) return;
    let x = stretches.starts[index]! + skip;
    for (; x < stretches.ends[index]!; x += step) {
      points.xs.push(Math.floor(x));
      points.ys.push(stretches.rows[index]!);
    }
    skip = x - stretches.ends[index]!;
  });
  return points;
}

/** How sharply the ink falls into rows that slope by `degrees`. */
function sharpness({ xs, ys }: Points, degrees: number, side: number): number {
  const slope = Math.tan((degrees * Math.PI) / 180);
  const rows = new Float32Array(3 * side);
  for (let index = 0; index < xs.length; index++) rows[(side + ys[index]! - xs[index]! * slope + 0.5) | 0]!++;
  let total = 0;
  for (let row = 2; row < rows.length; row++) {
    const step = rows[row]! - rows[row - 2]!;
    total += step * step;
  }
  return total;
}

function skewOf(points: Points, side: number): number {
  const bestAround = (centre: number, reach: number, step: number): number => {
    const angles = Array.from(
      { length: 2 * Math.round(reach / step) + 1 },
      (_, index) => centre - reach + index * step,
    );
    const scores = angles.map((angle) => sharpness(points, angle, side));
    return angles[scores.indexOf(Math.max(...scores))]!;
  };
  const best = bestAround(bestAround(0, MAX_SKEW, COARSE_STEP), COARSE_STEP, FINE_STEP);
  return sharpness(points, best, side) > WORTH_TURNING * sharpness(points, 0, side) ? best : 0;
}

/** How unevenly the ink is spread over the rows of small tiles: lines of text leave rows empty. */
function banding({ xs, ys }: Points, degrees: number, side: number): number {
  const slope = Math.tan((degrees * Math.PI) / 180);
  const rows = new Uint16Array(Math.ceil(side / TILE) * 3 * side);
  for (let index = 0; index < xs.length; index++) {
    const row = (side + ys[index]! - xs[index]! * slope) >> 2;
    rows[Math.floor(xs[index]! / TILE) * 3 * side + row]!++;
  }
  return rows.reduce((total, count) => total + count * count, 0);
}

/**
 * The two angles, in degrees clockwise, at which lines of text may run: near 0 and near 90, the likelier first.
 * Which way up they are only reading can tell.
 */
export function findSlants(image: Bitmap): [number, number] {
  const half = halved(image);
  const side = Math.max(half.width, half.height);
  const across = inkOfWords(half);
  const down = { xs: across.ys, ys: across.xs };
  const [acrossSkew, downSkew] = [skewOf(across, side), skewOf(down, side)];
  const isSideways = banding(down, downSkew, side) > banding(across, acrossSkew, side);
  return isSideways ? [90 - downSkew, acrossSkew] : [acrossSkew, 90 - downSkew];
}
