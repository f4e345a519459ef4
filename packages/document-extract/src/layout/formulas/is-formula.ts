import { type Group, termsIn } from "./groups.ts";
import { isItalicLetter, isOperand, isSign, isSmaller, isTall, type Term } from "./term.ts";

const ORDINAL = /^(?:st|nd|rd|th)$/;

/** Its glyphs, such as a stroke and an equals sign, would mislead one by one. */
const isAssembled = ({ kind, first, last, fromMathFont, text }: Term): boolean =>
  first < last && fromMathFont === true && (kind === "relation" || text === "⋯");

/** Prose can write one level of scripts, and has no limits or large brackets. */
const needsLatex = ({ base, scripts }: Group): boolean =>
  base.limited === true ||
  isAssembled(base) ||
  (base.axis !== undefined && isTall(base)) ||
  scripts.some((script) => script.kind === "compound" || isSmaller(script, scripts[0]!));

function hasVariableScript({ base, scripts }: Group): boolean {
  if (base.kind === "word" || base.kind === "punctuation" || ORDINAL.test(scripts.map(({ text }) => text).join("")))
    return false;
  // An italic letter after a figure, or raised after a short word, is the mark of a note, unless a maths font says otherwise.
  const isMark = (script: Term): boolean =>
    base.kind === "number" || (base.kind === "letter" && base.text.length > 1 && script.baseline < base.baseline);
  return scripts.some((script) => isOperand(script) || (isItalicLetter(script) && !isMark(script)));
}

/** Whether a bracket holds the argument of what stands before it. After a figure it holds a clause, as in `409A(b)`. */
function opensArgument({ kind }: Term, index: number, bases: Term[]): boolean {
  const [before, name] = [bases[index - 2], bases[index - 1]];
  if (kind !== "open" || !name) return false;
  return name.kind === "word" || (name.kind === "letter" && (name.italic === true || before?.kind !== "number"));
}

/** A formula slants its letters alone. Where words, figures or signs are slanted too, a letter's slant says nothing. */
const isItalicText = (bases: Term[]): boolean => bases.some(({ kind, italic }) => italic && kind !== "letter");

/** Whether the letters of a text font in a chain are variables, which they are only in company. */
function hasTextVariable(chain: Group[]): boolean {
  const bases = chain.map(({ base }) => base);
  const isEquation = bases.some(({ kind }) => kind === "relation");
  const isPlainEquation = isEquation && !bases.some(({ text }) => /\p{L}{3}/u.test(text));
  const hasMathFont = termsIn(chain).some((term) => term.fromMathFont);
  const slantCounts = hasMathFont || isPlainEquation || !isItalicText(bases);
  const isApplied = bases.some((base) => isSign(base) || base.kind === "function") || bases.some(opensArgument);
  return chain.some(({ base: { kind, text, italic, latex }, scripts }) => {
    if (kind !== "letter") return false;
    const isSlanted = italic && slantCounts;
    if (isEquation && isSlanted) return true;
    const isMarked = isSlanted || /[\p{Script=Greek}∆]/u.test(text) || (hasMathFont && latex.includes("\\mathbf"));
    return text.length === 1 && isMarked && (isApplied || scripts.length > 0);
  });
}

/** Whether a chain of bonded terms is a formula. Figures with signs, units, ordinals and note marks read well as they are. */
export function isFormula(chain: Group[]): boolean {
  if (chain.length === 1 && chain[0]!.scripts.length === 0) {
    const { base } = chain[0]!;
    // A sum by itself reads well as it is, until it is joined to its limits.
    if (base.kind === "large") return base.first < base.last;
    return isOperand(base) || isAssembled(base) || base.limited === true;
  }
  const isSure = (group: Group): boolean =>
    isOperand(group.base) ||
    needsLatex(group) ||
    hasVariableScript(group) ||
    Boolean(group.base.unread && group.base.fromMathFont);
  return chain.some(isSure) || hasTextVariable(chain);
}
