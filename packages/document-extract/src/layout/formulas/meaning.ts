import type { Run } from "../runs/run.ts";
import { foldText } from "../text/fold.ts";
import { ACCENTS } from "./accents.ts";
import { letterIn, styledLetter } from "./letters.ts";
import { FUNCTION_NAME, latexText, symbolOf } from "./symbols.ts";
import type { Term } from "./term.ts";

type Meaning = Pick<Term, "kind" | "text" | "latex" | "unread" | "relationAt" | "limited">;

/** More italic letters than this in a row are a word. */
const LONGEST_PRODUCT = 3;
/** Matrices, or a matrix and a vector, as in `Wx`. */
const BOLD_PRODUCT = /^[A-Z]{1,2}[A-Za-z]$/;
/** Marks, parts of brackets and unknown glyphs, which mean nothing until they are joined to something. */
const INCOMPLETE = /^[\p{M}\p{C}\ufffd⎛-⎷⏜-⏟]/u;

function meaningOfLetters(text: string, { font, bold }: Run): Meaning {
  if (font.math && font.math !== "upright") return { kind: "variable", ...letterIn(text, font.math, bold) };
  if (FUNCTION_NAME.test(text) && !font.italic) return { kind: "function", text, latex: `\\${text}` };
  if (text === "mod") return { kind: "function", text, latex: "\\bmod" };
  const isShort = text.length <= (font.italic ? LONGEST_PRODUCT : 1) && /^[A-Za-z]+$/.test(text);
  if (isShort || symbolOf(text)) return { kind: "letter", ...letterIn(text, font.italic ? "italic" : "upright", bold) };
  return { kind: "word", text, latex: bold && BOLD_PRODUCT.test(text) ? `\\mathbf{${text}}` : latexText(text) };
}

/** An accent that is drawn over a letter of its own font has been made one character with it. */
function meaningOfAccented(drawn: string, run: Run): Meaning | undefined {
  const [, bare, mark = ""] = /^(\P{M})(\p{M})$/u.exec(drawn.normalize("NFD")) ?? [];
  const base = bare && ACCENTS.has(mark) ? meaningOf(bare, run) : undefined;
  return base && { ...base, text: drawn, latex: `\\${ACCENTS.get(mark)}{${base.latex}}` };
}

/** What one token of a run is, and how it is written. */
export function meaningOf(drawn: string, run: Run): Meaning {
  if (run.formula) {
    const { text, latex, relationAt } = run.formula;
    return { kind: "compound", text, latex: latex ?? "", relationAt, unread: !latex, limited: true };
  }
  if (drawn.includes(" ")) return { kind: "word", text: drawn, latex: latexText(drawn) };
  if (/^[A-Za-z]+$/.test(drawn)) return meaningOfLetters(drawn, run);
  if (/^[\d.]*\d$/.test(drawn)) return { kind: "number", text: drawn, latex: drawn };
  const symbol = symbolOf(drawn);
  if (symbol)
    return symbol[0] === "letter" ? meaningOfLetters(drawn, run) : { kind: symbol[0], text: drawn, latex: symbol[1] };
  const styled = styledLetter(drawn);
  if (styled) return { kind: /\d/.test(styled.text) ? "number" : "variable", ...styled };
  const accented = meaningOfAccented(drawn, run);
  if (accented) return accented;
  const text = foldText(drawn) || drawn;
  const unread = INCOMPLETE.test(text) || /[\u0300-\u036f\u20d0-\u20ff]/.test(text);
  if (/^\p{L}/u.test(text) && !ACCENTS.has(text)) return { ...meaningOfLetters(text, run), unread };
  const isSymbol = text > "~" && /^\p{Sm}$/u.test(text);
  return { kind: isSymbol || unread ? "symbol" : "prose", text, latex: isSymbol ? text : latexText(text), unread };
}
