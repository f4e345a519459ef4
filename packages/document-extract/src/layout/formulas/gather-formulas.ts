import type { Box } from "../../geometry.ts";
import { changeRun, type Run } from "../runs/run.ts";
import { assembleSymbols } from "./assemble.ts";
import { joinAtBars } from "./bars.ts";
import { formulasAmong } from "./extents.ts";
import { joinStructures } from "./read-terms.ts";
import { readRow } from "./row.ts";
import { boundsOf, centreOf, isOver, type Term, widthOf } from "./term.ts";
import { type Glyphs, termsOf } from "./terms-of.ts";

/** How many characters of prose around a sign of mathematics are looked at with it. */
const CONTEXT_CHARACTERS = 60;
/** These bound the work on one stretch, which grows with their product. */
const MOST_RUNS = 2000;
const MOST_BARS = 300;
const LONGEST_HINT = 12;
/** In ems, from the baseline of a numerator to that of its denominator. */
const FRACTION_PITCH = 1.6;
const MATH_LETTER_START = 0xd835;

/** A fraction of figures needs no maths font. */
const standsOver = (run: Run, next: Run | undefined): boolean =>
  next !== undefined &&
  next.baseline > run.baseline &&
  next.baseline - run.baseline < FRACTION_PITCH * run.size &&
  Math.abs(centreOf(next) - centreOf(run)) < run.size / 20;

/** A quick test, which few runs of ordinary prose pass. */
function hintsAtMath(run: Run, next: Run | undefined): boolean {
  const { font, text } = run;
  if (font.math) return text !== "•";
  if (text.length > LONGEST_HINT) return false;
  return (font.italic && text.length <= 2) || text.charCodeAt(0) === MATH_LETTER_START || standsOver(run, next);
}

/** The stretches of runs that may hold formulas. Each producer draws a formula in one go. */
function stretchesOf(runs: Run[]): [start: number, end: number][] {
  const stretches: [number, number][] = [];
  let sinceHint = Infinity;
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index]!;
    const last = stretches.at(-1);
    if (hintsAtMath(run, runs[index + 1])) {
      let start = index;
      for (let seen = 0; start > (last?.[1] ?? 0) && seen < CONTEXT_CHARACTERS; ) seen += runs[--start]!.text.length;
      if (last?.[1] === start && index - last[0] < MOST_RUNS) last[1] = index + 1;
      else stretches.push([start, index + 1]);
      sinceHint = 0;
    } else if (last && sinceHint < CONTEXT_CHARACTERS) {
      last[1] = index + 1;
      sinceHint += run.text.length;
    }
  }
  return stretches;
}

/** The part of a run from one of its symbols to another. */
function partOf(first: Glyphs, last: Glyphs): Run {
  const { run } = first;
  if (first.start === 0 && last.end === run.text.length) return run;
  const spacesBefore = (offset: number): number => 2 * (run.text.slice(0, offset).split(" ").length - 1);
  return changeRun(run, {
    text: run.text.slice(first.start, last.end),
    left: first.left,
    right: last.right,
    spaces: run.spaces.slice(spacesBefore(first.start), spacesBefore(last.end)),
    spaceBefore: first.start === 0 ? run.spaceBefore : run.text[first.start - 1] === " ",
    spaceAfter: last.end === run.text.length ? run.spaceAfter : run.text[last.end] === " ",
  });
}

function asRuns(glyphs: Glyphs[]): Run[] {
  return [...Map.groupBy(glyphs, ({ run }) => run).values()].map((own) => partOf(own[0]!, own.at(-1)!));
}

function formulaRun(terms: Term[], glyphs: Glyphs[], neighbour: Run | undefined): Run {
  const { text, latex, unread, base, relationAt } = readRow(terms);
  const { left, top, right, bottom } = boundsOf(terms);
  const parts = asRuns(glyphs);
  // It takes the style of the text around it, so that it neither makes nor breaks a heading.
  const inLine = neighbour && Math.abs(neighbour.baseline - base.baseline) < base.size / 2 ? neighbour : undefined;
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
    formula: { latex: unread ? undefined : latex, text, top, bottom, relationAt },
  });
}

/** Adds the rules that turn out to be part of a formula to `used`. */
function readStretch(runs: Run[], rules: Box[], used: Set<Box>): Run[] {
  const { terms: parts, glyphs } = termsOf(runs);
  const terms = assembleSymbols(parts);
  const bounds = boundsOf(terms);
  const margin = runs[0]!.size;
  const bars = rules.filter(
    (rule) => rule.top > bounds.top - margin && rule.top < bounds.bottom + margin && isOver(bounds, centreOf(rule)),
  );
  if (bars.length <= MOST_BARS) joinAtBars(terms, bars);
  joinStructures(terms);
  const formulas = formulasAmong(terms);
  if (formulas.length === 0) return runs;
  const gathered: Run[] = [];
  let next = 0;
  for (const formula of formulas) {
    const [start, end] = [formula[0]!.first, formula.at(-1)!.last + 1];
    gathered.push(...asRuns(glyphs.slice(next, start)));
    gathered.push(formulaRun(formula, glyphs.slice(start, end), gathered.at(-1)));
    for (const bar of formula.flatMap((term) => term.bars ?? [])) used.add(bar);
    next = end;
  }
  return gathered.concat(asRuns(glyphs.slice(next)));
}

/**
 * Makes one run of each formula, so that lines, columns and tables see a word where it stands. Gives the runs, and the
 * rules that are no part of a formula.
 */
export function gatherFormulas(runs: Run[], rules: Box[]): { runs: Run[]; rules: Box[] } {
  const stretches = stretchesOf(runs);
  if (stretches.length === 0) return { runs, rules };
  const level = rules.filter((rule) => widthOf(rule) > rule.bottom - rule.top);
  const used = new Set<Box>();
  const parts = stretches.flatMap(([start, end], index) => [
    runs.slice(stretches[index - 1]?.[1] ?? 0, start),
    readStretch(runs.slice(start, end), level, used),
  ]);
  const gathered = [...parts, runs.slice(stretches.at(-1)![1])].flat();
  return { runs: gathered, rules: rules.filter((rule) => !used.has(rule)) };
}
