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

export const escapeDollars = (markdown: string): string => markdown.replaceAll("$", "\\$");

/** A bar would end a table's cell, and the escape that keeps it from doing so is LaTeX for a double one. */
export const withoutBars = (span: Span): Span =>
  span.latex?.includes("|") ? { ...span, latex: span.latex.replaceAll("|", "\\vert ").trimEnd() } : span;
