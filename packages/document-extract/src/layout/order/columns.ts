import { lastOf, min } from "../../inlined.ts";
import { VALUE_FONT } from "../runs/form-values.ts";
import { MOST, quantile, share } from "../statistics.ts";
import { labels, labelsOverValues, mayLabel } from "./labels.ts";
import type { Piece } from "./pieces.ts";
import { join, type Row, rowsOf, type Strip, splitStrips } from "./strips.ts";

// All in ems.
/** Bullets, item numbers and page numbers make strips no wider than this. */
const WIDEST_MARKER = 3.5;
/** Prose is not set in narrower columns than this. */
const NARROWEST_PROSE = 9;
/** What parts a running head or a page number from the columns. */
export const MARGIN_GAP = 2;
const SAME_BASELINE = 0.2;
const SAME_EDGE = 0.3;
/** A line of prose fills this share of its column, and this share of the lines do. */
const FILLED = 0.7;
const FILLED_LINES = 0.55;
const FEWEST_PROSE_LINES = 3;

/** How the lines on the two sides of a gutter pair up. */
interface Pairing {
  /** Lines on the side that has fewer. */
  lines: number;
  /** Pairs on one baseline. */
  level: number;
  /** Pairs that were drawn one straight after the other. */
  drawnAcross: number;
  /** Pairs that are a label and its value. */
  labelled: number;
  /** Pairs that only look so. */
  seemLabelled: number;
}

function pairUp(left: Row[], right: Row[], em: number): Pairing {
  const pairing = { lines: min(left.length, right.length), level: 0, drawnAcross: 0, labelled: 0, seemLabelled: 0 };
  let index = 0;
  for (const row of left) {
    while (index < right.length && right[index]!.baseline < row.baseline - SAME_BASELINE * em) index++;
    const other = right[index];
    if (!other || other.baseline > row.baseline + SAME_BASELINE * em) continue;
    pairing.level++;
    if (other.firstDrawn === row.lastDrawn + 1 || row.firstDrawn === other.lastDrawn + 1) pairing.drawnAcross++;
    if (other.last.runs[0]?.font === VALUE_FONT || /[:：]$/.test(lastOf(row.last.runs)?.text ?? "")) pairing.labelled++;
    if (labels(row, other)) pairing.seemLabelled++;
  }
  return pairing;
}

function isProse(strip: Strip, rows: Row[], em: number): boolean {
  if (strip.pieces.some((piece) => piece.block)) return strip.right - strip.left >= NARROWEST_PROSE * em;
  // One overlong line does not widen the column.
  const widths = rows.map((row) => row.right - row.left);
  const width = quantile(widths, 0.85)!;
  if (width < NARROWEST_PROSE * em) return false;
  const filled = widths.filter((each) => each >= FILLED * width).length;
  return filled >= FEWEST_PROSE_LINES && filled >= FILLED_LINES * rows.length;
}

function isFlush(edges: number[], em: number): boolean {
  const usual = quantile(edges, 0.5)!;
  const flush = edges.filter((edge) => Math.abs(edge - usual) < SAME_EDGE * em).length;
  return flush >= FEWEST_PROSE_LINES && flush > edges.length / 2;
}

const isMarkers = (strip: Strip, em: number): boolean =>
  strip.right - strip.left <= WIDEST_MARKER * em && labelsOverValues(rowsOf(strip)).length === 0;

/** Each side is labels with their values under them, as in the head of a ticket. A table's header has more under it. */
function areStackedFields(left: Row[], right: Row[], em: number): boolean {
  const [before, after] = [labelsOverValues(left), labelsOverValues(right)];
  const isTight = 2 * before.length === left.length || 2 * after.length === right.length;
  return isTight && pairUp(before, after, em).level > 0;
}

/** Mostly numbers, like the labels of a chart, which keep more of their sense row by row. */
const isScatter = ({ pieces }: Strip, em: number): boolean =>
  pieces.filter(({ left, right, runs }) => right - left <= WIDEST_MARKER * em && /\d/.test(runs[0]?.text ?? ""))
    .length >
  pieces.length / 2;

/** Whether each strip is read to its end before the other, and not line by line across both. */
function readsDown(left: Strip, right: Strip, em: number): boolean {
  const leftRows = rowsOf(left);
  const rightRows = rowsOf(right);
  const { lines, level, drawnAcross, labelled, seemLabelled } = pairUp(leftRows, rightRows, em);
  if (leftRows.length + rightRows.length === 2) return level === 0 && !isMarkers(left, em) && !isMarkers(right, em);
  if (areStackedFields(leftRows, rightRows, em)) return true;
  if (labelled > lines / 2) return false;
  if (level === rightRows.length && seemLabelled >= level / 2 && share(leftRows, mayLabel) > MOST) return false;
  if (isMarkers(left, em) || isMarkers(right, em)) {
    // A page number in the margin beside a column labels none of its lines.
    const lonely = lines <= 2 && leftRows.length + rightRows.length > 4 * lines;
    const apart = lonely && drawnAcross === 0 && right.left - left.right > MARGIN_GAP * em;
    return (apart || level < lines / 2) && !(isScatter(left, em) && isScatter(right, em));
  }
  if (drawnAcross < lines / 2) return !(isScatter(left, em) && isScatter(right, em));
  // Word gaps that happen to line up in justified text leave a river, which has no straight bank.
  const straight =
    isFlush(
      rightRows.map((row) => row.left),
      em,
    ) ||
    isFlush(
      leftRows.map((row) => row.right),
      em,
    );
  return straight && isProse(left, leftRows, em) && isProse(right, rightRows, em);
}

/** A strip of markers goes with the neighbour that it was drawn with, or else with the one that follows it. */
function attachMarkers(strips: Strip[], em: number, rtl: boolean): Strip[] {
  const attached: Strip[] = [];
  for (let index = 0; index < strips.length; index++) {
    const before = lastOf(attached);
    const strip = strips[index]!;
    const after = strips[index + 1];
    if (before && after && isMarkers(strip, em)) {
      const rows = rowsOf(strip);
      const toLeft = pairUp(rowsOf(before), rows, em);
      const toRight = pairUp(rows, rowsOf(after), em);
      const lead = toLeft.drawnAcross - toRight.drawnAcross || toLeft.level - toRight.level || (rtl ? 1 : -1);
      if (lead > 0) attached.push(join(attached.pop()!, strip));
      else strips[index + 1] = join(strip, after);
    } else attached.push(strip);
  }
  return attached;
}

/** More strips than any page has columns: a chart or a map, which is read by rows. */
const MOST_STRIPS = 24;

/** Parts pieces that stand side by side into columns, from left to right. Gives one if they are read across. */
export function splitColumns(pieces: Piece[], em: number, rtl: boolean): Strip[] {
  const found = splitStrips(pieces, em);
  if (found.length > MOST_STRIPS) return [];
  const strips = attachMarkers(found, em, rtl);
  const columns = [strips[0]!];
  for (let index = 1; index < strips.length; index++) {
    const strip = strips[index]!;
    const previous = isMarkers(strips[index - 1]!, em) || isMarkers(strip, em) ? lastOf(columns)! : strips[index - 1]!;
    const next =
      index === strips.length - 2 && isMarkers(strips[index + 1]!, em) ? join(strip, strips[++index]!) : strip;
    columns.push(readsDown(previous, next, em) ? next : join(columns.pop()!, next));
  }
  return columns;
}
