import { LEFT, linesUp, RIGHT } from "../parts/columns.ts";
import { cutWord, type Phrase } from "../parts/phrases.ts";
import { isNumber, type TextLine } from "../parts/text-lines.ts";
import { isValue } from "../parts/wording.ts";

/** How many lines above and below are looked at. */
const REACH = 4;
const FEWEST_ALIKE = 2;
const LEADING_NUMBER = /^[-−(]?\p{Sc}?\d[\d.,/-]*\)? \S/u;
const TRAILING_NUMBER = / [-−(]?\p{Sc}?(?:\d[\d.,]*)?\d[)%-]?$/u;

type Cut = [Phrase, Phrase];

interface Cuts {
  leading?: Cut;
  trailing?: Cut;
}

const decimalsOf = ({ text }: Phrase): number => /[.,](\d+)\D*$/.exec(text)?.[1]!.length ?? 0;

function cutsOf(phrase: Phrase): Cuts | undefined {
  const leads = LEADING_NUMBER.test(phrase.text);
  const trails = TRAILING_NUMBER.test(phrase.text);
  if ((!leads && !trails) || isValue(phrase.text)) return undefined;
  return {
    leading: leads ? cutWord(phrase, "first") : undefined,
    trailing: trails ? cutWord(phrase, "last") : undefined,
  };
}

/**
 * Parts a number from the text that stands only a space from it, where the lines around show that each has a column of
 * its own. Spreadsheets set numbers to the right and text to the left, and a long description runs up to its amount.
 */
export function partTightNumbers(lines: TextLine[]): TextLine[] {
  const cuts = new Map<Phrase, Cuts>();
  for (const { phrases } of lines) {
    for (const phrase of phrases) {
      const own = cutsOf(phrase);
      if (own) cuts.set(phrase, own);
    }
  }
  if (cuts.size === 0) return lines;
  const columnEdges = new Set<number>();
  return lines.map((line, index) => {
    if (!line.phrases.some((phrase) => cuts.has(phrase))) return line;
    const above = lines.slice(Math.max(0, index - REACH), index).flatMap(({ phrases }) => phrases);
    const near = above.concat(lines.slice(index + 1, index + 1 + REACH).flatMap(({ phrases }) => phrases));
    const isFlush = (text: Phrase, others: Phrase[]): boolean =>
      others.some((other) => !isValue(other.text) && linesUp(text, other, LEFT));

    // Other rows have the two apart.
    const fitsColumns = ([text, number]: Cut): boolean => {
      const isAlike = (other: Phrase): boolean =>
        isNumber(other) && linesUp(number, other, RIGHT) && decimalsOf(other) === decimalsOf(number);
      return isNumber(number) && isFlush(text, near) && near.some(isAlike);
    };
    // No row has, but the texts start in line, under a heading or after numbers of different lengths.
    const startsColumn = ([number, text]: Cut): boolean => {
      const numbers = near.flatMap((other) => {
        const cut = cuts.get(other)?.leading;
        return cut && linesUp(text, cut[1], LEFT) && !linesUp(text, cut[1], RIGHT) ? [cut[0]] : [];
      });
      const isRagged = numbers.some((other) => !linesUp(number, other, LEFT));
      if (numbers.length >= FEWEST_ALIKE && (isRagged || isFlush(text, above))) columnEdges.add(Math.round(text.left));
      return columnEdges.has(Math.round(text.left));
    };

    const phrases = line.phrases.flatMap((phrase) => {
      const { leading, trailing } = cuts.get(phrase) ?? {};
      if (leading && startsColumn(leading)) return leading;
      return trailing && fitsColumns(trailing) ? trailing : [phrase];
    });
    return { ...line, phrases };
  });
}
