import type { Box } from "../../geometry.ts";

// The kinds up to `SPACE` need no special care.
const ORDINARY = 0;
/** Han or kana, between which a gap is never a space. */
export const IDEOGRAPH = 1;
export const SPACE = 2;
/** A combining mark that takes no room. */
export const MARK = 3;
/** An Arabic or Hebrew mark, which in visual order stands before its letter. */
export const LEADING_MARK = 4;

/** Part of a cluster whose text another glyph carries. */
export const SILENT = 5;
/** A symbol of a formula whose exact place matters, and which is therefore a run by itself. */
export const SYMBOL = 6;
/** A space that takes no room, which may be a mark that its font maps wrongly. */
export const EMPTY_SPACE = 7;

export const CODE_OF_SPACE = 32;

export interface Glyph {
  /** In visual order. */
  text: string;
  /** The text's only code unit, or -1. */
  unit: number;
  /** In ems of text space. */
  width: number;
  kind: number;
  guessed: boolean;
  /** Of a `SYMBOL`, if its font tells: in ems from its origin, with y downwards. */
  ink: Box | undefined;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT_STRETCH = /[\p{Nd}\p{Script=Latin}](?:[\p{Nd}\p{Script=Latin} .,:/%-]*[\p{Nd}\p{Script=Latin}])?/gu;
const FIRST_NON_LATIN = "\u0300";
const MAX_MARK_WIDTH = 0.1;

export const reversed = (text: string): string => [...text].reverse().join("");

function kindOf(text: string, width: number): number {
  if (text.trim() === "") return text === "" ? SILENT : width === 0 ? EMPTY_SPACE : SPACE;
  if (text < FIRST_NON_LATIN) return ORDINARY;
  if (width < MAX_MARK_WIDTH && /^[\p{M}\p{Cf}]+$/u.test(text)) return RIGHT_TO_LEFT.test(text) ? LEADING_MARK : MARK;
  return /^[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}]+$/u.test(text)
    ? IDEOGRAPH
    : ORDINARY;
}

export function withText({ width, kind, guessed, ink }: Omit<Glyph, "text" | "unit">, text: string): Glyph {
  return { text, unit: text.length === 1 ? text.charCodeAt(0) : -1, width, kind, guessed, ink };
}

/** Takes text in logical order, as Unicode maps and ActualText give it. */
export function createGlyph(logical: string, width: number, guessed: boolean): Glyph {
  const traits = { width, kind: kindOf(logical, width), guessed, ink: undefined };
  if (logical.length === 1) return withText(traits, logical);
  const text = logical.trim().replace(/\s+/g, " ");
  const visual = RIGHT_TO_LEFT.test(text) ? reversed(text).replace(LEFT_TO_RIGHT_STRETCH, reversed) : text;
  return withText(traits, visual);
}

export const createSymbol = (text: string, width: number, ink: Box | undefined): Glyph =>
  withText({ width, kind: SYMBOL, guessed: false, ink }, text);
