import type { LineShape } from "../lines/line-shape.ts";
import type { LineReading } from "../read/read-line.ts";
import { INDONESIAN_WORDS, LATIN_LANGUAGE, scriptOf } from "../read/scripts.ts";

const DOT_OR_ACCENT = /[ij\p{M}]/gu;
const WORD = /^\P{L}?(\p{L}+)\P{L}{0,2}$/u;
const NAME = /^\p{Lu}\p{Ll}/u;
const COMMON_ENGLISH = new Set(
  `the of and to in is that for it with as was are be by this from at or an have has had not but which will can their its
  they we you were been more than other such these on all if when each any may shall should would also into our your`.split(
    /\s+/,
  ),
);
/** More of the words of an English line than this are common ones. */
const COMMON_SHARE = 0.15;
/** The engine is this sure only of the words in its dictionary. */
const KNOWN_WORD = 0.93;
/** Shorter words are in any dictionary, and fewer tell no language. */
const LEAST = { letters: 3, words: 3 };
/** The share of the letters that English lacks: about 0.06 in Polish and Romanian, and 0.1 in Turkish and Czech. */
const ACCENTED_SHARE = 0.08;

/** Whether most of a line's words, names aside, are of a language that the engine has no data for. */
function isForeign({ words }: LineReading): boolean {
  const plain = words.flatMap(({ text, confidence }) => {
    const letters = WORD.exec(text)?.[1];
    return letters ? { letters, confidence } : [];
  });
  const common = plain.filter(({ letters }) => COMMON_ENGLISH.has(letters.toLowerCase()));
  const telling = plain.filter(({ letters }) => letters.length >= LEAST.letters && !NAME.test(letters));
  if (telling.length < LEAST.words || common.length > COMMON_SHARE * plain.length) return false;
  return telling.filter(({ confidence }) => confidence < KNOWN_WORD).length > telling.length / 2;
}

/**
 * English makes plain letters of most accented ones. A sharp picture shows the accents above them, but blur joins those
 * to their letters, and ı, ş and ł have none. So a foreign line counts as having lost the usual share.
 */
export function lostLetters(line: LineReading & { shape: LineShape; text: string }): number {
  const { shape, text, language } = line;
  if (scriptOf(language) !== scriptOf(LATIN_LANGUAGE)) return 0;
  const seen = shape.accents - (text.normalize("NFD").match(DOT_OR_ACCENT)?.length ?? 0);
  return Math.max(seen, isForeign(line) && !INDONESIAN_WORDS.test(text) ? ACCENTED_SHARE * text.length : 0);
}
