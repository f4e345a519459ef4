import { type Box, boundsOf, widthOf } from "../../geometry.ts";
import type { PageContent } from "../../read/page-content.ts";
import { changeRun, type Run } from "../runs/run.ts";
import { assembleSymbols } from "./assemble.ts";
import { rulesAmong } from "./bar-fit.ts";
import { joinAtBars } from "./bars.ts";
import { formulasAmong } from "./extents.ts";
import { joinLoneMatrices } from "./lone-matrices.ts";
import { partMarkedLetters } from "./marked-letters.ts";
import { joinStructures } from "./read-terms.ts";
import { readRow } from "./row.ts";
import { stretchesOf, unjumbled } from "./stretches.ts";
import { type OwnText, ownTextReader } from "./tagged-source.ts";
import type { Term } from "./term.ts";
import { termsOf } from "./terms-of.ts";
import { asRuns, type Token, tokensOf } from "./tokens.ts";

/** With more rules than this among its text, a stretch is a chart or a form. The work grows with their square. */
const MOST_BARS = 200;
/** In ems. */
const MAX_SLANT = 0.25;

interface Page {
  ownTextOf(run: Run): OwnText | undefined;
  /** The horizontal ones. */
  rules: Box[];
  /** Those that have turned out to be part of a formula. */
  used: Set<Box>;
}

/** The formulas of a stretch. One whose tag gives its LaTeX is all that the tag holds. */
function formulasOf(terms: Term[], ownTextOf: (term: Term) => OwnText | undefined): Term[][] {
  const sections: { own: OwnText | undefined; terms: Term[] }[] = [];
  for (const term of terms) {
    const own = ownTextOf(term)?.latex ? ownTextOf(term) : undefined;
    if (sections.length === 0 || own !== sections.at(-1)!.own) sections.push({ own, terms: [] });
    sections.at(-1)!.terms.push(term);
  }
  return sections.flatMap((section) => (section.own ? [section.terms] : formulasAmong(section.terms)));
}

function formulaRun(terms: Term[], parts: Run[], before: Run | undefined, own: OwnText | undefined): Run {
  const { text, latex, unread, base, relationAt } = readRow(terms);
  const { left, top, right, bottom } = boundsOf(terms);
  const reading = own?.latex
    ? { latex: own.latex, text, relationAt: undefined }
    : { latex: unread ? undefined : latex, text: (unread && own?.source) || text, relationAt };
  // It takes the style of the text around it, so that it neither makes nor breaks a heading.
  const inLine = before && Math.abs(before.baseline - base.baseline) < base.size / 2 ? before : undefined;
  return changeRun(parts[0]!, {
    text: text.replaceAll(" ", ""),
    left,
    right,
    baseline: base.baseline,
    size: base.kind === "compound" && inLine ? Math.max(inLine.size, base.size) : base.size,
    font: inLine?.font ?? parts[0]!.font,
    bold: inLine?.bold ?? false,
    spaces: [],
    spaceAfter: parts.at(-1)!.spaceAfter,
    ink: undefined,
    formula: { ...reading, top, bottom },
  });
}

/** The room that is left for the slant of a formula's last letter is no space before a stop. */
function upToStop(formula: Run, next: Token | undefined): Run {
  if (!next || !/^[.,;:)]/.test(next.run.text.slice(next.start))) return formula;
  const gap = next.left - formula.right;
  return gap > 0 && gap < MAX_SLANT * formula.size ? changeRun(formula, { right: next.left }) : formula;
}

function structuredTerms(tokens: Token[], { rules }: Page): Term[] {
  const terms = assembleSymbols(termsOf(tokens));
  const bars = rulesAmong(terms, rules);
  if (bars.length <= MOST_BARS) joinAtBars(terms, bars);
  joinStructures(terms);
  joinLoneMatrices(terms, bars);
  return terms;
}

function readStretch(runs: Run[], page: Page): Run[] {
  const tokens = partMarkedLetters(unjumbled(runs).flatMap(tokensOf), page.rules);
  const ownTextOf = (term: Term): OwnText | undefined => page.ownTextOf(tokens[term.first]!.run);
  const formulas = formulasOf(structuredTerms(tokens, page), ownTextOf);
  if (formulas.length === 0) return runs;
  const gathered: Run[] = [];
  let next = 0;
  for (const terms of formulas) {
    const [start, end] = [terms[0]!.first, terms.at(-1)!.last + 1];
    gathered.push(...asRuns(tokens.slice(next, start)));
    const run = formulaRun(terms, asRuns(tokens.slice(start, end)), gathered.at(-1), ownTextOf(terms[0]!));
    gathered.push(upToStop(run, tokens[end]));
    for (const bar of terms.flatMap(({ bars = [] }) => bars)) page.used.add(bar);
    next = end;
  }
  return gathered.concat(asRuns(tokens.slice(next)));
}

/**
 * Makes one run of each formula, so that lines, columns and tables see a word where it stands. Gives the runs, and the
 * rules that are no part of a formula.
 */
export function gatherFormulas(runs: Run[], rules: Box[], content: PageContent): { runs: Run[]; rules: Box[] } {
  const stretches = stretchesOf(runs, rules);
  if (stretches.length === 0) return { runs, rules };
  const page: Page = {
    ownTextOf: ownTextReader(content),
    rules: rules.filter((rule) => widthOf(rule) > rule.bottom - rule.top),
    used: new Set(),
  };
  const parts = stretches.flatMap(([start, end], index) => [
    runs.slice(stretches[index - 1]?.[1] ?? 0, start),
    readStretch(runs.slice(start, end), page),
  ]);
  return {
    runs: [...parts, runs.slice(stretches.at(-1)![1])].flat(),
    rules: rules.filter((rule) => !page.used.has(rule)),
  };
}
