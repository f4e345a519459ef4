import { isBold } from "../parts/phrases.ts";
import { rulesBetween } from "../parts/region.ts";
import type { Ruling } from "../parts/rulings.ts";
import { holdsNumbers, isNumber, pitchOf, type TextLine } from "../parts/text-lines.ts";
import { isYear } from "../parts/wording.ts";
import { HEADER_REACH, MAX_HEADER_PITCH } from "./candidate.ts";

/** A line this many times as far from the row above as that is from its own is set off. */
const WIDER = 1.3;

const isRow = ({ phrases }: TextLine): boolean => phrases.length > 1;

/** Whether a line is the header of a second table, under the rows of another. */
export function opensTable(lines: TextLine[], index: number, horizontals: Ruling[]): boolean {
  const line = lines[index]!;
  const headings = line.phrases.slice(1);
  if (headings.length === 0 || headings.some(isNumber)) return false;
  const above = lines[index - 1];
  const [row, earlier] = lines
    .slice(Math.max(0, index - HEADER_REACH), index)
    .filter(isRow)
    .reverse();
  if (!above || !row) return false;
  const isApart = pitchOf(row, line) > MAX_HEADER_PITCH;
  const isSetOff = isApart || (earlier !== undefined && pitchOf(row, line) > WIDER * pitchOf(earlier, row));
  const isInBold = headings.every(isBold) && !row.phrases.every(isBold);
  if (!holdsNumbers(row)) {
    const isMarked = isInBold || headings.every(({ text }) => isYear(text));
    return (
      isMarked &&
      (pitchOf(above, line) > MAX_HEADER_PITCH ||
        (isInBold && isBold(line.phrases[0]!) && row === above && isSetOff && !earlier?.phrases.some(isBold)))
    );
  }

  const after = lines.slice(index + 1, index + HEADER_REACH);
  const numbers = after.find(holdsNumbers);
  const repeats = headings.length > 1 && headings.every(({ text }) => text === headings[0]!.text);
  if (!numbers || repeats) return false;
  // Straight under some rows, it takes words over every column of numbers.
  const headsAll =
    after[0] === numbers &&
    line.phrases.length >= numbers.phrases.length &&
    earlier !== undefined &&
    holdsNumbers(earlier);
  if (headsAll && (isInBold || isSetOff)) return true;
  if (row === above && !isApart) return false;
  const isRuled = (upper: TextLine, lower: TextLine): boolean =>
    rulesBetween(horizontals, upper, lower).some(({ shaded }) => !shaded);
  const isMarked = headings.every(isBold) || headings.every(({ text }) => isYear(text));
  return isMarked || ((isApart || !isRuled(above, line)) && isRuled(line, numbers));
}

/** Parts the lines of one network of rules where a second table starts under a bold header of its own. */
export function splitStacked(lines: TextLine[]): TextLine[][] {
  const starts = [...lines.keys()].filter((index) => {
    const [above, line, below] = [lines[index - 1], lines[index]!, lines[index + 1]];
    if (!above || !below || !line.phrases.every(isBold)) return false;
    const isNew = !lines[0]!.phrases.some(({ text }) => text === line.phrases.at(-1)!.text);
    return isNew && holdsNumbers(above) && holdsNumbers(below) && opensTable(lines, index, []);
  });
  return [0, ...starts].map((start, index) => lines.slice(start, starts[index]));
}
