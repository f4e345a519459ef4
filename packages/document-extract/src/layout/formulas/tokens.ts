import { changeRun, type Run } from "../runs/run.ts";

/** The part of a run that is one symbol, number or word. */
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
const IN_TEXT_FONT = new RegExp(String.raw`${GREEK_WORD}|(?:${LETTER})+(?:['’]\p{L}+)?|\d+(?:\.\d+)?|[^]\p{M}*`, "gu");
const IN_MATH_FONT = /\d+|[^]\p{M}*/gu;

/** In ems. Only the spaces of a run have known places, so a word's width is shared out by these. */
function usualWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (/[,.;:!|'′ijl]/.test(character)) width += 0.3;
    else if (/[()[\]ftr]/.test(character)) width += 0.4;
    else width += /[A-Zmw+=<>±×\u2190-\u22ff]/.test(character) ? 0.75 : 0.5;
  }
  return width;
}

export function tokensOf(run: Run): Token[] {
  if (run.formula) return [{ run, start: 0, end: run.text.length, left: run.left, right: run.right }];
  const pattern = run.font.math && run.font.math !== "upright" ? IN_MATH_FONT : IN_TEXT_FONT;
  const tokens: Token[] = [];
  let start = 0;
  for (const [index, word] of run.text.split(" ").entries()) {
    const parts = word.match(pattern) ?? [];
    const widths = parts.length > 1 ? parts.map(usualWidth) : [1];
    let left = run.spaces[2 * index - 1] ?? run.left;
    const scale = ((run.spaces[2 * index] ?? run.right) - left) / widths.reduce((sum, width) => sum + width);
    for (const [at, part] of parts.entries()) {
      tokens.push({ run, start, end: (start += part.length), left, right: (left += widths[at]! * scale) });
    }
    start++;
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
