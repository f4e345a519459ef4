import { startsInLowerCase } from "./scripts.ts";
import { inCapitals } from "./wording.ts";

/** Words that keep their hyphen when they lead a compound, and that start few words written solid. */
const COMPOUND_LEADS = /^(?:well|self|non|half|cross|quasi|third|long|short|high|low|year|so|e)$/;
/** Likewise for the words that end one. */
const COMPOUND_TAILS = /^(?:based|related|specific|owned|oriented|driven|level|term|scale|free|friendly)$/;
/** What follows a hyphen that is left hanging, as in "pre- and post-war". */
const CONJUNCTIONS = /^(?:and|or|und|oder|bzw|sowie|och|og|eller)$/;
/** Endings that are no words, in languages whose typesetters break words most. */
const ENDING =
  /^(?:[st]i?ons?|ments?|ings?|ness|[lnrtv]?it(?:y|ies)|ences?|ances?|[ai]?bles?|[st]?ives?|[cnt]?ally|tures?|.?ung(?:en)?|[hk]eit(?:en)?|lich.{0,2})$/;
const SHORTEST_WORD = 4;

/** What stands between the two parts once their lines are joined: nothing, a hyphen, a hanging one or a space. */
export type Joint = "" | "-" | "- " | " ";

/** A word that a line's end may have parted, with the guess at it that was written. */
export interface BrokenWord {
  head: string;
  tail: string;
  joint: Joint;
}

const isLetter = (character = ""): boolean => character.toLowerCase() !== character.toUpperCase();

function leadingWord(text: string): string {
  let end = 0;
  while (isLetter(text[end])) end++;
  return text.slice(0, end);
}

function trailingWord(text: string): string {
  let start = text.length;
  while (isLetter(text[start - 1])) start--;
  return text.slice(start);
}

function looksCompound(first: string, second: string, before: string, after: string, wholeWords: boolean): boolean {
  if (first.length === 1) return true;
  // Indonesian and Malay double a word for its plural.
  if (second.length > 2 && first.length > 2 && (first.endsWith(second) || second.startsWith(first))) return true;
  if (/https?:|www\./.test(before.slice(before.lastIndexOf(" ") + 1))) return true;
  // Typesetters break a word that has hyphens only at one of them.
  const leadsWithWord = first.length >= SHORTEST_WORD;
  if (before.at(-first.length - 1) === "-" || (after[second.length] === "-" && leadsWithWord)) return true;
  if (second.length < SHORTEST_WORD) return false;
  return COMPOUND_LEADS.test(first) || COMPOUND_TAILS.test(second) || (wholeWords && leadsWithWord);
}

/**
 * Judges the hyphen between `before` and the line `after` by the look of the words. A guess that the rest of the
 * document could overturn is added to `doubtful`. `wholeWords` says that the producer seems never to break a word.
 */
export function judgeHyphen(before: string, after: string, wholeWords: boolean, doubtful: BrokenWord[]): Joint {
  const head = trailingWord(before);
  const tail = leadingWord(after);
  if (!head || !tail) return "-";
  const hangs = CONJUNCTIONS.test(tail) && after[tail.length] === " ";
  const changesCase = inCapitals(head) ? !inCapitals(tail) : !startsInLowerCase(tail);
  const second = tail.toLowerCase();
  if (!changesCase && ENDING.test(second)) return "";
  const joint = hangs
    ? "- "
    : changesCase || looksCompound(head.toLowerCase(), second, before, after, wholeWords)
      ? "-"
      : "";
  doubtful.push({ head, tail, joint });
  return joint;
}

/** A cell that is too narrow for a word cuts it with no hyphen. Such a line holds that word alone. */
export function cutWord(line: string, after: string): BrokenWord | undefined {
  const tail = leadingWord(after);
  const keepsCase = startsInLowerCase(tail) || inCapitals(line + tail);
  return tail && keepsCase && leadingWord(line) === line ? { head: line, tail, joint: " " } : undefined;
}
