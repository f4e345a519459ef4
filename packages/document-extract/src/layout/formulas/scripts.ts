import { centreOf } from "../../geometry.ts";
import { axisOf, byLeftEdge, gapBefore, isSign, isSmaller, type Term } from "./term.ts";

/** A term of a row with its scripts. Scripts that stand before their base have none. */
export interface Scripted {
  base: Term | undefined;
  raised: Term[];
  lowered: Term[];
  /** The room before it, in ems of the row. */
  gap: number;
}

export const isBare = ({ raised, lowered }: Scripted): boolean => raised.length + lowered.length === 0;

// In ems of the row.
/** Word processors set the pieces of a row a little up or down. A subscript is lowered by not much more. */
const SAME_BASELINE = 0.2;
const SAME_SMALL_BASELINE = 0.06;
const SAME_AXIS = 0.15;
const SCRIPT_GAP = 0.3;
/** In points. The scripts of smaller type than this are set no smaller. */
const SMALLEST_WITH_SMALLER = 7;
/** In ems of its base, which is itself a script. */
const SCRIPT_SHIFT = 0.65;

/** Whether `term` stands on the row that `main` is on. */
export function isInRow(term: Term, main: Term): boolean {
  const size = Math.max(main.size, term.size);
  if (term.axis !== undefined || main.axis !== undefined) {
    const isSmall = isSmaller(term, main) || isSmaller(main, term);
    return Math.abs(axisOf(term) - axisOf(main)) < (isSmall ? SAME_AXIS : SAME_BASELINE) * size;
  }
  return Math.abs(term.baseline - main.baseline) < (isSmaller(term, main) ? SAME_SMALL_BASELINE : SAME_BASELINE) * size;
}

/** The term that sets the size and the baseline of a row: the first of the largest, and one with a baseline if there is any. */
export function mainOf(terms: Term[]): Term {
  const largest = terms.reduce((a, b) => (b.size > a.size ? b : a));
  const large = terms.filter((term) => !isSmaller(term, largest)).sort(byLeftEdge);
  const first = large[0]!;
  return large.find((term) => term.axis === undefined && isInRow(term, first)) ?? first;
}

/** The script that `term` goes on from, or is itself a script of. */
function continued(term: Term, scripts: Term[], em: number): Term | undefined {
  const shift = (script: Term): number => Math.abs(axisOf(script) - axisOf(term));
  return scripts
    .filter((script) => Math.abs(term.left - script.right) < SCRIPT_GAP * em && centreOf(term) > script.right)
    .filter((script) => shift(script) < (isSmaller(term, script) ? SCRIPT_SHIFT : SAME_BASELINE) * script.size)
    .sort((a, b) => shift(a) - shift(b))[0];
}

/** Parts a row into bases and their scripts, from left to right. */
export function withScripts(terms: Term[], main: Term): Scripted[] {
  const row: Scripted[] = [];
  let right = -Infinity;
  // A script may be tucked under the overhang of its base.
  const place = (term: Term): number =>
    isSmaller(term, main) ? term.left + SAME_SMALL_BASELINE * main.size : term.left;
  for (const term of terms.toSorted((a, b) => place(a) - place(b))) {
    let last = row.at(-1);
    const gap = last ? gapBefore(term, right, main.size) : 0;
    const before = last && continued(term, [...last.raised.slice(-3), ...last.lowered.slice(-3)], main.size);
    if (isInRow(term, main) && !(before && isSmaller(term, main) && term.axis === undefined)) {
      row.push({ base: term, raised: [], lowered: [], gap });
    } else {
      const isRaised = before ? last!.raised.includes(before) : axisOf(term) < axisOf(main);
      const isApart = gap > (isSign(last?.base) && !before ? SCRIPT_GAP / 2 : 2 * SCRIPT_GAP);
      // The indices of a tensor stand one after another.
      const isStaggered =
        !isRaised && last?.lowered.length === 0 && last.raised.length > 0 && gap > -SAME_SMALL_BASELINE;
      if (!last || isApart || isStaggered) {
        last = { base: undefined, raised: [], lowered: [], gap };
        row.push(last);
      }
      (isRaised ? last.raised : last.lowered).push(term);
    }
    right = Math.max(right, term.right);
  }
  return row;
}

/** Whether what was taken for a script is as large as its row, and so part of something that was not understood. */
export const isMisplaced = (script: Term, main: Term): boolean =>
  !isSmaller(script, main) && main.size > SMALLEST_WITH_SMALLER && !(main.kind === "compound" && !main.limited);
