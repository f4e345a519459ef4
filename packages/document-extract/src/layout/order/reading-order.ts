import { byBaseline, sortBy } from "../sort-by.ts";
import { splitColumns } from "./columns.ts";
import { type Band, columnRange, findGutters, splitBands } from "./gutters.ts";
import { rejoinColumns } from "./insets.ts";
import { NARROWEST_GUTTER, type Piece } from "./pieces.ts";
import { sectionStarts } from "./sections.ts";

/** Columns within columns go no deeper than this. */
const DEEPEST = 8;
/** Each piece is examined for at most about this many gutters at one depth, which keeps the time linear. */
const TRIES_PER_PIECE = 6;

interface PageSetting {
  /** The size of the body text. */
  em: number;
  rtl: boolean;
}

const piecesOf = (bands: Band[]): Piece[] => {
  const pieces: Piece[] = [];
  for (let index = 0; index < bands.length; index++) {
    const own = bands[index]!.pieces;
    for (let at = 0; at < own.length; at++) pieces.push(own[at]!);
  }
  return pieces;
};

interface Split {
  last: number;
  parts: Piece[][];
}

/** The stretches of bands that have columns, by their first band, each cut into parts in reading order. */
function findSplits(bands: Band[], pieceCount: number, { em, rtl }: PageSetting): Map<number, Split> {
  const splits = new Map<number, Split>();
  const taken = new Uint8Array(bands.length);
  const tried = new Set<number>();
  let budget = TRIES_PER_PIECE * pieceCount;
  for (const gutter of findGutters(bands, NARROWEST_GUTTER * em)) {
    if (budget < 0) break;
    if (taken[gutter.first]) continue;
    const [first, last] = columnRange(bands, gutter, em, (band) => !taken[band]);
    budget -= (last - first) / TRIES_PER_PIECE;
    if (tried.has(first * bands.length + last)) continue;
    tried.add(first * bands.length + last);
    const range = bands.slice(first, last + 1);
    const pieces = piecesOf(range);
    budget -= pieces.length;
    const columns = splitColumns(pieces, em, rtl);
    if (columns.length < 2) continue;
    const starts = sectionStarts(range, columns, em);
    const parts =
      starts.length > 0
        ? [0, ...starts].map((start, index) => piecesOf(range.slice(start, starts[index])))
        : (rtl ? columns.reverse() : columns).map((column) => column.pieces);
    splits.set(first, { last, parts });
    taken.fill(1, first, last + 1);
  }
  return splits;
}

function passagesOf(pieces: Piece[], setting: PageSetting, depth = 0): Piece[][] {
  if (pieces.length < 2 || depth === DEEPEST) return pieces.length > 0 ? [pieces] : [];
  const bands = splitBands(pieces);
  const splits = findSplits(bands, pieces.length, setting);
  if (splits.size === 0) return [pieces];

  const passages: Piece[][] = [];
  let start = 0;
  for (const [first, { last, parts }] of [...splits].sort((a, b) => a[0] - b[0])) {
    if (first > start) passages.push(piecesOf(bands.slice(start, first)));
    for (const part of parts) for (const passage of passagesOf(part, setting, depth + 1)) passages.push(passage);
    start = last + 1;
  }
  if (start < bands.length) passages.push(piecesOf(bands.slice(start)));
  return passages;
}

/** Cuts a page into passages that are each read from top to bottom, and lists them in reading order. */
export function readingOrder(pieces: Piece[], setting: PageSetting): Piece[][] {
  return rejoinColumns(passagesOf(pieces, setting), setting.em).flatMap((passage) => {
    if (!passage.some(({ inner }) => inner)) return [passage];
    const parts: Piece[][] = [[]];
    for (const piece of sortBy(passage, byBaseline)) {
      if (piece.inner) parts.push(...piece.inner.flatMap((part) => passagesOf(part, setting)), []);
      else parts.at(-1)!.push(piece);
    }
    return parts.filter((part) => part.length > 0);
  });
}
