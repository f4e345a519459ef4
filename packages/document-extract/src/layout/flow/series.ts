// Entries that count up without a list's markers: `Step 1`, `2.1`, `Appendix A`, `REQ-101`, `09:30`.

import { startsInLowerCase } from "../text/scripts.ts";

/** A word or a prefix, if any, then the count and its punctuation. */
const LABEL = /^([^\s\d]{1,15} ?)?(\d{1,4}(?:[.:]\d{1,2}){0,4}|(?<= )[A-Z])([.:)]?) (?=\D)/;
const MOST_DIGITS = 4;
/** Counts may skip, as years do. A number that is much higher is something else. */
const LONGEST_STEP = 10;

const sortable = (count: string): string => count.replace(/\d+/g, (digits) => digits.padStart(MOST_DIGITS));

/** Whether `text` opens with the same label as `earlier`, but a higher count. In a sentence, lower case follows a number. */
export function isLaterEntry(earlier: string, text: string): boolean {
  const before = LABEL.exec(earlier);
  const after = before && LABEL.exec(text);
  if (!before || !after || before[1] !== after[1] || before[3] !== after[3]) return false;
  if (Number.parseInt(after[2]!, 10) - Number.parseInt(before[2]!, 10) > LONGEST_STEP) return false;
  return sortable(after[2]!) > sortable(before[2]!) && !startsInLowerCase(text.slice(after[0].length));
}
