// Tells which terms an accent stands over.
import { boundsOf, centreOf, widthOf } from "../../geometry.ts";
import { isOver, isSign, isSmaller, nesting, stretchAround, type Term } from "./term.ts";

// In ems.
/** An accent follows the slant of its letter, and may be this far beyond it. */
const MAX_OFFSET = 0.2;
/** How far right of its one letter's centre an accent may be. Over several it is centred. */
const MAX_SKEW = 0.25;
const USUAL_SKEW = 0.1;
/** That of `d` and `f`, which reach furthest to the right at their top. */
const STEEP_SKEW = 0.22;
const MAX_OFF_CENTRE = 0.15;
/** Only the accents that come in several widths are wider. */
const WIDEST_FIXED = 0.53;
const MIN_WIDE = 0.7;
/** A font may have no wider one, so that it stands over any length. */
const MIN_WIDEST = 1.4;
const MIN_RISE = -0.15;
const MAX_RISE = 1.25;
/** An arrow is an accent only if it stands this far above the letters. */
const ARROW_RISE = 0.3;
/** Over more than this many times its width, the next wider accent would have been taken. */
const MAX_STRETCH = 1.9;
const MOST_BASES = 16;

const isMark = ({ text }: Term): boolean => !/[\p{LC}\p{Lo}\d∇]/u.test(text);

/** The first few of the terms after an accent, if it is centred over them. It need not reach their ends. */
function centredRow(accent: Term, following: Term[]): Term[] | undefined {
  const [width, { size }] = [widthOf(accent), accent];
  const isStretched = width > WIDEST_FIXED * size;
  const longest = width > MIN_WIDEST * size ? Infinity : Math.max(MAX_STRETCH * width, isStretched ? 0 : 2 * size);
  const skew = (centreOf(accent) - centreOf(following[0]!)) / size;
  if (isStretched ? accent.right < following[0]!.right : skew < MAX_SKEW) return undefined;
  let best: Term[] | undefined;
  let least = Math.min(MAX_OFF_CENTRE, Math.abs(skew - (/^[df]$/.test(following[0]!.text) ? STEEP_SKEW : USUAL_SKEW)));
  let depth = nesting(following[0]);
  for (let count = 2; count <= following.length; count++) {
    const [row, last] = [following.slice(0, count), following[count - 1]!];
    const bounds = boundsOf(row);
    if (widthOf(bounds) > longest) break;
    depth += nesting(last);
    const offset = Math.abs(centreOf(bounds) - centreOf(accent)) / size;
    // An accent over a letter and its script looks like one that follows the letter's slant, and means the same.
    const mayEnd = isSmaller(last, row[0]!)
      ? isStretched && skew > MAX_SKEW
      : !isSign(last) && last.kind !== "punctuation";
    if (depth === 0 && mayEnd && offset < least) [best, least] = [row, offset];
  }
  return best;
}

export function basesOf(terms: Term[], index: number): Term[] {
  const accent = terms[index]!;
  const isArrow = accent.kind === "relation";
  const isBelow = (term: Term): boolean => {
    const rise = (term.baseline - accent.baseline) / Math.max(term.size, accent.size);
    return rise > (isArrow ? ARROW_RISE : MIN_RISE) && rise < MAX_RISE;
  };
  const [start, end] = stretchAround(terms, index, (term) => isOver(accent, centreOf(term)) && isBelow(term));
  const covered = terms.slice(start, end).filter((term) => term !== accent);
  // Small type under an arrow is its label.
  if (isArrow && covered.every((term) => isSmaller(term, accent))) return [];
  // TeX draws an accent just before what it stands over.
  const next = terms.slice(index + 1, index + 1 + MOST_BASES);
  const leads = !isArrow && start === index && next[0] && next[0].left < centreOf(accent) && isBelow(next[0]);
  const stop = next.findIndex((term) => !isBelow(term) && !isSmaller(term, accent));
  const row = leads ? centredRow(accent, stop < 0 ? next : next.slice(0, stop)) : undefined;
  if (row && row.length >= covered.length) return row;
  // An accent that follows a slant may reach over the bracket after its letter.
  if (widthOf(accent) > MIN_WIDE * accent.size) return covered.at(-1)?.kind === "open" ? covered.slice(0, -1) : covered;
  const offset = (term: Term): number => Math.abs(centreOf(accent) - centreOf(term));
  return [terms[index + 1], terms[index - 1]]
    .filter((term): term is Term => term !== undefined && isBelow(term))
    .filter((term) => offset(term) < widthOf(term) / 2 + MAX_OFFSET * term.size)
    .sort((a, b) => Number(isMark(a)) - Number(isMark(b)) || offset(a) - offset(b))
    .slice(0, 1);
}
