import { isInRow } from "./scripts.ts";
import { axisOf, gapBefore, isSmaller, type Term } from "./term.ts";

/** A term of a text with the scripts that were drawn after it. */
export interface Group {
  base: Term;
  scripts: Term[];
  right: number;
  /** The room before it, in ems. Infinite at the start of a line. */
  gap: number;
}

// In ems.
const SCRIPT_GAP = 0.5;
const SCRIPT_REACH = 0.75;
const MAX_OVERLAP = 0.5;
/** A thin space is narrower than this, and a space between words is wider. */
export const CLOSE = 0.185;

function isScript(term: Term, { base, scripts, right }: Group): boolean {
  const reach = SCRIPT_REACH * base.size;
  // What stands at a space from a word is a script before the next base.
  const isBeside = term.left > base.left && term.left - right < (base.kind === "word" ? CLOSE : SCRIPT_GAP) * base.size;
  if (!isBeside || axisOf(term) < base.top - reach || axisOf(term) > base.bottom + reach) return false;
  // The parts of a fraction in a line are as small as its own scripts.
  const isSmall = base.kind === "compound" ? term.size <= base.size : isSmaller(term, base);
  // The script of a script may land on the baseline.
  return (isSmall && !isInRow(term, base)) || (scripts.length > 0 && term.axis === undefined && isSmaller(term, base));
}

function gapBetween(before: Group, term: Term): number {
  const size = Math.max(term.size, before.base.size);
  const gap = gapBefore(term, before.right, size);
  // At the start of a line, a small raised figure is the mark of a note.
  const followsPrescript = isSmaller(before.base, term) && before.gap < Infinity && gap < CLOSE;
  const mayBePrescript = before.base.kind === "word" && isSmaller(term, before.base);
  const isNear = (followsPrescript || mayBePrescript) && Math.abs(axisOf(term) - axisOf(before.base)) < size;
  return gap > -MAX_OVERLAP && (isNear || isInRow(term, before.base)) ? gap : Infinity;
}

export function groupsOf(terms: Term[]): Group[] {
  const groups: Group[] = [];
  for (const term of terms) {
    const last = groups.at(-1);
    if (last && isScript(term, last)) {
      last.scripts.push(term);
      last.right = Math.max(last.right, term.right);
    } else groups.push({ base: term, scripts: [], right: term.right, gap: last ? gapBetween(last, term) : Infinity });
  }
  return groups;
}

export const termsIn = (groups: Group[]): Term[] => groups.flatMap(({ base, scripts }) => [base, ...scripts]);

export function linesOf(groups: Group[]): Group[][] {
  const lines: Group[][] = [];
  for (const group of groups) {
    if (lines.length === 0 || group.gap === Infinity) lines.push([]);
    lines.at(-1)!.push(group);
  }
  return lines;
}
