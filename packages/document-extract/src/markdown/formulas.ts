import { type Span, textOf } from "../blocks.ts";

const OPENING_DOLLAR = /\$\S/;
const CLOSING_DOLLAR = /\S\$(?!\d)/;

/** Whether a reader of Markdown could pair a dollar sign of the prose with another. Prices alone are safe. */
export function dollarsMislead(spans: Span[]): boolean {
  if (!spans.some((span) => span.text.includes("$"))) return false;
  const text = textOf(spans);
  const opening = text.search(OPENING_DOLLAR);
  return spans.some((span) => span.latex) || (opening >= 0 && CLOSING_DOLLAR.test(text.slice(opening)));
}

const RELATION = /[=<>≠≤≥≈≡∈⊂⊆]/;
const ENDS_IN_SIGN = /[\p{Sm}·/,;([{] $/u;
const STARTS_WITH_SIGN = /^\p{Sm}/u;

/** The end of a line or a wide space may part a formula. Two equations with no sign between them stay two. */
export function areOneFormula({ text: before }: Span, { text }: Span): boolean {
  // Formulas that touch would put `$$` between them, which opens a display.
  if (!before.endsWith(" ") || ENDS_IN_SIGN.test(before) || STARTS_WITH_SIGN.test(text)) return true;
  return !RELATION.test(before) || !RELATION.test(text);
}

export const escapeDollars = (markdown: string): string => markdown.replaceAll("$", "\\$");

/** A bar would end a table's cell, and the escape that keeps it from doing so is LaTeX for a double one. */
export const withoutBars = (span: Span): Span =>
  span.latex?.includes("|") ? { ...span, latex: span.latex.replaceAll("|", "\\vert ").trimEnd() } : span;
