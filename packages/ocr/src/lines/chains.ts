import { areaOf, type Box, boundsOf, heightOf, indexBoxes, overlapY, widthOf } from "../geometry.ts";
import type { Blob } from "../image/blobs.ts";
import { weightedQuantile } from "../statistics.ts";

/** Neighbours in a word differ in height by no more than this factor, and share this much of the lower one. */
const LIKE_HEIGHT = 1.9;
const SHARED_HEIGHT = 0.65;
/** In the heights of the taller one. */
const WIDEST_GAP = 0.8;
const SOLID = 0.86;
/** In pixels, and in levels. */
const LARGE_LETTER = 32;
const SAME_SHADE = 60;

/** Blobs of like height that stand in a row: a word or several, or a single blob. */
export interface Chain extends Box {
  blobs: Blob[];
}

/** The rows that most of the letters fill, leaving out ascenders, tails and accents. */
export function bodyOf(blobs: Blob[]): Box {
  const weight = (blob: Blob): number => widthOf(blob) * heightOf(blob);
  return {
    ...boundsOf(blobs),
    top: weightedQuantile(blobs, 0.5, (blob) => blob.top, weight),
    bottom: weightedQuantile(blobs, 0.5, (blob) => blob.bottom, weight),
  };
}

/** A bullet, a bar or the key of a chart. No letter is both broad and solid. */
export const isBlock = (blob: Blob): boolean =>
  widthOf(blob) >= 0.7 * heightOf(blob) && blob.ink >= SOLID * areaOf(blob);

/** Large letters are all of one shade, unlike the photograph behind them. Small ones are too fine to tell. */
export const differInShade = (height: number, a: number, b: number): boolean =>
  height >= LARGE_LETTER && Math.abs(a - b) > SAME_SHADE;

function mayFollow(blob: Blob, next: Blob): boolean {
  if (isBlock(blob) || isBlock(next)) return false;
  const [low, high] = [Math.min(heightOf(blob), heightOf(next)), Math.max(heightOf(blob), heightOf(next))];
  if (next.left + next.right <= blob.left + blob.right || next.left - blob.right > WIDEST_GAP * high) return false;
  if (differInShade(low, blob.level, next.level)) return false;
  return high <= LIKE_HEIGHT * low && overlapY(blob, next) >= SHARED_HEIGHT * low;
}

/** Each blob is joined to one on either side at most, so a blob that reaches into two lines cannot merge them. */
export function findChains(blobs: Blob[]): Chain[] {
  const near = indexBoxes(blobs);
  const distance = (blob: Blob, next: Blob): number =>
    next.left - blob.right + Math.abs(next.top - blob.top) / 2 + Math.abs(next.bottom - blob.bottom) / 2;
  const links = blobs.flatMap((blob) =>
    near({ ...blob, right: blob.right + WIDEST_GAP * LIKE_HEIGHT * heightOf(blob) })
      .filter((next) => mayFollow(blob, next))
      .map((next) => ({ blob, next, distance: distance(blob, next) })),
  );
  const nextOf = new Map<Blob, Blob>();
  const followers = new Set<Blob>();
  for (const { blob, next } of links.sort((a, b) => a.distance - b.distance)) {
    if (nextOf.has(blob) || followers.has(next)) continue;
    nextOf.set(blob, next);
    followers.add(next);
  }
  return blobs
    .filter((blob) => !followers.has(blob))
    .map((first) => {
      const chain: Blob[] = [];
      for (let blob: Blob | undefined = first; blob; blob = nextOf.get(blob)) chain.push(blob);
      return { ...boundsOf(chain), blobs: chain };
    });
}
