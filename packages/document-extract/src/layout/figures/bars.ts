import type { Box } from "../../geometry.ts";
import { sortBy } from "../sort-by.ts";
import { SOME, share } from "../statistics.ts";
import { boundsOf, gapX, gapY, heightOf, holdsMiddle, isWithin, widthOf } from "./boxes.ts";
import { isNumber, type Phrase } from "./wording.ts";

/** Rectangles of one thickness that start from one base and end where their values say. */
export interface Bars {
  boxes: Box[];
  upright: boolean;
}

const MIN_LENGTHS = 3;
/** In points. Producers round each edge on its own. */
const SAME_EDGE = 1.5;
/** In ems: the thickest bar, the widest space between two, and how far from them their numbers may stand. */
const THICKEST = 10;
const WIDEST_SPACE = 12;
const NUMBER_REACH = 8;
/** How far a bar's length may be from what its number says. */
const SCALE_ERROR = 0.05;
/** More bars than this are not each compared with the text. */
const MOST_CHECKED = 40;

const DIRECTIONS = [
  { base: "left", upright: false },
  { base: "right", upright: false },
  { base: "bottom", upright: true },
  { base: "top", upright: true },
] as const;

const lengthOf = (box: Box, upright: boolean): number => (upright ? heightOf(box) : widthOf(box));

/** The sets of two or more boxes that measure the same. */
function alike(boxes: Box[], measure: (box: Box) => number): Box[][] {
  const sorted = sortBy(boxes.slice(), measure);
  const sets: Box[][] = [];
  for (let start = 0, end = 1; start < sorted.length; end++) {
    if (end < sorted.length && measure(sorted[end]!) - measure(sorted[start]!) < SAME_EDGE) continue;
    if (end - start > 1) sets.push(sorted.slice(start, end));
    start = end;
  }
  return sets;
}

function varies(boxes: Box[], upright: boolean): boolean {
  const lengths = new Set(boxes.map((box) => Math.round(lengthOf(box, upright)))).size;
  return lengths >= Math.min(boxes.length, MIN_LENGTHS) && lengths > Math.min(boxes.length / 2, 2 * MIN_LENGTHS);
}

/** Two charts may share a base by chance. */
function partAtSpaces(boxes: Box[], upright: boolean, em: number): Box[][] {
  const [start, gap] = upright ? (["left", gapX] as const) : (["top", gapY] as const);
  const sets: Box[][] = [];
  for (const box of sortBy(boxes, (own) => own[start])) {
    const last = sets.at(-1)?.at(-1);
    if (!last || gap(last, box) > WIDEST_SPACE * em) sets.push([box]);
    else if (box[start] - last[start] > SAME_EDGE) sets.at(-1)!.push(box);
  }
  return sets;
}

/** Needs no text, so that a page of shaded tables is passed over at once: shaded cells end alike. */
export function findBars(rectangles: Box[], em: number): Bars[] {
  if (rectangles.length < 2) return [];
  return DIRECTIONS.flatMap(({ base, upright }) =>
    alike(rectangles, (box) => box[base])
      .filter((based) =>
        based.some((box) => Math.abs(lengthOf(box, upright) - lengthOf(based[0]!, upright)) > SAME_EDGE),
      )
      .flatMap((based) => alike(based, (box) => lengthOf(box, !upright)))
      .filter((set) => lengthOf(set[0]!, !upright) < THICKEST * em)
      .flatMap((set) => partAtSpaces(set, upright, em))
      .filter((boxes) => boxes.length > 1 && varies(boxes, upright))
      .map((boxes) => ({ boxes, upright })),
  );
}

/** Whether each bar has a number in it or at its end, and is as long as that says. */
function matchesNumbers(boxes: Box[], upright: boolean, numbers: Phrase[], em: number): boolean {
  const scalesOf = (bar: Box): number[] =>
    numbers
      .filter((number) => (upright ? gapX : gapY)(bar, number) < 0 && isWithin(bar, number, em))
      .map(({ text }) => lengthOf(bar, upright) / Number(text.replace(/[^\d.]/g, "")));
  const [first = [], ...others] = boxes.map(scalesOf);
  if (first.length > 2 || others.some((own) => own.length > 2)) return false;
  return first.some((scale) => others.every((own) => own.some((other) => Math.abs(other / scale - 1) < SCALE_ERROR)));
}

/** A table may have a bar in each row, with a rule under it that runs on past the bars. */
function isRuledOff(boxes: Box[], rules: Box[], em: number): boolean {
  const bounds = boundsOf(boxes);
  const across = rules.filter((rule) => gapY(rule, bounds) < 0 && heightOf(rule) < widthOf(rule));
  const rows = new Set(
    across
      .filter((rule) => rule.left < bounds.left - 3 * em && bounds.left - rule.right < 3 * em)
      .map(({ top }) => Math.round(top)),
  );
  return rows.size >= Math.max(2, boxes.length - 1);
}

/** Tells a chart's bars from highlighted lines, blacked-out lines and table cells, which also vary in length. */
export function isBarChart({ boxes, upright }: Bars, phrases: Phrase[], rules: Box[], em: number): boolean {
  const bounds = boundsOf(boxes);
  const near = phrases.filter((phrase) => isWithin(phrase, bounds, NUMBER_REACH * em));
  const { numbers = [], words = [] } = Object.groupBy(near, (phrase) => (isNumber(phrase) ? "numbers" : "words"));
  if (numbers.length < 2 || (!upright && isRuledOff(boxes, rules, em))) return false;
  const checked = boxes.slice(0, MOST_CHECKED);
  if (matchesNumbers(checked, upright, numbers, em)) return true;
  const holdsWords = (bar: Box): boolean => words.some((word) => holdsMiddle(bar, word) || holdsMiddle(word, bar));
  // Blacked-out words stand in lines of prose.
  const isInProse = (bar: Box): boolean =>
    words.some((word) => word.passage.role === "prose" && isWithin(word, bar, em) && heightOf(bar) < 1.5 * word.size);
  return boxes.length >= MIN_LENGTHS && share(checked, (bar) => holdsWords(bar) || isInProse(bar)) < SOME;
}
