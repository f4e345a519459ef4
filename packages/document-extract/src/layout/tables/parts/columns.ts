import { centreOf } from "../../../geometry.ts";
import { lastOf, max, min } from "../../../inlined.ts";
import { sortBy } from "../../sort-by.ts";
import { startsInLowerCase } from "../../text/scripts.ts";
import { cutPhrase, cutWord, type Phrase } from "./phrases.ts";
import { countNumbers, isNumber, OVERLAP_PITCH, type TextLine } from "./text-lines.ts";
import { isValue } from "./wording.ts";

/** Lists of columns run from left to right and do not overlap. */
export interface Column {
  left: number;
  right: number;
}

/** The first and last column of something. */
export interface Range {
  first: number;
  last: number;
}

/** A line with more phrases than this is part of a plot or a pattern. */
export const MAX_COLUMNS = 100;
/** How far, in ems, an edge or a centre may stray and still line up. */
const ALIGNMENT = 0.35;
/** In ems. */
const OVERHANG = 0.6;
/** In ems: the gap between two columns that only the padding of their cells parts. */
const ABUTTING = 0.5;
/** Text that leaves more false gaps than this is scattered. */
const MAX_MERGES = 20;
/** A gap before a number says more than a gap between words, which may be a wide space. */
const NUMBER_WEIGHT = 2;

/** The columns that a stretch overlaps. If it lies between two, `first` is the later one and `last` the earlier. */
function overlapped(columns: Column[], left: number, right: number): Range {
  let first = 0;
  while (first < columns.length && columns[first]!.right <= left) first++;
  let last = first - 1;
  while (last + 1 < columns.length && columns[last + 1]!.left < right) last++;
  return { first, last };
}

/** Like `overlapped`, but a sign or a mark that hangs into the next column does not count. */
export function spanned(columns: Column[], { left, right, size }: Phrase): Range {
  const range = overlapped(columns, left, right);
  if (range.last <= range.first) return range;
  const slack = min(OVERHANG * size, (right - left) / 3);
  const inner = overlapped(columns, left + slack, right - slack);
  return inner.last < inner.first ? range : inner;
}

export function bridges(columns: Column[], phrase: Phrase): boolean {
  const { first, last } = spanned(columns, phrase);
  return last > first;
}

/** Widens the column that the phrase overlaps or starts a new one. A phrase that bridges two changes nothing. */
export function addToColumns(columns: Column[], phrase: Phrase): void {
  const { first, last } = overlapped(columns, phrase.left, phrase.right);
  if (last < first && columns.length <= 2 * MAX_COLUMNS)
    columns.splice(first, 0, { left: phrase.left, right: phrase.right });
  else if (last === first) {
    const column = columns[first]!;
    column.left = min(column.left, phrase.left);
    column.right = max(column.right, phrase.right);
  }
}

/** Like `spanned`, but a phrase between two columns goes to the nearer one. */
export function rangeOf(columns: Column[], phrase: Phrase): Range {
  const range = spanned(columns, phrase);
  const { first, last } = range;
  if (first <= last) return range;
  const before = columns[last];
  const after = columns[first];
  const nearer = !after || (before && phrase.left - before.right < after.left - phrase.right) ? last : first;
  return { first: nearer, last: nearer };
}

/** For the gap after each column: how often there are phrases side by side on it, and how many phrases cross it. */
export function weighGaps(columns: Column[], lines: TextLine[]): { parted: number; crossed: number }[] {
  const gaps = columns.map(() => ({ parted: 0, crossed: 0, endsAt: -Infinity, startsAt: -Infinity }));
  for (const { phrases, baseline, size } of lines) {
    const level = baseline - OVERLAP_PITCH * size;
    for (const phrase of phrases) {
      const { first, last } = rangeOf(columns, phrase);
      const before = gaps[first - 1];
      const after = gaps[last]!;
      if (before) {
        if (before.endsAt > level) before.parted += isValue(phrase.text) ? NUMBER_WEIGHT : 1;
        before.startsAt = baseline;
      }
      if (after.startsAt > level) after.parted++;
      after.endsAt = baseline;
      if (phrases.length > 1 || first > 0) for (let gap = first; gap < last; gap++) gaps[gap]!.crossed++;
    }
  }
  return gaps;
}

/** Joins each column to the next unless `keepsGap` says otherwise. */
export function mergeColumns(columns: Column[], keepsGap: (index: number) => boolean): Column[] {
  const merged: Column[] = [];
  for (const [index, column] of columns.entries()) {
    if (index === 0 || keepsGap(index - 1)) merged.push({ left: column.left, right: column.right });
    else lastOf(merged)!.right = column.right;
  }
  return merged;
}

/** Numbers, full lines and narrow phrases come first, so that what spans columns or sits between them cannot fuse them. */
function projectColumns(lines: TextLine[]): Column[] {
  const most = lines.reduce((count, line) => max(count, line.phrases.length), 0);
  const isFull = (line: TextLine): boolean => 2 * line.phrases.length > most;
  // Counted against the fullest line, so that a row does not become one of numbers because its words span columns.
  const isOfNumbers = (line: TextLine): boolean => 2 * countNumbers(line) >= most - 1;
  const tiers: TextLine[][] = [[], [], []];
  for (const line of lines) tiers[isFull(line) ? (isOfNumbers(line) ? 0 : 1) : 2]!.push(line);
  const columns: Column[] = [];
  for (const tier of tiers) {
    const phrases = sortBy(
      tier.flatMap((line) => line.phrases),
      ({ left, right }) => right - left,
    );
    for (const phrase of phrases) addToColumns(columns, phrase);
  }
  return columns;
}

/**
 * The columns that white space marks out. Two neighbours are one if no line fills both, as with a centred heading
 * over numbers set to the right, or if more lines cross the gap than keep it, as with the wide spaces of justified text.
 */
export function findColumns(lines: TextLine[]): Column[] {
  let columns = projectColumns(lines);
  for (let merges = 0; merges < MAX_MERGES && columns.length <= 2 * MAX_COLUMNS; merges++) {
    const gaps = weighGaps(columns, lines);
    const widthOf = (gap: number): number => columns[gap + 1]!.left - columns[gap]!.right;
    const [weakest] = [...columns.keys()]
      .filter((gap) => gap < columns.length - 1 && (gaps[gap]!.parted === 0 || gaps[gap]!.crossed > gaps[gap]!.parted))
      .sort((a, b) => gaps[b]!.crossed - gaps[a]!.crossed || widthOf(a) - widthOf(b));
    if (weakest === undefined) break;
    columns = mergeColumns(columns, (gap) => gap !== weakest);
  }
  return columns;
}

/** The places by which text lines up. */
export const ANCHORS: ((span: Column) => number)[] = [({ left }) => left, centreOf, ({ right }) => right];
export const [LEFT, RIGHT] = [ANCHORS.slice(0, 1), ANCHORS.slice(2)];

export const linesUp = (phrase: Phrase, other: Column, anchors = ANCHORS): boolean =>
  anchors.some((anchor) => Math.abs(anchor(phrase) - anchor(other)) < ALIGNMENT * phrase.size);

/** A text runs up to its number, or a word that is set to the right meets a text that is set to the left. */
function cutAbutting(phrase: Phrase, before: Column, after: Column): Phrase[] | undefined {
  if (linesUp(phrase, before, LEFT) && linesUp(phrase, after, RIGHT)) {
    const cut = cutWord(phrase, "last");
    if (
      cut &&
      !cut[0].text.endsWith(":") &&
      isNumber(cut[1]) &&
      /\d[.,]\d/.test(cut[1].text) &&
      cut[1].left > after.left - phrase.size
    )
      return cut;
  }
  const gap = after.left - before.right;
  const cut = gap > 0 && gap < ABUTTING * phrase.size ? cutWord(phrase, "first") : undefined;
  return cut && linesUp(cut[0], before, RIGHT) && linesUp(cut[1], after, LEFT) ? cut : undefined;
}

/** Takes apart cells that stand only a space apart: numbers, or words that all line up with their columns in one way. */
export function cutAtGaps(phrase: Phrase, columns: Column[]): Phrase[] {
  const { first, last } = spanned(columns, phrase);
  if (last <= first) return [phrase];
  const abutting = last === first + 1 && cutAbutting(phrase, columns[first]!, columns[last]!);
  if (abutting) return abutting;
  const parts: Phrase[] = [];
  let rest = phrase;
  for (let index = first; index < last; index++) {
    const column = columns[index]!;
    const next = columns[index + 1]!;
    const cut = cutPhrase(rest, column.right - ALIGNMENT * rest.size, next.left + ALIGNMENT * rest.size);
    if (!cut || cut[0].right > next.left || cut[1].left < column.right) return [phrase];
    parts.push(cut[0]);
    rest = cut[1];
  }
  parts.push(rest);
  const areNumbers = parts.every(({ text }, index) => isValue(text) || first + index === 0);
  const alike = ANCHORS.some((anchor) =>
    parts.every((part, index) => linesUp(part, columns[first + index]!, [anchor])),
  );
  const readsOn = !startsInLowerCase(phrase.text) && startsInLowerCase(rest.text);
  return areNumbers || (alike && !readsOn) ? parts : [phrase];
}
