import { centreOf } from "../../../geometry.ts";
import { lastOf, max, min } from "../../../inlined.ts";
import { firstIndex } from "../../first-index.ts";
import { bridges, type Column, cutAtGaps, type Range, rangeOf } from "../parts/columns.ts";
import type { Phrase } from "../parts/phrases.ts";
import { isCovered, type Region, rulesBetween, wallsOf } from "../parts/region.ts";
import type { Ruling } from "../parts/rulings.ts";
import { holdsNumbers, isNumber, type TextLine } from "../parts/text-lines.ts";

/** What one line puts into one cell. */
export interface Entry extends Range {
  phrases: Phrase[];
}

export interface PlacedLine extends TextLine {
  entries: Entry[];
  /** The rules between this line and the one above, and for each column whether one of them crosses it. */
  rules: Ruling[];
  ruledAbove: boolean[];
}

/** A cell in the grid. It reaches from its `first` to its `last` column, and from its `top` to its `bottom` row. */
export interface Cell extends Entry {
  top: number;
  bottom: number;
}

export const textOf = (entry: Entry): string =>
  entry.phrases.length === 1 ? entry.phrases[0]!.text : entry.phrases.map((phrase) => phrase.text).join(" ");

export const overlaps = (a: Entry, b: Entry): boolean => a.first <= b.last && b.first <= a.last;

export const cellOf = ({ phrases, first, last }: Entry, row: number): Cell => ({
  phrases: phrases.slice(),
  first,
  last,
  top: row,
  bottom: row,
});

export const emptySlots = (count: number): (Cell | undefined)[] => Array<undefined>(count).fill(undefined);

/** The stub is the first column, which labels the rows. */
export const hasStub = (line: PlacedLine): boolean => line.entries[0]!.first === 0;

export const isRecord = (line: PlacedLine): boolean => hasStub(line) && holdsNumbers(line);

/** The columns between the two walls around a phrase. */
export function enclosureOf(phrase: Phrase, walls: number[], columns: Column[]): Range {
  const next = firstIndex(walls, (x) => x > centreOf(phrase));
  const left = walls[next - 1] ?? -Infinity;
  const right = walls[next] ?? Infinity;
  let first = 0;
  while (first < columns.length && centreOf(columns[first]!) <= left) first++;
  let last = first - 1;
  while (last + 1 < columns.length && centreOf(columns[last + 1]!) <= right) last++;
  return { first, last };
}

/** A phrase that is alone between its walls spans all the columns whose walls stop short of its line. */
function ruledRanges(line: TextLine, region: Region, columns: Column[], walled: boolean[]): Range[] {
  const walls = wallsOf(region.verticals, line);
  const enclosures = line.phrases.map((phrase) => enclosureOf(phrase, walls, columns));
  return line.phrases.map((phrase, index) => {
    const enclosure = enclosures[index]!;
    const { first, last } = enclosure;
    if (first === last) return enclosure;
    const own = rangeOf(columns, phrase);
    if (first > last) return own;
    const alone = enclosures[index - 1]?.first !== first && enclosures[index + 1]?.first !== first;
    const centred = Math.abs(centreOf(phrase) - (columns[first]!.left + columns[last]!.right) / 2) < phrase.size;
    if (alone && (centred || (line.phrases.length > 1 && walled.slice(first, last).every(Boolean)))) return enclosure;
    const within = (column: number): number => min(last, max(first, column));
    return { first: within(own.first), last: within(own.last) };
  });
}

/** Cuts the phrases that hold several cells. A heading with a rule of its own under it is one cell. */
function cutLine(line: TextLine, next: TextLine | undefined, region: Region, columns: Column[]): TextLine {
  if ((line.phrases.length === 1 && !region.ruled) || !line.phrases.some((phrase) => bridges(columns, phrase)))
    return line;
  const phrases = line.phrases.flatMap((phrase) => {
    const parts = cutAtGaps(phrase, columns);
    if (parts.length === 1 || !next || parts.every(isNumber)) return parts;
    const isOwn = ({ from, to }: Ruling): boolean =>
      from > centreOf(columns[0]!) && from < centreOf(parts[0]!) && to > centreOf(lastOf(parts)!);
    return rulesBetween(region.horizontals, line, next).some(isOwn) ? [phrase] : parts;
  });
  return { phrases, baseline: line.baseline, size: line.size };
}

/** Gives each phrase its columns, and joins those that share one. */
export function placeLines(region: Region, columns: Column[]): PlacedLine[] {
  const walled = columns.map(({ right }) => region.verticals.some(({ at }) => at === right));
  return region.lines.map((whole, index) => {
    const line = cutLine(whole, region.lines[index + 1], region, columns);
    const ranges = region.ruled
      ? ruledRanges(line, region, columns, walled)
      : line.phrases.map((phrase) => rangeOf(columns, phrase));
    const entries: Entry[] = [];
    for (let at = 0; at < line.phrases.length; at++) {
      const phrase = line.phrases[at]!;
      const { first, last } = ranges[at]!;
      const previous = lastOf(entries);
      if (!previous || first > previous.last) entries.push({ phrases: [phrase], first, last });
      else if (last > previous.last) entries.push({ phrases: [phrase], first: previous.last + 1, last });
      else if (first > previous.first) {
        previous.last = first - 1;
        entries.push({ phrases: [phrase], first, last });
      } else previous.phrases.push(phrase);
    }
    const rules = index > 0 ? rulesBetween(region.horizontals, region.lines[index - 1]!, line) : [];
    const ruledAbove = columns.map((column) => isCovered(region, rules, column));
    return { phrases: line.phrases, baseline: line.baseline, size: line.size, entries, rules, ruledAbove };
  });
}
