import type { IndexedText } from "./indexed-text.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Word numbers. Each list includes the one before it. */
export type WordForms = [exact: number[], inflected: number[], related: number[]];

const SPELLED = /^\p{L}[\p{L}\p{M}]{2,39}$/u;
/** Arabic and Hebrew write few vowels, so that three letters are a whole word. */
const CONSONANTAL = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const MIN_SHARED_LETTERS = 4;
const MIN_SHARED_ENGLISH_LETTERS = 5;
/** How much of a word two of its forms have in common. */
const MIN_SHARED_PART = 0.7;
const MIN_MISTYPED_LENGTH = 5;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** English inflects at the end, and most of that is the stemmer's work. */
const startAlike = (a: string, b: string): boolean =>
  sharedStart(a, b) >= Math.max(MIN_SHARED_ENGLISH_LETTERS, MIN_SHARED_PART * Math.min(a.length, b.length));

/** With no stemmer for a language, two words that differ only in a short ending are taken for one. */
const differInEnding = (a: string, b: string): boolean =>
  sharedStart(a, b) >= Math.max(MIN_SHARED_LETTERS, MIN_SHARED_PART * Math.max(a.length, b.length));

/** Other languages also put their affixes in front, and join words, so the shared part may be anywhere. */
function shareCore(word: string): (other: string) => boolean {
  const fewest = CONSONANTAL.test(word) ? MIN_SHARED_LETTERS - 1 : MIN_SHARED_LETTERS;
  const pieces = (length: number): string[] =>
    Array.from({ length: word.length - length + 1 }, (_, at) => word.slice(at, at + length));
  const mayShare = new RegExp([`^${word.slice(0, -1)}`, ...pieces(fewest)].join("|"));
  return (other) => {
    if (!mayShare.test(other)) return false;
    const shorter = Math.min(word.length, other.length);
    // A short word whose last letter alone differs, as in цена and цены.
    if (word.length === fewest && other.length === fewest) return true;
    const length = Math.max(fewest, Math.ceil(MIN_SHARED_PART * shorter));
    // A short word turns up by chance in the middle of a long one.
    if (shorter === fewest && Math.max(word.length, other.length) > 2 * fewest)
      return sharedStart(word, other) >= fewest;
    return pieces(length).some((piece) => other.includes(piece));
  };
}

/** One letter is added, missing, wrong, or swapped with the next. */
function oneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  const at = sharedStart(a, b);
  if (at === 0) return false;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  const skipped = swapped ? 2 : 1;
  const rest = Math.max(a.length, b.length) - at - skipped;
  return rest <= 0 || a.endsWith(b.slice(-rest));
}

/** The document's forms of a folded word. */
export function formsOf(word: string, { words, wordNumbers }: IndexedText, vocabulary: Vocabulary): WordForms {
  const number = wordNumbers.get(word);
  const exact = number === undefined ? [] : [number];
  if (!SPELLED.test(word)) return [exact, exact, exact];

  const root = vocabulary.rootOf(word);
  const isRelated = vocabulary.isEnglish ? (other: string) => startAlike(word, other) : shareCore(word);
  const mayBeMistyped = root === undefined && word.length >= MIN_MISTYPED_LENGTH;
  const inflected: number[] = [];
  const others: number[] = [];
  for (let at = 0; at < words.length; at++) {
    const other = words[at]!;
    if (vocabulary.roots[at] === root) inflected.push(at);
    else if (vocabulary.grammatical[at]) continue;
    else if (!vocabulary.isEnglish && differInEnding(word, other)) inflected.push(at);
    else if (isRelated(other) || (mayBeMistyped && oneSlipApart(word, other))) others.push(at);
  }
  return [exact, inflected, inflected.concat(others)];
}
