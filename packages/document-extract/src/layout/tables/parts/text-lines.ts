import type { Box } from "../../../geometry.ts";
import { lastOf, max, min } from "../../../inlined.ts";
import { isBullet } from "../../flow/list-markers.ts";
import { groupLines } from "../../runs/group-lines.ts";
import { ASCENT, DESCENT } from "../../runs/run.ts";
import { byLeft, sortBy } from "../../sort-by.ts";
import { startsInLowerCase } from "../../text/scripts.ts";
import { absorb, adjoins, joinRuns, type Phrase } from "./phrases.ts";
import { isCurrency, isDash, isDots, isLeader, isMarker, isSuffix, isValue, isYear } from "./wording.ts";

/** The phrases on one baseline, from left to right. */
export interface TextLine {
  phrases: Phrase[];
  baseline: number;
  size: number;
}

// In ems.
/** Tighter than in running text, since a cell that is centred beside two lines belongs to neither. */
const BASELINE_TOLERANCE = 0.42;
/** Lines nearer than this overlap: they are cells of unequal height, centred in one row. */
export const OVERLAP_PITCH = 0.85;

const MIN_CELL_GAP = 0.3;
const MAX_DASH_GAP = 2;
const MAX_SIGN_GAP = 3;
/** The size of a footnote mark, as a share of the size of its text. */
const MAX_MARK_SIZE = 0.8;
/** In characters. A mark or a bullet may be drawn apart from its text. */
const LONGEST_MARK = 3;
const EQUAL_GAPS = 0.05;
const MAX_LINES_PER_ROW = 12;

/** Phrases that are further apart than this in drawing order were not drawn together. */
export const MAX_ORDER_STEP = 2;

export const leftOf = (line: TextLine): number => line.phrases[0]!.left;
export const rightOf = (line: TextLine): number => lastOf(line.phrases)!.right;
export const middleOf = (line: TextLine): number => line.baseline - ((ASCENT - DESCENT) / 2) * line.size;

/** From baseline to baseline, in ems. */
export const pitchOf = (a: TextLine, b: TextLine): number => Math.abs(b.baseline - a.baseline) / max(a.size, b.size);

export function boxOf(lines: TextLine[]): Box {
  const first = lines[0]!;
  const last = lastOf(lines)!;
  let left = Infinity;
  let right = -Infinity;
  for (let index = 0; index < lines.length; index++) {
    left = min(left, leftOf(lines[index]!));
    right = max(right, rightOf(lines[index]!));
  }
  return { left, top: first.baseline - ASCENT * first.size, right, bottom: last.baseline + DESCENT * last.size };
}

/** Years are left out, because they head columns more often than they fill them. */
export const isNumber = (phrase: Phrase): boolean => isValue(phrase.text) && !isYear(phrase.text);

/** The numbers after the first phrase, which is taken for a label. */
export function countNumbers({ phrases }: TextLine): number {
  let numbers = 0;
  for (let index = 1; index < phrases.length; index++) if (isNumber(phrases[index]!)) numbers++;
  return numbers;
}

/** Mostly numbers, after the label if there is one. */
export function holdsNumbers(line: TextLine): boolean {
  const numbers = countNumbers(line);
  return numbers > 0 && 2 * numbers >= line.phrases.length - 1;
}

/** As the words of a justified line are. */
export function isEvenlySpaced({ phrases, size }: TextLine): boolean {
  if (phrases.length < 3) return false;
  const gap = (index: number): number => phrases[index]!.left - phrases[index - 1]!.right;
  return phrases.every((_, index) => index < 2 || Math.abs(gap(index) - gap(1)) < EQUAL_GAPS * size);
}

function belongsTo(phrase: Phrase, next: Phrase): boolean {
  const gap = (next.left - phrase.right) / next.size;
  // The words of one cell are drawn one after another.
  const isDrawnApart =
    next.left - phrase.right > MIN_CELL_GAP * max(phrase.size, next.size) &&
    Math.abs(next.order - phrase.order) > MAX_ORDER_STEP &&
    next.text.length > LONGEST_MARK &&
    (phrase.text.length > LONGEST_MARK || /\d/.test(phrase.text));
  if ((adjoins(phrase, next) && !isDrawnApart) || isLeader(next.text)) return true;
  if (
    next.size < MAX_MARK_SIZE * phrase.size &&
    next.baseline < phrase.baseline - 1 &&
    isMarker(next.text) &&
    gap < MAX_SIGN_GAP
  )
    return true;
  if (isDots(next.text) && !isNumber(phrase)) return gap < MAX_DASH_GAP;
  if (isCurrency(phrase.text)) return isValue(next.text);
  if (phrase.text.length === 1 && isBullet(phrase.text)) return gap < MAX_SIGN_GAP && next.text.length > 1;
  if (isDash(phrase.text)) return gap < MAX_DASH_GAP && !isValue(next.text) && !isCurrency(next.text);
  return gap < MAX_SIGN_GAP && isSuffix(next.text) && isNumber(phrase) && !phrase.text.endsWith("%");
}

function joinParts(phrases: Phrase[]): Phrase[] {
  if (phrases.length < 2) return phrases;
  sortBy(phrases, byLeft);
  const joined: Phrase[] = [];
  let copy: Phrase | undefined;
  for (let index = 0; index < phrases.length; index++) {
    const phrase = phrases[index]!;
    const last = lastOf(joined);
    // A sign at the left edge of its cell may stand nearer to the cell before than to its own number.
    const opensAmount = isCurrency(phrase.text) && isValue(phrases[index + 1]?.text ?? "");
    if (!last || opensAmount || !belongsTo(last, phrase)) joined.push(phrase);
    else {
      if (last !== copy) copy = joined[joined.length - 1] = joinRuns(last.runs, last.order);
      absorb(copy, phrase);
    }
  }
  return joined;
}

/** From top to bottom. Currency signs, closing brackets, bullets and leaders join what they belong to. */
export function toLines(phrases: Phrase[]): TextLine[] {
  return groupLines(phrases.slice(), BASELINE_TOLERANCE).map(({ items, main: { baseline, size } }) => ({
    phrases: joinParts(items),
    baseline,
    size,
  }));
}

/** The lines to the left of `x`, and those to its right. */
export function splitLines(lines: TextLine[], x: number): [TextLine[], TextLine[]] {
  const before: Phrase[] = [];
  const after: Phrase[] = [];
  for (const { phrases } of lines) for (const phrase of phrases) (phrase.left < x ? before : after).push(phrase);
  return [toLines(before), toLines(after)];
}

/** Each pair of phrases between which drawing passes from one side of `x` to the other. */
function turnsAt(lines: TextLine[], x: number): [from: Phrase, to: Phrase][] {
  const drawn: Phrase[] = [];
  for (const { phrases } of lines) for (const phrase of phrases) drawn.push(phrase);
  sortBy(drawn, ({ order }) => order);
  const turns: [Phrase, Phrase][] = [];
  for (let index = 1; index < drawn.length; index++)
    if (drawn[index - 1]!.left < x !== drawn[index]!.left < x) turns.push([drawn[index - 1]!, drawn[index]!]);
  return turns;
}

export const countTurns = (lines: TextLine[], x: number): number => turnsAt(lines, x).length;

/**
 * Whether drawing goes back up to cross `x` every few lines, as it does from the end of a cell to the start of the next.
 * Page columns are drawn each in one go, or a line of each in turn.
 */
export function isDrawnInCells(lines: TextLine[], x: number): boolean {
  const rises = turnsAt(lines, x).filter(
    ([from, to]) => from.baseline - to.baseline > BASELINE_TOLERANCE * to.size && !startsInLowerCase(to.text),
  );
  return rises.length > max(1, lines.length / MAX_LINES_PER_ROW);
}
