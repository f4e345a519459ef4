import type { Box } from "../../geometry.ts";
import { ACCENTS } from "./accents.ts";
import { type Token, tokensOfParts } from "./tokens.ts";

const SHORT_PRODUCT = /^[A-Za-z]{2,4}$/;
/** How many tokens back an accent is looked for. */
const MOST_BEFORE = 3;
// In ems.
const MAX_LINE_RISE = 1.1;
const MAX_LINE_DROP = 0.45;
/** A line that ends this far inside a row of letters leaves one of them out. */
const MIN_INSET = 0.25;

function hasLineAlongPart({ run: { baseline, size }, left, right }: Token, rules: Box[]): boolean {
  const isInside = (x: number): boolean => x > left + MIN_INSET * size && x < right - MIN_INSET * size;
  return rules.some(
    (rule) =>
      rule.top > baseline - MAX_LINE_RISE * size &&
      rule.top < baseline + MAX_LINE_DROP * size &&
      (isInside(rule.left) || isInside(rule.right)),
  );
}

/** The italics of a text font are read a word at a time. This parts those of which an accent or a line may hold only some. */
export const partMarkedLetters = (tokens: Token[], rules: Box[]): Token[] =>
  tokens.flatMap((token, index) => {
    const { font, text } = token.run;
    const letters = font.italic ? text.slice(token.start, token.end) : "";
    if (!SHORT_PRODUCT.test(letters)) return token;
    const followsAccent = tokens
      .slice(Math.max(0, index - MOST_BEFORE), index)
      .some(({ run, start, end, right }) => right > token.left && ACCENTS.has(run.text.slice(start, end)));
    return followsAccent || hasLineAlongPart(token, rules) ? tokensOfParts(token, [...letters]) : token;
  });
