import type { Group } from "./groups.ts";
import { isOperand, isSign, isSmaller, isTall, type Term } from "./term.ts";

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
  // An italic letter after a figure is the mark of a note, unless a maths font says otherwise.
  return scripts.some(
    (script) => isOperand(script) || (script.kind === "letter" && script.italic && base.kind !== "number"),
  );
}

/** Whether a chain of bonded terms is a formula. Figures with signs, units, ordinals and note marks read well as they are. */
export function isFormula(chain: Group[]): boolean {
  const bases = chain.map(({ base }) => base);
  const isAlone = chain.length === 1 && chain[0]!.scripts.length === 0;
  if (isAlone)
    return bases[0]!.kind === "large" ? bases[0]!.limited === true : isOperand(bases[0]!) || isAssembled(bases[0]!);
  const hasMathFont = chain.some(({ base, scripts }) => [base, ...scripts].some((term) => term.fromMathFont));
  // A letter of a text font is a variable only in company.
  const isVariable = ({ kind, text, italic, latex }: Term): boolean =>
    kind === "letter" &&
    text.length === 1 &&
    (italic || /[\p{Script=Greek}∆]/u.test(text) || (hasMathFont && latex.includes("\\mathbf")));
  const isApplied = bases.some(
    (base, index) => isSign(base) || base.kind === "function" || (base.kind === "open" && index > 0),
  );
  const isEquation = bases.some(({ kind }) => kind === "relation");
  return chain.some(
    (group) =>
      isOperand(group.base) ||
      needsLatex(group) ||
      hasVariableScript(group) ||
      (group.base.unread && group.base.fromMathFont) ||
      (isVariable(group.base) && (isApplied || group.scripts.length > 0)) ||
      (isEquation && group.base.kind === "letter" && group.base.italic),
  );
}
