import { quantile } from "../../statistics.ts";
import { startsInLowerCase } from "../../text/scripts.ts";
import type { Column } from "../parts/columns.ts";
import { isBold, isProse } from "../parts/phrases.ts";
import { leftOf, OVERLAP_PITCH, pitchOf } from "../parts/text-lines.ts";
import { breaksOff, isAside, isValue } from "../parts/wording.ts";
import { findDrawnRows, groupByDrawing } from "./drawn-rows.ts";
import { type Entry, hasStub, overlaps, type PlacedLine, textOf } from "./entries.ts";
import { mayRunOn, overflows, runsOn, wraps } from "./run-on.ts";

// From baseline to baseline, in ems.
const MAX_WRAP_PITCH = 1.65;
/** With no sign in the wording, only lines as close as this are taken for one label. */
const MAX_SOLID_PITCH = 1.35;
/** Lines nearer than this share of the distance between rows are one row. */
const TIGHTER = 0.87;
/** Below the middle, since some rows have extra space above them. */
const ROW_PITCH_QUANTILE = 0.4;
const MIN_RULED_BANDS = 3;
/** One cell may hold a number over another, but two that do side by side are in two rows. */
const MIN_STACKED_COLUMNS = 2;
/** How many lines up a row is searched for the start of a cell. */
const LOOK_BACK = 12;
/** In points. */
const SAME_INDENT = 1;

interface Style {
  columns: Column[];
  /** The usual distance between a row's first line and the line above. */
  rowPitch: number;
  drawnRows: Map<PlacedLine, PlacedLine[]>;
}

const isNumber = (entry: Entry): boolean => entry.first > 0 && isValue(textOf(entry));
const hasNumber = (line: PlacedLine): boolean => line.entries.some(isNumber);
const isFull = (line: PlacedLine): boolean => hasStub(line) && line.entries.length > 1;

/** A label on a line of its own, under a row that has data: it ends that row, opens the next, or heads a section. */
function endsLabel(
  above: Entry[],
  line: PlacedLine,
  next: PlacedLine | undefined,
  pitch: number,
  style: Style,
): boolean {
  const label = line.entries[0]!;
  const last = above.at(-1)!;
  if (runsOn(above, label)) return true;
  const leadsOn =
    next && (pitchOf(line, next) < pitch * TIGHTER || (hasStub(next) && runsOn([label], next.entries[0]!)));
  if (leadsOn || textOf(label).endsWith(":") || style.drawnRows.size > 0) return false;
  const indent = leftOf(line) - last.phrases[0]!.left;
  if (pitch < TIGHTER * style.rowPitch && indent > -SAME_INDENT) return overflows(last, label, style.columns[0]!);
  return wraps(last, label, style.columns[0]!) && (indent > SAME_INDENT || !next);
}

/** A label under one that has no data yet: its second line, or the first item of its section. */
function extendsLabel(
  above: Entry[],
  line: PlacedLine,
  next: PlacedLine | undefined,
  pitch: number,
  style: Style,
): boolean {
  const label = line.entries[0]!;
  const last = above.at(-1)!;
  if (runsOn(above, label) || (pitch < TIGHTER * style.rowPitch && mayRunOn(last, label))) return true;
  const indent = leftOf(line) - last.phrases[0]!.left;
  // The third line of a label starts where its second does.
  if (above.length > 1 && indent < -SAME_INDENT) return false;
  const indented = indent > SAME_INDENT;
  const hasSiblings = indented && next && leftOf(next) > leftOf(line) - SAME_INDENT;
  return pitch < MAX_SOLID_PITCH && !hasSiblings && last.last === 0 && wraps(last, label, style.columns[0]!);
}

/** Prose alone in the last column, under prose of the same weight, is another paragraph of that cell. */
const opensParagraph = ({ first, phrases: [phrase] }: Entry, above: Entry[], { columns }: Style): boolean =>
  first === columns.length - 1 &&
  isProse(phrase!) &&
  above.some(({ phrases: [other] }) => isProse(other!) && isBold(other!) === isBold(phrase!));

function continuesRow(row: PlacedLine[], line: PlacedLine, next: PlacedLine | undefined, style: Style): boolean {
  const pitch = pitchOf(row.at(-1)!, line);
  const drawn = style.drawnRows.get(line);
  if (drawn && drawn[0] !== line) return !(pitch > MAX_WRAP_PITCH && isFull(line) && row.some(hasStub));
  const earlier = row.slice(-LOOK_BACK).flatMap(({ entries }) => entries);
  if (drawn && earlier.some(({ first }) => first > 0)) return false;
  const stacks = line.entries.map((entry) => ({ entry, above: earlier.filter((other) => overlaps(other, entry)) }));
  const filled = stacks.filter(({ above }) => above.length > 0);
  const clashes = filled.some(
    ({ entry, above }) => isNumber(entry) && isNumber(above.at(-1)!) && !breaksOff(textOf(above.at(-1)!)),
  );
  if (opensParagraph(stacks[0]!.entry, stacks[0]!.above, style)) return true;
  if (clashes || pitch > MAX_WRAP_PITCH) return false;
  if (pitch < OVERLAP_PITCH) return true;
  // Under a row that has its numbers, words that overlap the next numbers go with those.
  if (next && pitchOf(line, next) < OVERLAP_PITCH && hasNumber(next) && row.some(hasNumber)) return false;
  const tight = pitch < TIGHTER * style.rowPitch;
  const runOn = filled.filter(({ entry, above }) => runsOn(above, entry)).length;

  if (!hasStub(line)) {
    if (tight || filled.length < stacks.length) return tight;
    const followsWords = filled.every(
      ({ entry, above }) => !isNumber(above.findLast(({ first }) => first <= entry.first) ?? above[0]!),
    );
    const wrapped = filled.some(({ entry, above }) => wraps(above.at(-1)!, entry, style.columns[entry.first]!));
    return runOn > 0 || (!hasNumber(line) && (wrapped || (followsWords && 2 * filled.length <= style.columns.length)));
  }
  const { entry, above } = stacks[0]!;
  if (above.length === 0) return false;
  if (earlier.every(({ first }) => first === 0)) return extendsLabel(above, line, next, pitch, style);
  if (line.entries.length === 1) return endsLabel(above, line, next, pitch, style);
  if (hasNumber(line) || style.drawnRows.size > 0) return false;
  return (tight && mayRunOn(above.at(-1)!, entry)) || (runsOn(above, entry) && 2 * runOn >= stacks.length);
}

function splitBand(band: PlacedLine[], style: Style): PlacedLine[][] {
  const rows: PlacedLine[][] = [];
  for (let index = 0; index < band.length; index++) {
    const line = band[index]!;
    const row = rows.at(-1);
    if (row && continuesRow(row, line, band[index + 1], style)) row.push(line);
    else rows.push([line]);
  }
  return rows;
}

function findRowPitch(lines: PlacedLine[]): number {
  const opensRow = (line: PlacedLine): boolean =>
    isFull(line) && (hasNumber(line) || !startsInLowerCase(textOf(line.entries[0]!)));
  const pitches = lines.flatMap((line, index) =>
    index > 0 && opensRow(line) ? [pitchOf(lines[index - 1]!, line)] : [],
  );
  return quantile(pitches, ROW_PITCH_QUANTILE) ?? 0;
}

/** Labelled rows that were each drawn before the next was begun. With no sign of how cells are drawn, it takes more. */
function areDrawnApart(rows: PlacedLine[][], { drawnRows }: Style): boolean {
  const labelled = rows.filter((row) => row.some(isFull));
  if (drawnRows.size > 0 ? labelled.length < 2 : labelled.length < 3 || rows.some((row) => row.length > 1))
    return false;
  return groupByDrawing(labelled.flat()).length >= labelled.length;
}

/** Several columns have one number over another, and no text wraps beside them. */
function stacksNumbers(lines: PlacedLine[]): boolean {
  const entries = lines.flatMap((line) => line.entries).filter((entry) => !isAside(textOf(entry)));
  const stacks = [...Map.groupBy(entries, ({ first }) => first).values()].filter((stack) => stack.length > 1);
  const numeric = stacks.filter((stack) => stack.every(isNumber));
  return numeric.length >= MIN_STACKED_COLUMNS && !stacks.some((stack) => isProse(stack[0]!.phrases[0]!));
}

/** Even among ruled rows, a band holds several if it has several labels with numbers, or blank lines before labels. */
function holdsSeveralRows(rows: PlacedLine[][], style: Style): boolean {
  if (rows.length < 2) return false;
  if (areDrawnApart(rows, style)) return true;
  if (stacksNumbers(rows.flat())) return true;
  const isLabelled = (line: PlacedLine): boolean => hasStub(line) || !isValue(textOf(line.entries[0]!));
  if (
    rows.filter((row) => row.some(hasNumber) && row.some((line) => line.entries.length > 1 && isLabelled(line)))
      .length > 1
  )
    return true;
  const spaced = rows.slice(1).filter((row, index) => pitchOf(rows[index]!.at(-1)!, row[0]!) > MAX_WRAP_PITCH);
  // The rows of a group may share one label.
  if (spaced.filter(([line]) => line!.entries.length > 1).length > 1) return true;
  const hasData = (line: PlacedLine): boolean => line.entries.at(-1)!.first > 0;
  return rows[0]!.some(hasStub) && spaced.some((row) => row.some(hasStub) && row.some(hasData));
}

/** Groups the lines of the body into rows: first at the rules, then by how the text goes on. */
export function findRows(lines: PlacedLine[], columns: Column[], ruled: boolean): PlacedLine[][] {
  const bands: PlacedLine[][] = [];
  for (const line of lines) {
    const crossed = line.ruledAbove.filter(Boolean).length;
    if (bands.length === 0 || crossed >= (ruled ? 1 : Math.max(2, columns.length / 2))) bands.push([line]);
    else bands.at(-1)!.push(line);
  }
  if (bands.length === lines.length) return bands;
  const style = { columns, rowPitch: findRowPitch(lines), drawnRows: findDrawnRows(lines) };
  const split = bands.map((band) => splitBand(band, style));
  const several = split.map((rows) => holdsSeveralRows(rows, style));
  const fullBands = bands.filter((band) => band[0]!.ruledAbove.every(Boolean)).length;
  const rowsAreRuled = fullBands >= (ruled ? 2 : MIN_RULED_BANDS) && 3 * several.filter(Boolean).length < bands.length;
  return bands.flatMap((band, index) => {
    const rows = split[index]!;
    const labelled = rows.filter((row) => row.some(isFull));
    const isOneRow = rowsAreRuled || (ruled && labelled.length < 2);
    return isOneRow && !several[index] ? [band] : rows;
  });
}
