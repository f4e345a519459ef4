import { changeRun, type Run } from "../runs/run.ts";

/** The part of a run that is one symbol, number or word, or the middle of a sentence. */
export interface Token {
  run: Run;
  start: number;
  end: number;
  left: number;
  right: number;
}

/** Greek letters and those that Unicode has for mathematics are symbols, each by itself. */
const LETTER = String.raw`(?![\u2100-\u214f\u{1d400}-\u{1d7ff}\u02b0-\u02ff\u0391-\u03f5µ])\p{L}\p{M}*`;
const GREEK_WORD = String.raw`[\u0391-\u03c9]{0,20}[ά-ίόύώ][\u0391-\u03ce]*`;
const ABBREVIATION = String.raw`(?:s\.t|i\.e|e\.g|a\.[es]|i\.i\.d|w\.r\.t)\.`;
const IN_TEXT_FONT = new RegExp(
  String.raw`${ABBREVIATION}|${GREEK_WORD}|(?:${LETTER})+(?:['’]\p{L}+|(?:_[A-Za-z\d]+)+)?|\d+(?:\.\d+)?|_+|[^]\p{M}*`,
  "gu",
);
const PLAIN_WORD = /^[A-Za-z]{2,}[,.]?$/;
const IN_MATH_FONT = /\d+|_+|[^]\p{M}*/gu;

/** In ems. Only the spaces of a run have known places, so a word's width is shared out by these. */
function usualWidth(text: string): number {
  let width = 0;
  // Unicode's letters for mathematics are as wide as the plain ones.
  for (const character of text.includes("\ud835") ? text.normalize("NFKC") : text) {
    if (/[,.;:!|'′ijl]/.test(character)) width += 0.3;
    else if (/[()[\]frtI]/.test(character)) width += 0.4;
    else width += /[A-Zmw+=<>±×\u2190-\u22ff]/.test(character) ? 0.75 : 0.5;
  }
  return width;
}

/** Cuts a token into the parts of its text. */
export function tokensOfParts(whole: Token, parts: string[]): Token[] {
  if (parts.length === 1) return [whole];
  const { run } = whole;
  let { start, left } = whole;
  const widths = parts.map(usualWidth);
  const scale = (whole.right - left) / widths.reduce((sum, width) => sum + width, 0);
  return parts.map((part, at) => ({
    run,
    start,
    end: (start += part.length),
    left,
    right: (left += widths[at]! * scale),
  }));
}

export function tokensOf(run: Run): Token[] {
  if (run.formula || run.text.length === 1)
    return [{ run, start: 0, end: run.text.length, left: run.left, right: run.right }];
  const pattern = run.font.math && run.font.math !== "upright" ? IN_MATH_FONT : IN_TEXT_FONT;
  const tokens: Token[] = [];
  const words = run.text.split(" ");
  const plain = pattern === IN_TEXT_FONT && words.length > 2 ? words.map((word) => PLAIN_WORD.test(word)) : [];
  const isInSentence = (index: number): boolean => Boolean(plain[index - 1] && plain[index] && plain[index + 1]);
  for (let index = 0, start = 0; index < words.length; index++, start++) {
    const left = run.spaces[2 * index - 1] ?? run.left;
    let word = words[index]!;
    // No formula starts or ends between plain words, so a row of them can be one token.
    const isProse = isInSentence(index);
    while (isProse && isInSentence(index + 1)) word += ` ${words[++index]}`;
    const right = run.spaces[2 * index] ?? run.right;
    const parts = isProse ? [word] : (word.match(pattern) ?? []);
    tokens.push(...tokensOfParts({ run, start, end: (start += word.length), left, right }, parts));
  }
  return tokens;
}

function partOfRun(first: Token, last: Token): Run {
  const { run } = first;
  const [isFirst, isLast] = [first.start === 0, last.end === run.text.length];
  if (isFirst && isLast) return run;
  const spacesBefore = (offset: number): number => 2 * (run.text.slice(0, offset).split(" ").length - 1);
  return changeRun(run, {
    text: run.text.slice(first.start, last.end),
    left: first.left,
    right: last.right,
    spaces: run.spaces.slice(spacesBefore(first.start), spacesBefore(last.end)),
    spaceBefore: isFirst ? run.spaceBefore : run.text[first.start - 1] === " ",
    spaceAfter: isLast ? run.spaceAfter : run.text[last.end] === " ",
  });
}

/** Tokens that follow one another, as runs again. */
export const asRuns = (tokens: Token[]): Run[] =>
  Array.from(Map.groupBy(tokens, ({ run }) => run).values(), (own) => partOfRun(own[0]!, own.at(-1)!));
