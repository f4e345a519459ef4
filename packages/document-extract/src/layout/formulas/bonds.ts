import { CLOSE, type Group } from "./groups.ts";
import { isOperand, isSign, type Term } from "./term.ts";

// The widest gaps that a formula goes on across, in ems.
const AFTER_SLANT = 0.24;
const BESIDE_SYMBOL = 0.3;
const BETWEEN_SYMBOLS = 0.42;
const BESIDE_SIGN = 0.8;
const IN_ARRAY = 1.15;

/** Words that join the clauses of a sentence, and are never the name of a quantity or a function. */
const SMALL_WORD =
  /^(?:a[nst]|and|are|be|but|by|for|from|has|have|i[fnst]|into|let|not|o[fnr]|so|th(?:at|an|e|en|is)|to|was|we|when|where|which|with)$/i;

const isSmallWord = ({ base, scripts }: Group): boolean =>
  scripts.length === 0 && (base.kind === "word" || base.kind === "letter") && SMALL_WORD.test(base.text);
export const isWord = (group: Group): boolean => group.base.kind === "word" || isSmallWord(group);

/** Where variables have a font of their own, the italics beside them are words. So are three letters beside more italics. */
const isSurelyMath = ({ kind, text, fromMathFont, italic }: Term, beside: Term): boolean =>
  kind === "letter"
    ? italic === true && beside.kind !== "variable" && !(beside.kind === "letter" && text.length > 2)
    : kind === "compound" || kind === "function" || fromMathFont === true;
const isSpacedSymbol = ({ kind, fromMathFont, text }: Term): boolean =>
  kind === "bar" || kind === "compound" || (kind === "symbol" && (fromMathFont === true || text === "/"));

/** A sign takes what stands on either side of it, even a word. In italics, `as` may be a product. */
function reachOfSign(other: Group): number {
  if (isSmallWord(other)) return other.base.kind === "letter" ? BETWEEN_SYMBOLS : 0;
  return isWord(other) || other.base.kind === "number" ? BESIDE_SIGN : IN_ARRAY;
}

/** A word belongs to a formula as the name of a function or of a quantity, set close to what follows it. */
const isName = (word: Group, next: Group | undefined): boolean =>
  word.base.kind === "letter" ||
  word.scripts.length > 0 ||
  (!isSmallWord(word) && next !== undefined && next.gap < CLOSE && (next.base.kind === "open" || isOperand(next.base)));

function reachBetween(before: Group, group: Group, next: Group | undefined): number {
  const [a, b] = [before.base, group.base];
  if (a.kind === "prose" || b.kind === "prose") return -Infinity;
  if (a.text === "_" || b.text === "_") return CLOSE;
  // A colon with a space before it is a relation.
  if (a.kind === "punctuation")
    return a.text === ":" && before.gap > CLOSE / 2
      ? BESIDE_SIGN
      : isWord(group) && !isName(group, next)
        ? -Infinity
        : CLOSE;
  if (isSign(a) || isSign(b)) return reachOfSign(isSign(a) ? group : before);
  // The spaces of a tight line are no wider than a thin one.
  if (isSmallWord(before) ? b.kind === "variable" : isSmallWord(group) && a.kind === "variable") return -Infinity;
  if (isWord(before)) return isName(before, group) ? CLOSE : -Infinity;
  if (isWord(group)) return isName(group, next) ? CLOSE : -Infinity;
  if (b.text === ":") return BESIDE_SIGN;
  if (a.kind === "function" || a.kind === "large") return BETWEEN_SYMBOLS;
  if (b.kind !== "punctuation" && isSurelyMath(a, b) && isSurelyMath(b, a)) return BETWEEN_SYMBOLS;
  if (a.kind === "variable" && b.kind === "open") return AFTER_SLANT;
  if (b.kind === "function" && before.scripts.length > 0) return BESIDE_SYMBOL;
  return isSpacedSymbol(a) || isSpacedSymbol(b) ? BESIDE_SYMBOL : CLOSE;
}

/** Whether two neighbours in a line belong to one formula, if either does. */
export const bonds = (before: Group, group: Group, next: Group | undefined): boolean =>
  group.gap < reachBetween(before, group, next);
