import { MOST, SOME, share } from "../../statistics.ts";
import { isBold } from "../parts/phrases.ts";
import { holdsNumbers } from "../parts/text-lines.ts";
import { findDrawnRows } from "./drawn-rows.ts";
import { type Entry, hasStub, isRecord, type PlacedLine, textOf } from "./entries.ts";

const MAX_HEADER_LINES = 12;
/** With no rule under the header, numbers that start later than this say nothing about where it ends. */
const MAX_UNRULED_HEADER_LINES = 8;
/** The share of the columns of data that the rule under the header crosses. */
const MIN_RULED_SHARE = 0.75;

const MAX_NUMERIC_HEADING_LINES = 3;
/** More lines than this, each with a fresh label, are rows. */
const MAX_LABELLED_LINES = 2;

const isStubOnly = (line: PlacedLine): boolean => hasStub(line) && line.entries.length === 1;

const headingsOf = (lines: PlacedLine[]): Entry[] =>
  lines.flatMap(({ entries }) => entries.filter(({ first }) => first > 0));

/** How many headings stand side by side. */
export const countHeadings = (lines: PlacedLine[]): number => new Set(headingsOf(lines).map(({ first }) => first)).size;

function isRuledAbove({ ruledAbove }: PlacedLine): boolean {
  return ruledAbove.slice(1).filter(Boolean).length >= MIN_RULED_SHARE * (ruledAbove.length - 1);
}

/** The later lines of a heading are as bold as the first, or start as no cell would. */
const goesOn = (line: PlacedLine): boolean =>
  line.entries.every((entry) => isBold(entry.phrases[0]!) || /^[\p{Ll}(\d]/u.test(textOf(entry)));

/** Without a rule, the header ends before the first numbers, or before a second label. */
function countUnruled(lines: PlacedLine[]): number {
  const head = lines.slice(0, MAX_UNRULED_HEADER_LINES + 1);
  const numbers = head.findIndex(holdsNumbers);
  const labelled = head.findIndex((line) => hasStub(line) && !isStubOnly(line));
  // In a table of words, a label under an empty corner already starts the body.
  const from = Math.max(1, labelled + (numbers < 0 ? 0 : 1));
  const label = head.findIndex((line, index) => index >= from && hasStub(line) && !goesOn(line));
  const ends = [numbers, label].filter((end) => end >= 0);
  let end =
    ends.length > 0
      ? Math.min(...ends)
      : Math.max(
          1,
          head.findIndex((line, index) => index > 0 && hasStub(line)),
        );
  const drawn = findDrawnRows(lines.slice(0, 2 * MAX_HEADER_LINES)).get(lines[end]!);
  if (drawn) {
    const opening = lines.indexOf(drawn[0]!);
    end = opening > 0 || drawn.some(holdsNumbers) ? opening : drawn.length;
  }
  while (end > 0 && isStubOnly(lines[end - 1]!) && !/^[\p{Ll}(]/u.test(textOf(lines[end - 1]!.entries[0]!))) end--;
  return end;
}

/** Whether the lower lines are a further level of headings: more of them side by side than there are above. */
function refines(upper: PlacedLine[], lower: PlacedLine[], closed: boolean): boolean {
  const below = headingsOf(lower);
  const count = countHeadings(lower);
  if (count < 2) return false;
  const [from, to] = [Math.min(...below.map(({ first }) => first)), Math.max(...below.map(({ last }) => last))];
  const groups = new Set(
    headingsOf(upper)
      .filter(({ first, last }) => first <= to && from <= last)
      .map(({ first }) => first),
  ).size;
  const numbers = lower.filter(holdsNumbers);
  const opensBody =
    !closed &&
    lower[0]!.ruledAbove[0] &&
    hasStub(lower[0]!) &&
    upper.some(hasStub) &&
    countHeadings([lower[0]!]) < count;
  if (numbers.length === 0) return count > groups && !opensBody;
  // Numbers head columns too, but then a rule closes them off and what is above them only groups them.
  return lower.length <= MAX_NUMERIC_HEADING_LINES && count >= 2 * groups && lower.filter(isRecord).length <= 1;
}

/** The header ends at the first rule across the table, unless what is above it only groups the headings below. */
export function countHeaderLines(lines: PlacedLine[]): number {
  const breaks = [...lines.slice(0, MAX_HEADER_LINES + 1).keys()].filter((index) => isRuledAbove(lines[index]!));
  let end = breaks[0] ?? 0;
  const records = lines.slice(0, end).filter(isRecord).length;
  // A rule after some records is the rule over a total, unless headings are numbers and the rule runs from end to end.
  if (end === 0 || records > (lines[end]!.ruledAbove[0] ? 1 : 0)) {
    return countUnruled(lines);
  }
  const isPlainRow = (line: PlacedLine): boolean => hasStub(line) && !isStubOnly(line) && !goesOn(line);
  if (lines.slice(0, end).filter(isPlainRow).length > MAX_LABELLED_LINES) return countUnruled(lines);
  let start = 0;
  for (;;) {
    const rule = breaks.find((index) => index > end);
    const open = end + countUnruled(lines.slice(end, end + MAX_HEADER_LINES));
    const upper = lines.slice(start, end);
    let next: number | undefined;
    if (rule !== undefined && refines(upper, lines.slice(end, rule), true)) next = rule;
    else if (open < lines.length && refines(lines.slice(0, end), lines.slice(end, open), false)) next = open;
    if (next === undefined) return end;
    [start, end] = [end, next];
  }
}

/** Numbers that head columns, such as sizes or doses, are in order. */
function ascends({ entries }: PlacedLine): boolean {
  const numbers = entries.slice(1).map((entry) => Number(textOf(entry)));
  return numbers.length > 2 && numbers.every((number, index) => index === 0 || number > numbers[index - 1]!);
}

/**
 * Whether the `count` lines that stand where a header would are a row like any other: a label with its numbers, or the
 * first of some labels and values that are all set alike.
 */
export function opensWithData(lines: PlacedLine[], count: number): boolean {
  const first = lines[0]!;
  const body = lines.slice(count);
  if (first.phrases.every(isBold) || body.length === 0) return false;
  if (isRecord(first)) return !ascends(first);
  if (first.ruledAbove.length > 2 || !hasStub(first)) return false;
  const lookOf = ({ phrases }: PlacedLine): string => {
    const { font, size, color, text } = phrases.at(-1)!.runs[0]!;
    return [font.name, size.toFixed(1), color, /\p{Ll}/u.test(text)].join();
  };
  const isRuledOff = isRuledAbove(body[0]!) && share(body, isRuledAbove) < SOME;
  return !isRuledOff && share(body, holdsNumbers) < MOST && body.some((line) => lookOf(line) === lookOf(first));
}
