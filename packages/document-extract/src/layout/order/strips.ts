import { lastOf, max, min } from "../../inlined.ts";
import { groupLines } from "../runs/group-lines.ts";
import { byLeft, sortBy } from "../sort-by.ts";
import { NARROWEST_GUTTER, type Piece } from "./pieces.ts";

/** One line of a strip. */
export interface Row {
  baseline: number;
  left: number;
  right: number;
  firstDrawn: number;
  lastDrawn: number;
  first: Piece;
  last: Piece;
}

export type Pair = [left: Row, right: Row];

/** In ems. */
const SAME_BASELINE = 0.2;

/** Pieces between two gutters. */
export interface Strip {
  left: number;
  right: number;
  pieces: Piece[];
  /** Set by `rowsOf`. */
  rows?: Row[];
}

export function splitStrips(pieces: Piece[], em: number): Strip[] {
  const strips: Strip[] = [];
  sortBy(pieces, byLeft);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    const strip = lastOf(strips);
    if (strip && piece.left - strip.right < NARROWEST_GUTTER * em) {
      strip.pieces.push(piece);
      strip.right = max(strip.right, piece.right);
    } else strips.push({ left: piece.left, right: piece.right, pieces: [piece] });
  }
  return strips;
}

export function rowsOf(strip: Strip): Row[] {
  strip.rows ??= groupLines(strip.pieces).map(({ items, main }) => {
    const { baseline, left, right, order } = main;
    const row = { baseline, left, right, firstDrawn: order, lastDrawn: order, first: main, last: main };
    for (const piece of items) {
      if (piece.left < row.left) row.first = piece;
      if (piece.right > row.right) row.last = piece;
      row.right = max(row.right, piece.right);
      row.left = min(row.left, piece.left);
      row.firstDrawn = min(row.firstDrawn, piece.order);
      row.lastDrawn = max(row.lastDrawn, piece.order);
    }
    return row;
  });
  return strip.rows;
}

/** The text of its first piece and its last. */
export const textOf = ({ first, last }: Row): string =>
  (first === last ? first.runs : first.runs.concat(last.runs)).map(({ text }) => text).join(" ");

/** The rows on the two sides of a gutter that stand on one baseline. */
export function pairUp(left: Row[], right: Row[], em: number, tolerance = SAME_BASELINE): Pair[] {
  const pairs: Pair[] = [];
  let index = 0;
  for (const row of left) {
    while (index < right.length && right[index]!.baseline < row.baseline - tolerance * em) index++;
    const other = right[index];
    if (other && other.baseline <= row.baseline + tolerance * em) pairs.push([row, other]);
  }
  return pairs;
}

export function join(left: Strip, right: Strip): Strip {
  return { left: left.left, right: right.right, pieces: left.pieces.concat(right.pieces) };
}
