// Forms and timetables whose rules part them into boxes of any size. Each box is a cell, whatever its lines say.

import { type Box, centreOf } from "../../../geometry.ts";
import { firstIndex } from "../../first-index.ts";
import { MOST, SOME, share } from "../../statistics.ts";
import { MAX_COLUMNS } from "../parts/columns.ts";
import { isBold, type Phrase } from "../parts/phrases.ts";
import { DOUBLE_RULE, type Region, wallsOf, withoutDoubles } from "../parts/region.ts";
import { between, coverage, type Ruling } from "../parts/rulings.ts";
import { isNumber, middleOf } from "../parts/text-lines.ts";
import type { Grid } from "./grid.ts";

type TextBox = Box & { phrases: Phrase[] };

/** There are none unless all the text has rules above and below it. */
function textBoxes({ box, lines, verticals, horizontals }: Region): TextBox[] {
  const boxes = new Map<string, TextBox>();
  for (const line of lines) {
    const walls = wallsOf(verticals, line);
    const y = middleOf(line);
    for (const phrase of line.phrases) {
      const next = firstIndex(walls, (x) => x > centreOf(phrase));
      const [left, right] = [walls[next - 1] ?? box.left, walls[next] ?? box.right];
      const closes = ({ from, to }: Ruling): boolean => from < left + DOUBLE_RULE && right - DOUBLE_RULE < to;
      const top = horizontals.findLast((rule) => rule.at < y && closes(rule))?.at;
      const bottom = horizontals.find((rule) => rule.at >= y && closes(rule))?.at;
      if (top === undefined || bottom === undefined) return [];
      const key = [left, top, right].join();
      if (!boxes.has(key)) boxes.set(key, { left, top, right, bottom, phrases: [] });
      boxes.get(key)!.phrases.push(phrase);
    }
  }
  return [...boxes.values()];
}

const isCrowded = ({ phrases }: TextBox): boolean =>
  new Set(phrases.map(({ baseline }) => baseline)).size < phrases.length;

/** The boxes only frame a table: they have headings or other text side by side, or numbers one over another. */
const holdRows = (boxes: TextBox[]): boolean =>
  isCrowded(boxes[0]!) ||
  share(boxes, isCrowded) > SOME ||
  boxes.flatMap(({ phrases }) => phrases.filter(isNumber).slice(1)).length > 1;

/** One of its sides stops half way, as those of a bracket in a diagram do. */
const isOpen = ({ left, top, right, bottom }: Box, { verticals }: Region): boolean =>
  [left, right].some((x) => {
    const sides = between(verticals, x, x).filter(({ from, to }) => from < bottom && top < to);
    return sides.length > 0 && coverage(sides, top, bottom) < MOST;
  });

const distinct = (edges: number[]): number[] => withoutDoubles(edges.sort((a, b) => a - b));

export function gridOfBoxes(region: Region): Grid | undefined {
  const boxes = textBoxes(region);
  const lefts = distinct(boxes.map(({ left }) => left));
  if (lefts.length < 2 || lefts.length > MAX_COLUMNS || holdRows(boxes) || boxes.some((box) => isOpen(box, region)))
    return undefined;
  const tops = distinct(boxes.map(({ top }) => top));
  const indexAt = (edges: number[], place: number): number => firstIndex(edges, (edge) => edge > place) - 1;
  // A box between the two lines of a double rule ends where it starts.
  const cells = boxes.map(({ left, top, right, bottom, phrases }) => ({
    phrases,
    first: indexAt(lefts, left),
    last: indexAt(lefts, Math.max(left, right - DOUBLE_RULE)),
    top: indexAt(tops, top),
    bottom: indexAt(tops, Math.max(top, bottom - DOUBLE_RULE)),
  }));
  // Boxes overlap where a space is no rectangle, as around bars and blanks to fill in.
  const taken = new Uint8Array(lefts.length * tops.length);
  for (const { first, last, top, bottom } of cells)
    for (let row = top; row <= bottom; row++)
      for (let column = first; column <= last; column++) if (taken[row * lefts.length + column]!++) return undefined;
  const levels = cells.reduce((most, { top, bottom }) => (top === 0 ? Math.max(most, bottom + 1) : most), 0);
  const isHeaded = cells.every(({ top, phrases }) => top >= levels || phrases.length === 1 || phrases.every(isBold));
  const columns = lefts.map((left, index) => ({ left, right: lefts[index + 1] ?? region.box.right }));
  return { columns, rowCount: tops.length, headerRows: isHeaded ? levels : 0, cells };
}

/** Labels over their values, with a tall box beside several low ones. Its lines keep to no rows. */
export function gridOfForm(region: Region): Grid | undefined {
  const { box, lines, horizontals } = region;
  const stopsShort = ({ from, to }: Ruling): boolean => to - from < box.right - box.left - 2 * DOUBLE_RULE;
  // Most ruled tables end here, which spares them the search for boxes.
  if (lines.length <= horizontals.length || !horizontals.some(stopsShort)) return undefined;
  const grid = gridOfBoxes(region);
  if (!grid) return undefined;
  const ofSeveralLines = grid.cells.filter(({ phrases }) => phrases.length > 1);
  const hasTallBox = ofSeveralLines.some(({ top, bottom }) => bottom > top);
  return hasTallBox && ofSeveralLines.length > MOST * grid.cells.length ? grid : undefined;
}
