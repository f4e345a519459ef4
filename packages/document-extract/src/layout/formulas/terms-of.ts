import type { Run } from "../runs/run.ts";
import { foldText } from "../text/fold.ts";
import { ACCENTS } from "./accents.ts";
import { letterIn, styledLetter } from "./letters.ts";
import { FUNCTION_NAME, latexText, symbolOf } from "./symbols.ts";
import { AXIS, type Kind, type Term } from "./term.ts";

/** A symbol or word with the part of its run that it was made from. */
export interface Glyphs {
  run: Run;
  start: number;
  end: number;
  left: number;
  right: number;
}

// In ems.
const ASCENT = 0.7;
const DESCENT = 0.2;
/** A bracket or an operator that is only scaled up reaches a little higher than letters do. */
const SIZED_ASCENT = 0.8;

const LETTER = "(?![\\u2100-\\u214f\\u{1d400}-\\u{1d7ff}\\u02b0-\\u02ff\\u0391-\\u03f5µ])\\p{L}\\p{M}*";
const GREEK_WORD = "\\p{Script=Greek}*[ά-ίόύώ]\\p{Script=Greek}*";
/** Words and numbers stay whole, except in a font whose letters are all variables. */
const IN_TEXT_FONT = new RegExp(`${GREEK_WORD}|(?:${LETTER})+(?:['’]\\p{L}+)?|\\d+(?:\\.\\d+)?|\\S\\p{M}*`, "gu");
const IN_MATH_FONT = /\d+|\S\p{M}*/gu;
const LONGEST_PRODUCT = 3;
const SIZED_KINDS: ReadonlySet<Kind> = new Set(["open", "close", "bar", "large", "root"]);

/** Only the spaces of a run have known places, so a word's width is shared out by the usual widths of its characters. */
function usualWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (/[,.;:!|'′ijl]/.test(character)) width += 0.3;
    else if (/[()[\]ftr]/.test(character)) width += 0.4;
    else if (/[A-Zmw+=<>−±×\u2190-\u22ff]/.test(character)) width += 0.75;
    else if (!/\p{M}/u.test(character)) width += 0.5;
  }
  return width || 0.5;
}

function glyphsOf(run: Run): Glyphs[] {
  if (run.formula) return [{ run, start: 0, end: run.text.length, left: run.left, right: run.right }];
  const pattern = run.font.math && run.font.math !== "upright" ? IN_MATH_FONT : IN_TEXT_FONT;
  const found: Glyphs[] = [];
  let offset = 0;
  for (const [index, word] of run.text.split(" ").entries()) {
    const parts = word.match(pattern) ?? [];
    const widths = parts.length > 1 ? parts.map(usualWidth) : [1];
    let left = run.spaces[2 * index - 1] ?? run.left;
    const scale = ((run.spaces[2 * index] ?? run.right) - left) / widths.reduce((sum, width) => sum + width);
    let start = offset;
    for (const [at, part] of parts.entries()) {
      found.push({ run, start, end: (start += part.length), left, right: (left += widths[at]! * scale) });
    }
    offset += word.length + 1;
  }
  return found;
}

type Meaning = Pick<Term, "kind" | "text" | "latex" | "unread" | "relationAt">;

function meaningOfLetters(text: string, { font, bold }: Run): Meaning {
  if (font.math && font.math !== "upright") return { kind: "variable", ...letterIn(text, font.math, bold) };
  if (FUNCTION_NAME.test(text) && !font.italic) return { kind: "function", text, latex: `\\${text}` };
  const isShort = /^[A-Za-z]+$/.test(text) && text.length <= (font.italic ? LONGEST_PRODUCT : 1);
  if (isShort || symbolOf(text)) return { kind: "letter", ...letterIn(text, font.italic ? "italic" : "upright", bold) };
  return { kind: "word", text, latex: latexText(text) };
}

function meaningOf(drawn: string, run: Run): Meaning {
  const { formula } = run;
  if (formula)
    return {
      kind: "compound",
      text: formula.text,
      latex: formula.latex ?? "",
      relationAt: formula.relationAt,
      unread: !formula.latex,
    };
  const styled = styledLetter(drawn);
  if (styled) return { kind: /\d/.test(styled.text) ? "number" : "variable", ...styled };
  const symbol = symbolOf(drawn);
  if (symbol && symbol[0] !== "letter") return { kind: symbol[0], text: drawn, latex: symbol[1] };
  if (/^\d/.test(drawn)) return { kind: "number", text: drawn, latex: drawn };
  // An accent over a letter of its own font has been made one with it.
  const [, bare, mark] = /^(\P{M})(\p{M})$/u.exec(drawn.normalize("NFD")) ?? [];
  if (bare && mark && ACCENTS[mark]) {
    const base = meaningOf(bare, run);
    return { ...base, text: drawn, latex: `\\${ACCENTS[mark]}{${base.latex}}` };
  }
  const text = foldText(drawn);
  if (symbol || (/^\p{L}/u.test(text) && !ACCENTS[text])) return meaningOfLetters(text, run);
  const unread = /[\p{M}\p{C}\ufffd⎛-⎷⏜-⏟]/u.test(text);
  const isSymbol = /\p{Sm}/u.test(text) && text > "~";
  return { kind: isSymbol || unread ? "symbol" : "prose", text, latex: isSymbol ? text : latexText(text), unread };
}

function termOf({ run, start, end, left, right }: Glyphs, index: number, em: number): Term {
  const { baseline, size, font, ink } = run;
  const term: Term = {
    ...meaningOf(run.text.slice(start, end), run),
    left,
    top: ink?.top ?? baseline - ASCENT * size,
    right,
    bottom: ink?.bottom ?? baseline + DESCENT * size,
    baseline,
    size,
    italic: font.italic,
    fromMathFont: font.math !== undefined,
    first: index,
    last: index,
  };
  // A mark has no width of its own, and an integral leans out of its own.
  if (ink && left === right) Object.assign(term, { left: ink.left, right: ink.right });
  if (ink && term.kind === "large") term.right = Math.max(right, ink.right);
  // A word processor makes a bracket taller by setting it in a larger size.
  if (!ink && size > em && font.math && SIZED_KINDS.has(term.kind)) {
    Object.assign(term, { top: baseline - SIZED_ASCENT * size, size: em });
  }
  // TeX hangs its larger symbols from the baseline, so only their ink says which line they are on.
  const hangs = ink !== undefined && ink.top > baseline - DESCENT * size && ink.bottom > baseline + ASCENT * size;
  if (hangs || ((ink || size > term.size) && SIZED_KINDS.has(term.kind))) {
    term.axis = (term.top + term.bottom) / 2;
    term.baseline = term.axis + AXIS * term.size;
  }
  return term;
}

/** Cuts runs into symbols and words. Each term's `first` is its position in `glyphs`. */
export function termsOf(runs: Run[]): { terms: Term[]; glyphs: Glyphs[] } {
  const glyphs = runs.flatMap(glyphsOf);
  const letterSizes = runs.map(({ text, size }) => (/[\p{L}\d=+]/u.test(text) ? size : 0));
  const emNear = new Map(runs.map((run, at) => [run, Math.max(...letterSizes.slice(Math.max(0, at - 8), at + 9))]));
  return { glyphs, terms: glyphs.map((found, index) => termOf(found, index, emNear.get(found.run) || found.run.size)) };
}
