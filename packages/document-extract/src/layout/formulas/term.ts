import { type Box, boundsOf } from "../../geometry.ts";
import { firstIndex } from "../first-index.ts";

export type Kind =
  /** A letter from a maths font, which is a formula even on its own. */
  | "variable"
  /** A letter or two from a text font, which may be a variable or a word. */
  | "letter"
  | "word"
  | "number"
  | "function"
  | "relation"
  | "operator"
  /** A sum, an integral and their like. */
  | "large"
  | "open"
  | "close"
  /** A vertical bar, which may open or close. */
  | "bar"
  | "root"
  | "punctuation"
  | "symbol"
  /** A quotation mark, a dash or anything else that belongs to prose. */
  | "prose"
  /** A fraction, a root, a matrix or an accented letter. */
  | "compound";

/** One symbol or word, or several that have been read as one. */
export interface Term extends Box {
  kind: Kind;
  text: string;
  latex: string;
  baseline: number;
  size: number;
  /** Where it is centred on the height of a minus sign and has no baseline of its own: that height. */
  axis?: number;
  /** Its LaTeX may end in limits or scripts, so that no script may follow directly. */
  limited?: boolean;
  /** Where in `latex` its first relation starts, if it is a row that has one. */
  relationAt?: number;
  /** The rules that are part of it. */
  bars?: Box[];
  /** A space was drawn before it, which a slanted letter may hide. */
  spaced?: boolean;
  italic?: boolean;
  /** It comes from a font that is made for formulas. */
  fromMathFont?: boolean;
  /** Part of it has no known meaning, or stands where no formula would put it. */
  unread?: boolean;
  /** The first and the last of the symbols that it holds, counted in drawing order. */
  first: number;
  last: number;
}

export type Reading = Pick<Term, "text" | "latex" | "unread">;

/** In ems above the baseline. */
export const AXIS = 0.26;
const DRAWN_SPACE = 0.25;
/** Scripts are smaller than this share of their base. */
const SCRIPT_SIZE = 0.9;
/** In ems. Ordinary brackets are one em tall at most. */
const TALL = 1.13;

export const isSign = (term: Term | undefined): boolean => term?.kind === "relation" || term?.kind === "operator";
/** What only a formula has. */
export const isOperand = ({ kind }: Term): boolean => kind === "variable" || kind === "compound" || kind === "large";
export const isItalicLetter = ({ kind, italic }: Term): boolean => kind === "letter" && italic === true;
/** How it changes the depth of brackets. */
export const nesting = (term: Term | undefined): number =>
  term?.kind === "open" ? 1 : term?.kind === "close" ? -1 : 0;
/** How many more brackets open among the terms than close. */
export const depthAfter = (terms: Term[]): number => terms.reduce((depth, term) => depth + nesting(term), 0);
/** The room between an edge and the term after it, in ems of `size`. */
export const gapBefore = (term: Term, edge: number, size: number): number =>
  term.spaced && term.left > edge ? Math.max((term.left - edge) / size, DRAWN_SPACE) : (term.left - edge) / size;
export const isSmaller = (term: Term, than: Term): boolean => term.size < SCRIPT_SIZE * than.size;
export const isTall = ({ top, bottom, size }: Term): boolean => bottom - top > TALL * size;
export const axisOf = (term: Term): number => term.axis ?? term.baseline - AXIS * term.size;
export const isOver = (box: Box, x: number): boolean => box.left <= x && x <= box.right;
export const byLeftEdge = (a: Term, b: Term): number => a.left - b.left;
export const largestSize = (terms: Term[]): number => terms.reduce((most, { size }) => Math.max(most, size), 0);

/** The plain text of a script, a limit or a side of a fraction: in brackets, unless it is one symbol, number or word. */
export const bracketed = ({ text }: Reading, terms: Term[]): string =>
  terms.length > 1 || /.[/_^ ]/.test(text) ? `(${text})` : text;

/** A spread would give the copy another hidden class, and slow down all the code that reads terms. */
export function changeTerm(term: Term, changes: Partial<Term>): Term {
  const { kind, text, latex, left, top, right, bottom, baseline, size, axis, first, last } = term;
  const { limited, relationAt, bars, spaced, italic, fromMathFont, unread } = term;
  // biome-ignore format: it only lists the fields
  const copy = { kind, text, latex, left, top, right, bottom, baseline, size, axis, first, last,
    limited, relationAt, bars, spaced, italic, fromMathFont, unread };
  return Object.assign(copy, changes);
}

/** One term in place of `parts`. It stands where `base` does, unless `changes` says otherwise. */
export function combine(base: Term, parts: Term[], changes: Partial<Term>): Term {
  const whole = changeTerm(base, boundsOf(parts));
  whole.first = parts.reduce((least, { first }) => Math.min(least, first), Infinity);
  whole.last = parts.reduce((most, { last }) => Math.max(most, last), 0);
  whole.fromMathFont = parts.some((part) => part.fromMathFont);
  whole.unread = parts.some((part) => part.unread);
  whole.bars = parts.flatMap(({ bars = [] }) => bars);
  whole.spaced = whole.limited = false;
  whole.relationAt = undefined;
  return Object.assign(whole, changes);
}

/** The positions at which the stretch of terms around `index` that all pass `test` starts and ends. */
export function stretchAround(terms: Term[], index: number, test: (term: Term) => boolean): [number, number] {
  let [start, end] = [index, index + 1];
  while (start > 0 && test(terms[start - 1]!)) start--;
  while (end < terms.length && test(terms[end]!)) end++;
  return [start, end];
}

/** Several terms and the one that they make. */
export interface Joined {
  parts: Term[];
  whole: Term;
}

/** Puts the whole in place of its parts, if nothing else was drawn among them. Returns its position, or -1. */
export function replaceParts(terms: Term[], { parts, whole }: Joined): number {
  const start = firstIndex(terms, (term) => term.first >= whole.first);
  if (terms[start + parts.length - 1]?.last !== whole.last) return -1;
  terms.splice(start, parts.length, whole);
  return start;
}
