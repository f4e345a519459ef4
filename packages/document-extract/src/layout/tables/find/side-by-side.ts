import { MOST, share } from "../../statistics.ts";
import { findColumns, MAX_COLUMNS } from "../parts/columns.ts";
import { rulesAround } from "../parts/region.ts";
import type { Ruling } from "../parts/rulings.ts";
import { boxOf, countTurns, splitLines, type TextLine } from "../parts/text-lines.ts";
import { isValue } from "../parts/wording.ts";

const MIN_COLUMNS = 2;
/** A caption or a note may be drawn apart from its table. */
const MAX_TURNS = 3;

/**
 * Parts a candidate that is two tables side by side. One was drawn before the other was begun, or each has labels
 * and rules of its own.
 */
export function splitSideBySide(lines: TextLine[], horizontals: Ruling[]): TextLine[][] | undefined {
  if (lines.every(({ phrases }) => phrases.length < 2 * MIN_COLUMNS)) return undefined;
  const columns = findColumns(lines);
  if (columns.length > MAX_COLUMNS) return undefined;
  const { left, right } = boxOf(lines);
  const { size } = lines[0]!;
  const rules = rulesAround(horizontals, lines);
  const phrases = lines.flatMap((line) => line.phrases);
  const isRuled = (from: number, to: number): boolean =>
    rules.filter((rule) => rule.from < from + size && rule.to > to - size).length > 1;
  for (let index = MIN_COLUMNS; index <= columns.length - MIN_COLUMNS; index++) {
    const before = columns[index - 1]!;
    const after = columns[index]!;
    const x = (before.right + after.left) / 2;
    if (rules.some(({ from, to }) => from < before.right && after.left < to)) continue;
    const labels = phrases.filter((phrase) => x < phrase.left && phrase.left < after.right);
    const hasLabels = share(labels, ({ text }) => !isValue(text)) > MOST;
    const drawnApart =
      lines.length > MAX_TURNS && countTurns(lines, x) <= MAX_TURNS && countTurns(lines, columns[1]!.left) > MAX_TURNS;
    if (phrases.some((phrase) => phrase.left < x && x < phrase.right)) continue;
    if (drawnApart || (hasLabels && isRuled(left, before.right) && isRuled(after.left, right)))
      return splitLines(lines, x);
  }
  return undefined;
}
