import { type Box, unite } from "../../geometry.ts";
import type { Piece } from "./pieces.ts";

// In ems.
const NARROWEST_COLUMN = 6;
const OVERHANG = 1;
const HEADING_SIZE = 1.3;
/** One line across the gutter is a heading. */
const LOWEST_INSET = 2.2;
/** A page with more is a form or a plan. */
const MOST_PASSAGES = 40;

interface Passage extends Box {
  pieces: Piece[];
  firstDrawn: number;
  lastDrawn: number;
}

function measure(pieces: Piece[]): Passage {
  let [firstDrawn, lastDrawn] = [Infinity, -Infinity];
  for (const { order } of pieces) {
    if (order < firstDrawn) firstDrawn = order;
    if (order > lastDrawn) lastDrawn = order;
  }
  const { left, top, right, bottom } = pieces.reduce<Box>(unite, pieces[0]!);
  return { left, top, right, bottom, pieces, firstDrawn, lastDrawn };
}

/**
 * A quotation or a picture across the gutter cuts two columns into an upper pair and a lower. Where the producer drew a
 * column straight on past it, this puts the column's parts together again.
 */
export function rejoinColumns(parts: Piece[][], em: number): Piece[][] {
  if (parts.length < 4 || parts.length > MOST_PASSAGES) return parts;
  const passages = parts.map(measure);
  const drawnAfter = new Map(passages.map((passage) => [passage.firstDrawn - 1, passage]));
  const placed = new Set<Passage>();
  for (const head of passages) {
    const [left, right] = [head.left - OVERHANG * em, head.right + OVERHANG * em];
    // A title that is twice as wide heads two columns.
    const narrowest = Math.max(NARROWEST_COLUMN * em, (head.right - head.left) / 2);
    const isInColumn = (other: Passage): boolean =>
      other.pieces.length > 1 && other.right - other.left > narrowest && other.left > left && other.right < right;
    const isInside = (x: number): boolean => x > head.left + OVERHANG * em && x < head.right - OVERHANG * em;
    const jutsIn = (other: Passage): boolean =>
      other.bottom - other.top > LOWEST_INSET * em &&
      ((isInside(other.left) && other.right > right) || (isInside(other.right) && other.left < left));
    const restOf = (part: Passage): Passage | undefined => {
      let next = drawnAfter.get(part.lastDrawn);
      // The inset may be drawn where it is anchored in the text.
      if (next && jutsIn(next)) next = drawnAfter.get(next.lastDrawn);
      if (!next || !isInColumn(part) || !isInColumn(next)) return undefined;
      if (next.pieces.some(({ order, size }) => order === next.firstDrawn && size > HEADING_SIZE * em))
        return undefined;
      const { top } = next;
      return passages.some((other) => jutsIn(other) && other.bottom > part.top && other.top < top + em)
        ? next
        : undefined;
    };
    for (let part: Passage | undefined = head; part && !placed.has(part); part = restOf(part)) placed.add(part);
  }
  return [...placed].map(({ pieces }) => pieces);
}
