import { byBaseline, sortBy } from "../sort-by.ts";
import { MARGIN_GAP, splitColumns } from "./columns.ts";
import { type Band, columnRange, findGutters, splitBands } from "./gutters.ts";
import { rejoinColumns } from "./insets.ts";
import { NARROWEST_GUTTER, type Piece } from "./pieces.ts";
import type { Strip } from "./strips.ts";

/** Columns within columns go no deeper than this. */
const DEEPEST = 8;
/** Each piece is examined for at most about this many gutters at one depth, which keeps the time linear. */
const TRIES_PER_PIECE = 6;
/** A gap across all columns, in ems, that may end them. */
const SECTION_GAP = 0.9;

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

/**
 * The bands at which one set of columns ends and another starts. Paragraph gaps can line up by chance, so a gap across
 * all columns counts only if the producer, who drew each column downwards, drew none of them on across it.
 */
function sectionStarts(bands: Band[], columns: Strip[], em: number): number[] {
  const bridged = new Uint8Array(bands.length);
  let steps = 0;
  let stepsDown = 0;
  for (const { left, right } of columns) {
    let previous = -1;
    let lastDrawn = 0;
    for (let index = 0; index < bands.length; index++) {
      let first = Infinity;
      let last = -Infinity;
      const { pieces } = bands[index]!;
      for (let at = 0; at < pieces.length; at++) {
        const piece = pieces[at]!;
        if (piece.left < left || piece.left > right) continue;
        first = Math.min(first, piece.order);
        last = Math.max(last, piece.order);
      }
      if (first === Infinity) continue;
      // A claimed block or a group has no place in drawing order, and ends nothing.
      if (previous >= 0 && (first === lastDrawn + 1 || Number.isNaN(first + lastDrawn))) {
        bridged.fill(1, previous + 1, index + 1);
        stepsDown++;
      }
      if (previous >= 0) steps++;
      previous = index;
      lastDrawn = last;
    }
  }
  const starts: number[] = [];
  for (let index = 1; index < bands.length; index++) {
    const gap = (bands[index]!.top - bands[index - 1]!.bottom) / em;
    const atMargin = (index === 1 || index === bands.length - 1) && gap > MARGIN_GAP;
    if (!bridged[index] && (atMargin || (gap > SECTION_GAP && stepsDown >= steps / 2))) starts.push(index);
  }
  return starts;
}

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
