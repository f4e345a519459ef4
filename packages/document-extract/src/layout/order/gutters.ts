import type { Box } from "../../geometry.ts";
import { lastOf, max, min } from "../../inlined.ts";
import { byLeft, sortBy } from "../sort-by.ts";
import { NARROWEST_GUTTER, type Piece } from "./pieces.ts";

type Extent = Pick<Box, "left" | "right">;

/** Text between two blank strips across the whole region: one line, or several that overlap in height. */
export interface Band<Item extends Extent = Piece> {
  top: number;
  bottom: number;
  /** From left to right. */
  pieces: Item[];
}

/** A blank strip down the bands from `first` to `last`. The first has text on both sides of it. */
export interface Gutter extends Extent {
  first: number;
  last: number;
}

export function splitBands(pieces: Piece[]): Band[] {
  const bands: Band[] = [];
  let band: Band | undefined;
  sortBy(pieces, (piece) => piece.top);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if (band && piece.top < band.bottom) {
      band.pieces.push(piece);
      band.bottom = max(band.bottom, piece.bottom);
    } else {
      band = { top: piece.top, bottom: piece.bottom, pieces: [piece] };
      bands.push(band);
    }
  }
  for (const { pieces } of bands) if (pieces.length > 1) sortBy(pieces, byLeft);
  return bands;
}

/** The start and end of each blank stretch of a band, its two margins included. */
function blanksOf({ pieces }: Band<Extent>, narrowest: number): number[] {
  const blanks: number[] = [];
  let right = -Infinity;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if (piece.left - right >= narrowest) blanks.push(right, piece.left);
    right = max(right, piece.right);
  }
  blanks.push(right, Infinity);
  return blanks;
}

/** Bounds the gutters that are followed at once, on a page of scattered labels. */
const MOST_OPEN = 64;

/** Follows each gap in a band down the page for as long as it stays open. The tallest come first. */
export function findGutters(bands: Band<Extent>[], narrowest: number): Gutter[] {
  const found: Gutter[] = [];
  let open: Gutter[] = [];
  for (let index = 0; index < bands.length; index++) {
    if (open.length === 0 && bands[index]!.pieces.length === 1) continue;
    const blanks = blanksOf(bands[index]!, narrowest);
    const next: Gutter[] = [];
    for (let at = 0; at < blanks.length && next.length < MOST_OPEN; at += 2) {
      const before = next.length;
      for (const gutter of open) {
        const left = max(gutter.left, blanks[at]!);
        const right = min(gutter.right, blanks[at + 1]!);
        if (right - left < narrowest) continue;
        next.push({ left, right, first: gutter.first, last: index });
        gutter.last = -1;
      }
      if (next.length === before && at > 0 && at < blanks.length - 2) {
        next.push({ left: blanks[at]!, right: blanks[at + 1]!, first: index, last: index });
      }
    }
    for (const gutter of open) if (gutter.last >= 0) found.push(gutter);
    open = next;
  }
  const height = (gutter: Gutter): number => bands[gutter.last]!.bottom - bands[gutter.first]!.top;
  return sortBy(found.concat(open), (gutter) => -height(gutter));
}

/** The highest band up to which a gutter is open, as it is above a column that starts late. */
export function topOf(
  gutter: Gutter,
  bands: Band<Extent>[],
  narrowest: number,
  isFree = (_band: number) => true,
): number {
  const leavesOpen = ({ pieces }: Band<Extent>): boolean => {
    let { left, right } = gutter;
    for (const piece of pieces) {
      if (piece.left + piece.right < gutter.left + gutter.right) left = max(left, piece.right);
      else right = min(right, piece.left);
    }
    return right - left >= narrowest;
  };
  let top = gutter.first;
  while (top > 0 && isFree(top - 1) && leavesOpen(bands[top - 1]!)) top--;
  return top;
}

/** Bands at the top of a region that stand only in the later column, such as a date, are read before the columns. */
const MOST_LEAD_IN_BANDS = 3;
const LEAD_IN_GAP = 1.5;

/**
 * The bands that the columns beside a gutter fill. A short line above or below them leaves the gutter open too, so the
 * columns end at the widest gap between their last line side by side and the first line that crosses them.
 */
export function columnRange(
  bands: Band[],
  gutter: Gutter,
  em: number,
  isFree: (band: number) => boolean,
): [number, number] {
  const middle = (gutter.left + gutter.right) / 2;
  const isTwoSided = ({ pieces }: Band): boolean => pieces[0]!.left < middle && lastOf(pieces)!.left > middle;
  const gapAbove = (index: number): number => bands[index]!.top - bands[index - 1]!.bottom;
  const widestGap = (from: number, to: number): number => {
    let widest = from;
    for (let index = from + 1; index <= to; index++) if (gapAbove(index) > gapAbove(widest) + 0.1 * em) widest = index;
    return widest;
  };

  let first = topOf(gutter, bands, NARROWEST_GUTTER * em, isFree);
  let last = gutter.first;
  while (last < gutter.last && isFree(last + 1)) last++;
  let firstPair = first;
  let lastPair = last;
  while (firstPair < last && !isTwoSided(bands[firstPair]!)) firstPair++;
  while (lastPair > firstPair && !isTwoSided(bands[lastPair]!)) lastPair--;

  if (first > 0) first = widestGap(first, firstPair);
  else if (firstPair > 0 && firstPair <= MOST_LEAD_IN_BANDS && gapAbove(widestGap(1, firstPair)) > LEAD_IN_GAP * em) {
    first = widestGap(1, firstPair);
  }
  if (last < bands.length - 1) last = widestGap(lastPair + 1, last + 1) - 1;
  return [first, last];
}
