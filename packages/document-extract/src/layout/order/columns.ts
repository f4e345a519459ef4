import { widthOf } from "../../geometry.ts";
import { lastOf } from "../../inlined.ts";
import { SAME_LINE } from "../runs/run.ts";
import { MOST, quantile, SOME, share } from "../statistics.ts";
import { endsSentence } from "../text/scripts.ts";
import { isMidSentence } from "../text/wording.ts";
import { areAnswers, areDates, areFields, areStackedFields, isItem, labelsOverValues } from "./labels.ts";
import type { Piece } from "./pieces.ts";
import { join, type Pair, pairUp, type Row, rowsOf, type Strip, splitStrips, textOf } from "./strips.ts";

// All in ems.
/** Bullets, item numbers and page numbers make strips no wider than this. */
const WIDEST_MARKER = 3.5;
const WIDEST_MARK = 1.5;
/** Prose is not set in narrower columns than this. */
const NARROWEST_PROSE = 9;
/** What parts a running head or a page number from the columns. */
export const MARGIN_GAP = 2;
const SAME_EDGE = 0.3;
/** A line of prose fills this share of its column, and this share of the lines do. */
const FILLED = 0.7;
const FILLED_LINES = 0.55;
const FEWEST_PROSE_LINES = 3;
/** The quantile of the lines' widths that is the column's. One overlong line does not widen it. */
const FULL_LINE = 0.85;

const areDrawnAcross = ([left, right]: Pair): boolean =>
  right.firstDrawn === left.lastDrawn + 1 || left.firstDrawn === right.lastDrawn + 1;

/** A note's mark is small and raised, and a symbol comes from a font with a baseline of its own. */
const isMark = ([mark, text]: Pair): boolean =>
  mark.right - mark.left < WIDEST_MARK * text.first.size &&
  ((mark.baseline < text.baseline && mark.first.size < text.first.size) || /^[•☐☑☒]$/.test(textOf(mark)));

function isProse(strip: Strip, rows: Row[], em: number): boolean {
  if (strip.pieces.some((piece) => piece.block ?? piece.inner)) return strip.right - strip.left >= NARROWEST_PROSE * em;
  const widths = rows.map(widthOf);
  const width = quantile(widths, FULL_LINE)!;
  if (width < NARROWEST_PROSE * em) return false;
  const filled = widths.filter((each) => each >= FILLED * width).length;
  return filled >= FEWEST_PROSE_LINES && filled >= FILLED_LINES * rows.length;
}

/** Whether sentences run on down the left side, past the rows on the right. A label ends before the next starts. */
function runsPast(left: Row[], pairs: Pair[], em: number): boolean {
  const width = quantile(left.map(widthOf), FULL_LINE)!;
  const isWrapped = ([row]: Pair): boolean => widthOf(row) >= FILLED * width && !endsSentence(textOf(row));
  return (
    width >= NARROWEST_PROSE * em &&
    share(pairs.slice(0, -1), isWrapped) > MOST &&
    share(pairs.slice(1), ([row]) => isMidSentence(textOf(row))) > SOME
  );
}

const isEntry = (row: Row): boolean => row.first === row.last && !isMidSentence(textOf(row));

function isFlush(rows: Row[], side: "left" | "right", em: number): boolean {
  const edges = rows.map((row) => row[side]);
  const usual = quantile(edges, 0.5)!;
  const flush = edges.filter((edge) => Math.abs(edge - usual) < SAME_EDGE * em).length;
  return flush >= FEWEST_PROSE_LINES && flush > edges.length / 2;
}

export function isMarkers(strip: Strip, em: number): boolean {
  if (widthOf(strip) > WIDEST_MARKER * em) return false;
  const rows = rowsOf(strip);
  return labelsOverValues(rows).length === 0 && !rows.every(isItem);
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
  const pairs = pairUp(leftRows, rightRows, em);
  const lines = Math.min(leftRows.length, rightRows.length);
  const level = pairs.length;
  const drawnAcross = pairs.filter(areDrawnAcross).length;
  // The boxes of a form are read row by row.
  if ([left, right].every(({ pieces }) => pieces.every(({ inner }) => inner))) return false;
  if (leftRows.length + rightRows.length === 2) return level === 0 && !isMarkers(left, em) && !isMarkers(right, em);
  if (areStackedFields(leftRows, rightRows, em)) return true;
  const areLabels = [areFields, areDates, areAnswers].some((test) => test(leftRows, rightRows, em));
  if (areLabels && !runsPast(leftRows, pairs, em)) return false;
  if (isMarkers(left, em) || isMarkers(right, em)) {
    // A page number in the margin beside a column labels none of its lines.
    const lonely = lines <= 2 && leftRows.length + rightRows.length > 4 * lines;
    const apart = lonely && drawnAcross === 0 && right.left - left.right > MARGIN_GAP * em;
    const marked = Math.max(level, pairUp(leftRows, rightRows, em, SAME_LINE).filter(isMark).length);
    return apart || marked < lines / 2;
  }
  if (drawnAcross < lines / 2) return !(isScatter(left, em) && isScatter(right, em));
  // Word gaps that happen to line up in justified text leave a river, which has no straight bank.
  const straight = isFlush(rightRows, "left", em) || isFlush(leftRows, "right", em);
  // Names beside names are rows, however evenly they fill their columns.
  const areEntries = [leftRows, rightRows].every((rows) => share(rows, isEntry) > MOST);
  return straight && isProse(left, leftRows, em) && isProse(right, rightRows, em) && !areEntries;
}

/** A strip of markers goes with the neighbour that it was drawn with, or else stands on the same side as the outermost. */
function attachMarkers(strips: Strip[], em: number, rtl: boolean): Strip[] {
  const [opens, closes] = [strips[0]!, strips.at(-1)!].map((strip) => isMarkers(strip, em));
  const usualSide = Number(closes) - Number(opens) || (rtl ? 1 : -1);
  const attached: Strip[] = [];
  for (let index = 0; index < strips.length; index++) {
    const before = lastOf(attached);
    const strip = strips[index]!;
    const after = strips[index + 1];
    if (before && after && isMarkers(strip, em)) {
      const rows = rowsOf(strip);
      const toLeft = pairUp(rowsOf(before), rows, em);
      const toRight = pairUp(rows, rowsOf(after), em);
      const lead =
        toLeft.filter(areDrawnAcross).length - toRight.filter(areDrawnAcross).length ||
        toLeft.length - toRight.length ||
        usualSide;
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
    const previous = strips[index - 1]!;
    const next =
      index === strips.length - 2 && isMarkers(strips[index + 1]!, em) ? join(strip, strips[++index]!) : strip;
    columns.push(readsDown(previous, next, em) ? next : join(columns.pop()!, next));
  }
  return columns;
}
