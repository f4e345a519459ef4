import { type Box, centreOf } from "../../geometry.ts";
import type { Run } from "../runs/run.ts";

/** How many characters of prose around a sign of mathematics are looked at with it. */
const CONTEXT_CHARACTERS = 60;
/** Bounds the work on one stretch. */
const MOST_RUNS = 1000;
/** Among more, looking for a bar costs more than it saves. */
const MOST_RULES = 2000;
/** The longest run that is taken for a piece of a formula without a maths font to say so. */
const LONGEST_PIECE = 12;
const MATH_LETTER_START = 0xd835;
// In ems.
const FRACTION_PITCH = 1.6;
const FRACTION_CENTRING = 0.12;
const MIN_NUMERATOR_RISE = 0.3;
const BAR_CENTRING = 0.5;
/** How far the pieces of a formula are from its baseline, and its scripts and limits. Other lines are further. */
const PIECE_REACH = 0.95;
const SCRIPT_REACH = 1.6;

const isInColumnWith = (run: Run, next: Run): boolean =>
  next.baseline - run.baseline < FRACTION_PITCH * run.size &&
  Math.abs(centreOf(next) - centreOf(run)) < FRACTION_CENTRING * run.size;

/** A fraction of figures needs no maths font. Its bar tells it from two cells of a column. */
const isNumerator = (run: Run, next: Run | undefined, rules: Box[]): boolean =>
  next !== undefined &&
  isInColumnWith(run, next) &&
  (rules.length > MOST_RULES ||
    rules.some(
      (rule) =>
        rule.top > run.baseline &&
        rule.top < next.baseline &&
        Math.abs(centreOf(rule) - centreOf(run)) < BAR_CENTRING * run.size,
    ));

/** A fraction of words may be in one font with the name that it defines. */
const equalsRaised = (run: Run, next: Run | undefined): boolean =>
  next !== undefined &&
  run.baseline - next.baseline > MIN_NUMERATOR_RISE * run.size &&
  run.baseline - next.baseline < FRACTION_PITCH * run.size &&
  run.text.endsWith("=");

/** A quick test, which few runs of ordinary prose pass. */
function hintsAtMath(run: Run, next: Run | undefined, rules: Box[]): boolean {
  const { font, text } = run;
  if (font.math) return text !== "•";
  if (equalsRaised(run, next)) return true;
  if (text.length > LONGEST_PIECE) return false;
  return (font.italic && text.length <= 2) || text.charCodeAt(0) === MATH_LETTER_START || isNumerator(run, next, rules);
}

/** The stretches of runs that may hold formulas. Every producer draws a formula in one go. */
export function stretchesOf(runs: Run[], rules: Box[]): [start: number, end: number][] {
  const stretches: [number, number][] = [];
  let last: [number, number] | undefined;
  let sinceHint = Infinity;
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index]!;
    if (hintsAtMath(run, runs[index + 1], rules)) {
      let start = index;
      for (let seen = 0; start > (last?.[1] ?? 0) && seen < CONTEXT_CHARACTERS; ) seen += runs[--start]!.text.length;
      if (last?.[1] === start && index - last[0] < MOST_RUNS) last[1] = index + 1;
      else stretches.push((last = [start, index + 1]));
      sinceHint = 0;
    } else if (last && sinceHint < CONTEXT_CHARACTERS) {
      last[1] = index + 1;
      sinceHint += run.text.length;
    }
  }
  return stretches;
}

/** Equation Editor and MathType draw a formula one font at a time. This puts its pieces in order from the left. */
export function unjumbled(runs: Run[]): Run[] {
  const ordered = [...runs];
  for (let index = 1; index < runs.length; index++) {
    const [before, run] = [runs[index - 1]!, runs[index]!];
    const size = Math.max(before.size, run.size);
    const isPiece = (other: Run | undefined): boolean =>
      other !== undefined &&
      other.text.length <= LONGEST_PIECE &&
      Math.abs(other.baseline - run.baseline) < (other.size < 0.9 * size ? SCRIPT_REACH : PIECE_REACH) * size;
    const stepsBack = Math.abs(run.baseline - before.baseline) < size / 20 && run.right < before.left - size / 2;
    if (!stepsBack || !isPiece(before) || !isPiece(run)) continue;
    let [start, end] = [index - 1, index + 1];
    while (isPiece(runs[start - 1])) start--;
    while (isPiece(runs[end])) end++;
    const pieces = ordered.slice(start, end).sort((a, b) => a.left - b.left || a.baseline - b.baseline);
    if (pieces.some(({ font }) => /^(?:Symbol|MT-?Extra)/.test(font.name)))
      ordered.splice(start, pieces.length, ...pieces);
    index = end;
  }
  return ordered;
}
