import { type Box, boundsOf, gapX, gapY, heightOf } from "../../geometry.ts";
import type { Graphics } from "../regions.ts";
import { MOST, SOME, share } from "../statistics.ts";
import { type Bars, lengthOf, MIN_LENGTHS } from "./bars.ts";
import { encloses, holdsMiddle, isWithin, padded } from "./boxes.ts";
import { isNumber, type Passage, type Phrase } from "./wording.ts";

/** In ems: how far from the bars their numbers may stand, and their names. */
const NUMBER_REACH = 8;
const NAME_REACH = 4;
/** How far a bar's length may be from what its number says, and by how much two must differ for that to tell. */
const SCALE_ERROR = 0.05;
const TELLING_RATIO = 1.15;
/** In points: the border and the padding between one shaded cell and the next. */
const CELL_GAP = 2.5;
/** More bars than this are not each compared with the text. */
const MOST_CHECKED = 40;

/** Whether each bar has a number in it or at its end, and is as long as that says. */
function matchesNumbers(boxes: Box[], upright: boolean, numbers: Phrase[], em: number): boolean {
  const lengths = boxes.map((bar) => lengthOf(bar, upright));
  if (Math.max(...lengths) < TELLING_RATIO * Math.min(...lengths)) return false;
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
  const reach = NAME_REACH * em;
  const parting = rules.filter(
    (rule) => gapY(rule, bounds) < 0 && rule.left < bounds.left - reach && bounds.left - rule.right < reach,
  );
  return new Set(parting.map(({ top }) => Math.round(top))).size >= Math.max(2, boxes.length - 1);
}

/** A shaded cell has another of its length along its side, or lies in one as the ground of a line. */
function isCell(bar: Box, upright: boolean, shades: Box[]): boolean {
  const [start, end, gap] = upright ? (["top", "bottom", gapX] as const) : (["left", "right", gapY] as const);
  return shades.some((other) => {
    if (Math.abs(other[start] - bar[start]) > 2 * CELL_GAP || Math.abs(other[end] - bar[end]) > 2 * CELL_GAP)
      return false;
    if (encloses(padded(bar, 1 / 2), other)) return false;
    const isAsLong = Math.abs(lengthOf(other, upright) - lengthOf(bar, upright)) < 1 / 2;
    return encloses(other, bar) || (isAsLong && Math.abs(gap(other, bar)) < CELL_GAP);
  });
}

/** Tells a chart's bars from highlighted lines, blacked-out lines and table cells, which also vary in length. */
export function isBarChart(
  { boxes, upright }: Bars,
  phrases: Phrase[],
  { rules, shades }: Pick<Graphics, "rules" | "shades">,
  em: number,
): boolean {
  const bounds = boundsOf(boxes);
  const near = phrases.filter((phrase) => isWithin(phrase, bounds, NUMBER_REACH * em));
  const { numbers = [], words = [] } = Object.groupBy(near, (phrase) => (isNumber(phrase) ? "numbers" : "words"));
  if (numbers.length < 2 || (!upright && isRuledOff(boxes, rules, em))) return false;
  const checked = boxes.slice(0, MOST_CHECKED);
  const around = shades.filter((shade) => isWithin(shade, bounds, CELL_GAP));
  if (share(checked, (bar) => isCell(bar, upright, around)) > SOME) return false;
  if (matchesNumbers(checked, upright, numbers, em)) return true;
  const holdsWords = (bar: Box): boolean => words.some((word) => holdsMiddle(bar, word) || holdsMiddle(word, bar));
  // Blacked-out words stand in lines of prose.
  const isInProse = (bar: Box): boolean =>
    words.some(
      ({ passage, ...word }) =>
        passage.role === "prose" &&
        !namesBars(passage, boxes, em) &&
        isWithin(word, bar, em) &&
        heightOf(bar) < 1.5 * word.size,
    );
  return boxes.length >= MIN_LENGTHS && share(checked, (bar) => holdsWords(bar) || isInProse(bar)) < SOME;
}

/** Long names down the side of level bars look like a paragraph, but start and end where the bars do. */
export function namesBars(passage: Passage, bars: Box[], em: number): boolean {
  const bounds = boundsOf(bars);
  const across = gapX(passage, bounds);
  if (across < 0 || across > NAME_REACH * em || passage.top < bounds.top - em || passage.bottom > bounds.bottom + em)
    return false;
  return share(passage.phrases, (line) => bars.some((bar) => gapY(bar, line) < 0)) > MOST;
}
