import { max, min } from "../../../inlined.ts";
import { findGutters, type Gutter, topOf } from "../../order/gutters.ts";
import { sortBy } from "../../sort-by.ts";
import { MOST, SOME, share } from "../../statistics.ts";
import { centreOf, isProse, type Phrase } from "../parts/phrases.ts";
import { rulesBetween } from "../parts/region.ts";
import { between, type Ruling } from "../parts/rulings.ts";
import { boxOf, holdsNumbers, type TextLine, toLines } from "../parts/text-lines.ts";

/** Lines of running text, one under the other. */
interface Stack {
  left: number;
  right: number;
  last: Phrase;
  count: number;
  /** How many of them start as a name or a sentence does. */
  openers: number;
  firstLine: number;
  lastLine: number;
}

// In ems.
const MAX_STACK_PITCH = 4;
const CLEARANCE = 0.4;
const RULE_OVERRUN = 3;

const MIN_STACK_LINES = 3;
/** Lines of one paragraph are about equally long. */
const MIN_FILL = 0.72;
/** Page columns are drawn one after the other, apart from a header or a float. Table cells are drawn in turns. */
const MAX_TURNS_PER_LINE = 0.2;
const MAX_TURNS = 3;
const MAX_ORDER_STEP = 2;
/** Taller text than this is a page column, not a cell. */
export const MAX_CELL_LINES = 25;
const CONTEXT_LINES = 2;
const MAX_TRIES = 6;
const MAX_DEPTH = 5;

function goesOn(stack: Stack, { left, right, baseline, size }: Phrase): boolean {
  const ratio = (right - left) / (stack.right - stack.left);
  return baseline - stack.last.baseline <= MAX_STACK_PITCH * size && ratio >= MIN_FILL && ratio <= 1 / MIN_FILL;
}

function findStacks(lines: TextLine[]): Stack[] {
  const stacks: Stack[] = [];
  const open = new Map<number, Stack>();
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    for (let at = 0; at < line.phrases.length; at++) {
      const phrase = line.phrases[at]!;
      if (!isProse(phrase)) continue;
      const { left, right } = phrase;
      const edge = Math.round(left);
      let stack = open.get(edge);
      if (!stack || !goesOn(stack, phrase)) {
        stack = { left, right, last: phrase, count: 0, openers: 0, firstLine: index, lastLine: index };
        stacks.push(stack);
        open.set(edge, stack);
      }
      stack.left = min(stack.left, left);
      stack.right = max(stack.right, right);
      stack.last = phrase;
      stack.lastLine = index;
      stack.count++;
      if (/^[\p{Lu}\d]/u.test(phrase.text)) stack.openers++;
    }
  }
  return stacks.filter(({ count }) => count >= MIN_STACK_LINES).sort((a, b) => b.count - a.count);
}

/** How often drawing passes from one side of `x` to the other. */
export function countTurns(lines: TextLine[], x: number): number {
  // Each key holds a phrase's place in drawing order and, in its lowest bit, its side.
  const keys: number[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { phrases } = lines[index]!;
    for (let at = 0; at < phrases.length; at++) keys.push(2 * phrases[at]!.order + (phrases[at]!.left < x ? 0 : 1));
  }
  const drawn = new Uint32Array(keys).sort();
  let turns = 0;
  for (let index = 1; index < drawn.length; index++) turns += (drawn[index]! ^ drawn[index - 1]!) & 1;
  return turns;
}

/** A rule that runs well past `x` on both sides belongs to something wider than a page column. */
const isRuledAcross = (rules: Ruling[], x: number, size: number): boolean =>
  rules.some(({ from, to }) => from < x - RULE_OVERRUN * size && x + RULE_OVERRUN * size < to);

/** The phrase after `x` was drawn directly after the one before it. */
function isDrawnAcross({ phrases }: TextLine, x: number): boolean {
  const after = phrases.findIndex(({ left }) => left >= x);
  return after > 0 && Math.abs(phrases[after]!.order - phrases[after - 1]!.order) <= MAX_ORDER_STEP;
}

/** The gutter that runs down one side of a stack, from its first line to its last. */
function gutterBeside(stack: Stack, side: "left" | "right", gutters: Gutter[]): Gutter | undefined {
  const distance = (gutter: Gutter): number =>
    side === "left" ? stack.left - gutter.right : gutter.left - stack.right;
  const beside = gutters.filter(
    (gutter) => gutter.first <= stack.firstLine && gutter.last >= stack.lastLine && distance(gutter) >= 0,
  );
  return sortBy(beside, distance)[0];
}

/** The lines in which a gutter parts page columns. Undefined if it is a gap in a table. */
function partedLines(
  gutter: Gutter,
  stack: Stack,
  stacks: Stack[],
  lines: TextLine[],
  horizontals: Ruling[],
): [number, number] | undefined {
  const x = centreOf(gutter);
  const { firstLine, lastLine, last } = stack;
  const beside = lines.slice(firstLine, lastLine + 1);
  const { top, bottom } = boxOf(beside);
  const isRuled = (low: number, high: number): boolean => isRuledAcross(between(horizontals, low, high), x, last.size);
  if (isRuled(top, bottom)) return undefined;
  const turns = countTurns(beside, x);
  if (turns === 0) return undefined;

  const drawnApart = turns <= max(1, min(MAX_TURNS, MAX_TURNS_PER_LINE * beside.length));
  const width = stack.right - stack.left;
  const isTwin = (other: Stack): boolean =>
    other.left < x !== stack.left < x &&
    other.firstLine <= lastLine &&
    other.lastLine >= firstLine &&
    Math.abs(other.right - other.left - width) < (1 - MIN_FILL) * width;
  const isList = stack.openers > MOST * stack.count;
  if (!drawnApart && (isList || !stacks.some(isTwin) || share(beside, holdsNumbers) > SOME)) return undefined;

  // A table above or below the columns may have a gap in line with their gutter.
  const isTableRow = (index: number, upper: number): boolean =>
    (drawnApart && isDrawnAcross(lines[index]!, x)) ||
    isRuledAcross(rulesBetween(horizontals, lines[upper]!, lines[upper + 1]!), x, last.size);
  let start = firstLine;
  let end = lastLine;
  while (start > gutter.first && !isTableRow(start - 1, start - 1)) start--;
  while (end < gutter.last && !isTableRow(end + 1, end)) end++;
  // One tall cell of a table is also drawn in one go, but the rows around it are drawn in turns or ruled off.
  if (drawnApart && end - start >= MAX_CELL_LINES) return [start, end];
  const reach = MAX_STACK_PITCH * last.size;
  const parted = boxOf(lines.slice(start, end + 1));
  if (isRuled(parted.top - reach, parted.top) && isRuled(parted.bottom, parted.bottom + reach)) return undefined;
  const around = lines.slice(max(gutter.first, start - CONTEXT_LINES), min(gutter.last, end + CONTEXT_LINES) + 1);
  return drawnApart && countTurns(around, x) > turns + CONTEXT_LINES ? undefined : [start, end];
}

/** The lines to the left of `x`, and those to its right. */
export function splitLines(lines: TextLine[], x: number): TextLine[][] {
  const before: Phrase[] = [];
  const after: Phrase[] = [];
  for (const { phrases } of lines) for (const phrase of phrases) (phrase.left < x ? before : after).push(phrase);
  return [toLines(before), toLines(after)];
}

/**
 * Parts the page where running text has something beside it, so that a line of one page column and a line of the next
 * do not pass for a row. Parts with no two phrases on a line are left out.
 */
export function splitPageColumns(lines: TextLine[], horizontals: Ruling[], depth = 0): TextLine[][] {
  if (lines.filter((line) => line.phrases.length > 1).length < 2) return [];
  const stacks = depth < MAX_DEPTH ? findStacks(lines).slice(0, MAX_TRIES) : [];
  if (stacks.length === 0) return [lines];
  const narrowest = CLEARANCE * stacks[0]!.last.size;
  const bands = lines.map(({ phrases, baseline, size }) => ({
    top: baseline - size,
    bottom: baseline,
    pieces: phrases,
  }));
  const gutters = findGutters(bands, narrowest).map((gutter) => ({
    ...gutter,
    first: topOf(gutter, bands, narrowest),
  }));
  for (const stack of stacks) {
    for (const side of ["left", "right"] as const) {
      const gutter = gutterBeside(stack, side, gutters);
      const parted = gutter && partedLines(gutter, stack, stacks, lines, horizontals);
      if (!parted) continue;
      const [start, end] = parted;
      const above = lines.slice(0, start);
      const below = lines.slice(end + 1);
      const [few, many] = splitLines(lines.slice(start, end + 1), centreOf(gutter)).sort(
        (a, b) => a.length - b.length,
      ) as [TextLine[], TextLine[]];
      // A label in the margin makes no column, so the text beside it stays joined to what is above and below.
      const parts = few.length < MIN_STACK_LINES ? [few, [...above, ...many, ...below]] : [above, few, many, below];
      return parts.flatMap((part) => splitPageColumns(part, horizontals, depth + 1));
    }
  }
  return [lines];
}
