import { centreOf, widthOf } from "../../../geometry.ts";
import { findGutters, type Gutter, topOf } from "../../order/gutters.ts";
import { byLeft, sortBy } from "../../sort-by.ts";
import { MOST, quantile, SOME, share } from "../../statistics.ts";
import { isMidSentence } from "../../text/wording.ts";
import { isProse, type Phrase } from "../parts/phrases.ts";
import { rulesBetween } from "../parts/region.ts";
import { between, type Ruling } from "../parts/rulings.ts";
import {
  boxOf,
  countTurns,
  holdsNumbers,
  isDrawnInCells,
  MAX_ORDER_STEP,
  pitchOf,
  splitLines,
  type TextLine,
} from "../parts/text-lines.ts";
import { isMarker } from "../parts/wording.ts";

// In ems.
const NARROWEST_GAP = 0.4;
const RULE_REACH = 4;
const RULE_OVERRUN = 3;

const MIN_COLUMN_LINES = 3;
/** Lines of one paragraph are about equally long. */
const MIN_FILL = 0.72;
/** Page columns are drawn one after the other, apart from a header or a float. Table cells are drawn in turns. */
const MAX_TURNS_PER_LINE = 0.2;
const MAX_TURNS = 3;
/** Taller text than this is a page column, not a cell. */
export const MAX_CELL_LINES = 25;
const MAX_TRIES = 24;
const MAX_DEPTH = 5;

/** The first and the last of some lines. */
type Stretch = [start: number, end: number];

/** A rule that runs well past `x` on both sides belongs to something wider than a page column. */
const isRuledAcross = (rules: Ruling[], x: number, size: number): boolean =>
  rules.some(({ from, to }) => from < x - RULE_OVERRUN * size && x + RULE_OVERRUN * size < to);

/** The phrases of a line that are nearest to `x`, on its left and on its right. */
function flanksOf({ phrases }: TextLine, x: number): [Phrase | undefined, Phrase | undefined] {
  const before = phrases.findLastIndex(({ left }) => left < x);
  return [phrases[before], phrases[before + 1]];
}

function isDrawnAcross(line: TextLine, x: number): boolean {
  const [before, after] = flanksOf(line, x);
  return before !== undefined && after !== undefined && Math.abs(after.order - before.order) <= MAX_ORDER_STEP;
}

/** The full lines among some phrases, if they are running text. */
function runningText(phrases: Phrase[]): Phrase[] {
  const prose = phrases.filter(isProse);
  const width = quantile(prose.map(widthOf), MOST) ?? 0;
  const full = prose.filter((phrase) => widthOf(phrase) >= MIN_FILL * width);
  const isList = share(full, ({ text }) => isMidSentence(text)) < SOME;
  const margins = [...Map.groupBy(full, ({ left }) => Math.round(left)).values()];
  return !isList && margins.some((flush) => flush.length >= MIN_COLUMN_LINES) ? full : [];
}

/** Its lines were drawn across, each with several phrases. */
const hasOwnRows = (lines: TextLine[]): boolean =>
  share(lines, ({ phrases: [first, second] }) => second?.order === first!.order + 1) > SOME;

const sidesOf = (lines: TextLine[], x: number): Phrase[][] =>
  [0, 1].map((side) => lines.flatMap((line) => flanksOf(line, x)[side] ?? []));

/** Cuts the lines of a gutter before each for which `cuts` holds, and leaves out the short stretches. */
function stretchesOf({ first, last }: Gutter, cuts: (index: number) => boolean): Stretch[] {
  const stretches: Stretch[] = [];
  for (let start = first, index = first + 1; index <= last + 1; index++) {
    if (index <= last && !cuts(index)) continue;
    if (index - start >= MIN_COLUMN_LINES) stretches.push([start, index - 1]);
    start = index;
  }
  return stretches;
}

/** The lines in which a gutter parts page columns. Undefined if it is a gap in a table. */
function partedLines(gutter: Gutter, lines: TextLine[], horizontals: Ruling[]): Stretch | undefined {
  const x = centreOf(gutter);
  const { size } = lines[gutter.first]!;
  const isRuledOff = (index: number): boolean =>
    isRuledAcross(rulesBetween(horizontals, lines[index - 1]!, lines[index]!), x, size);
  const isRuledIn = (beside: TextLine[]): boolean => {
    const { top, bottom } = boxOf(beside);
    const isRuled = (from: number): boolean =>
      isRuledAcross(between(horizontals, from, from + RULE_REACH * size), x, size);
    return isRuled(top - RULE_REACH * size) && isRuled(bottom);
  };

  // One side was drawn before the other, and they are not the columns of a table that was drawn downwards.
  const isDrawnApart = ([start, end]: Stretch): boolean => {
    const beside = lines.slice(start, end + 1);
    const turns = countTurns(beside, x);
    if (turns === 0 || turns > Math.max(1, Math.min(MAX_TURNS, MAX_TURNS_PER_LINE * beside.length))) return false;
    const sides = sidesOf(beside, x);
    const fewest = Math.min(...sides.map((side) => side.length));
    const level = sides[0]!.length + sides[1]!.length - beside.length;
    const isOutOfStep = fewest >= MIN_COLUMN_LINES && level < MOST * fewest;
    const isRunning = sides.some((side) => runningText(side).length > 0);
    if (!isOutOfStep && !isRunning && !splitLines(beside, x).every(hasOwnRows)) return false;
    // One tall cell of a table is also drawn in one go, but the rows around it are drawn in turns or ruled off.
    if (beside.length > MAX_CELL_LINES) return true;
    return !isRuledIn(beside) && countTurns(lines.slice(gutter.first, gutter.last + 1), x) <= turns + MAX_TURNS;
  };

  // Some producers draw a line of each column in turn. Then it takes running text of one width on both sides.
  const areTwins = ([start, end]: Stretch): boolean => {
    const beside = lines.slice(start, end + 1);
    const [before, after] = sidesOf(beside, x).map((side) => quantile(runningText(side).map(widthOf), 0.5));
    if (!before || !after || Math.min(before, after) < MIN_FILL * Math.max(before, after)) return false;
    return share(beside, holdsNumbers) <= SOME && !isRuledIn(beside) && !isDrawnInCells(beside, x);
  };

  // A table above or below the columns may have a gap in line with their gutter.
  const isRow = (index: number): boolean => isDrawnAcross(lines[index]!, x);
  return (
    stretchesOf(gutter, (index) => isRow(index) || isRow(index - 1) || isRuledOff(index)).find(isDrawnApart) ??
    stretchesOf(gutter, isRuledOff).find(areTwins)
  );
}

/**
 * Parts the page into its columns, so that a line of one and a line of the next do not pass for a row. Parts with no two
 * phrases on a line are left out.
 */
export function splitPageColumns(lines: TextLine[], horizontals: Ruling[], depth = 0): TextLine[][] {
  if (lines.filter((line) => line.phrases.length > 1).length < 2) return [];
  if (depth === MAX_DEPTH || !lines.some((line) => line.phrases.some(isProse))) return [lines];
  const narrowest = NARROWEST_GAP * lines[lines.length >> 1]!.size;
  const bands = lines.map((line, index) => {
    // Columns that are out of step have no line in common.
    const next = lines[index + 1];
    const pieces = next && pitchOf(line, next) < 1 ? sortBy(line.phrases.concat(next.phrases), byLeft) : line.phrases;
    return { top: line.baseline - line.size, bottom: line.baseline, pieces };
  });
  for (const gutter of findGutters(bands, narrowest).slice(0, MAX_TRIES)) {
    const parted = partedLines({ ...gutter, first: topOf(gutter, bands, narrowest) }, lines, horizontals);
    if (!parted) continue;
    const [start, end] = parted;
    const above = lines.slice(0, start);
    const below = lines.slice(end + 1);
    const [few, many] = splitLines(lines.slice(start, end + 1), centreOf(gutter)).sort((a, b) => a.length - b.length);
    // Labels in the margin make no column, so the text beside them stays joined to what is above and below.
    const isMargin =
      few.length < MIN_COLUMN_LINES || few.every(({ phrases }) => phrases.length === 1 && isMarker(phrases[0]!.text));
    const parts = isMargin ? [few, [...above, ...many, ...below]] : [above, few, many, below];
    return parts.flatMap((part) => splitPageColumns(part, horizontals, depth + 1));
  }
  return [lines];
}
