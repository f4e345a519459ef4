import { startsInLowerCase } from "../../text/scripts.ts";
import type { Column } from "../parts/columns.ts";
import { isBold } from "../parts/phrases.ts";
import { breaksOff, endsInLeader, hasWords, isValue } from "../parts/wording.ts";
import { type Entry, textOf } from "./entries.ts";

const MIN_WRAPPED_WORDS = 3;
/** In ems: how far a line may be indented and still count as full. */
const MAX_INDENT = 2;

const isFinished = (text: string): boolean => text.endsWith(":") || endsInLeader(text);

/** Whether the wording shows that `lower` is the rest of the cell whose lines so far are `upper`. */
export function runsOn(upper: Entry[], lower: Entry): boolean {
  const opening = textOf(upper[0]!);
  const before = textOf(upper.at(-1)!);
  const after = textOf(lower);
  if (isFinished(before)) return false;
  const turnsLower = startsInLowerCase(after) && (!startsInLowerCase(opening) || hasWords(before, MIN_WRAPPED_WORDS));
  return (
    turnsLower ||
    breaksOff(before) ||
    (after.startsWith("(") && !before.startsWith("(") && !isValue(after) && !/^\(\w{1,3}\) /.test(after))
  );
}

/** Whether the lines could be one cell: alike in weight, and the upper one not closed by a colon or leaders. */
export const mayRunOn = (upper: Entry, lower: Entry): boolean =>
  isBold(upper.phrases[0]!) === isBold(lower.phrases[0]!) && !isFinished(upper.phrases.at(-1)!.text);

/** Whether the first word of `lower` had no room on the line of `upper`. */
export function overflows(upper: Entry, lower: Entry, column: Column): boolean {
  const first = upper.phrases[0]!;
  const last = upper.phrases.at(-1)!;
  const next = lower.phrases[0]!.runs[0]!;
  const word = (next.spaces[0] ?? next.right) - next.left;
  const room = Math.max(column.right - last.right, first.left - column.left - MAX_INDENT * last.size);
  return mayRunOn(upper, lower) && room < word + last.size;
}

/** Any short cell fills a column of short cells, so it takes a few words to show that a line was broken. */
export const wraps = (upper: Entry, lower: Entry, column: Column): boolean =>
  hasWords(textOf(upper), MIN_WRAPPED_WORDS) && overflows(upper, lower, column);
