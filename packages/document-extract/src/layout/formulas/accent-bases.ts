// Tells which terms an accent stands over.
import { boundsOf, centreOf, widthOf } from "../../geometry.ts";
import { changeTerm, depthAfter, isOver, isSmaller, stretchAround, type Term } from "./term.ts";

// In ems.
/** An accent follows the slant of its letter, and may be this far beyond it. */
const MAX_OFFSET = 0.2;
/** How far right of its one letter's centre an accent may be, and over the letters that lean furthest at their top. */
const MAX_SKEW = 0.21;
const MAX_STEEP_SKEW = 0.28;
const STEEP_LETTER = /^[dfjCGJζξψ]$/;
/** Over several letters an accent is centred, or further right if the last one leans. */
const MAX_OFF_CENTRE = 0.15;
const MAX_LEFT_OF_CENTRE = 0.035;
/** Before the f and j of a text font, TeX leaves room for their tails, and centres an accent over that too. */
const TAIL_ROOM = 0.06;
/** TeX's arrow is drawn right of its own centre, and is moved back over the letters of a text font. */
const ARROW_LEAN = 0.15;
/** Only the accents that come in several widths are wider. */
const WIDEST_FIXED = 0.53;
const MIN_WIDE = 0.7;
const MIN_RISE = -0.15;
const MAX_RISE = 1.25;
/** An arrow is an accent only if it stands this far above the letters. */
const ARROW_RISE = 0.3;

/** In skews of the first letter. A second that is narrower moves their centre no further than a slant moves an accent. */
const NARROW_LETTER = 1.75;
const MOST_BASES = 16;

const isMark = ({ text }: Term): boolean => !/[\p{LC}\p{Lo}\d∇]/u.test(text);
const isStretched = (accent: Term): boolean => widthOf(accent) > WIDEST_FIXED * accent.size;

/** How far right of the centre of a row an accent stands, in ems. */
function offsetFrom(row: Term[], accent: Term): number {
  const lean = accent.text === "\u20d7" && !row[0]!.fromMathFont ? ARROW_LEAN : 0;
  return (centreOf(accent) - centreOf(boundsOf(row))) / accent.size + lean;
}

/** Two or more of the terms after an accent, whose centre is nearest to its own. It need not reach their ends. */
function centredRow(accent: Term, following: Term[]): Term[] | undefined {
  const offset = (row: Term[]): number => Math.abs(offsetFrom(row, accent));
  const mayEnd = (term: Term): boolean => !isMark(term) || term.kind === "close";
  const isWhole = (row: Term[]): boolean => depthAfter(row) === 0 && mayEnd(row.at(-1)!);
  return following
    .map((_, index) => following.slice(0, index + 1))
    .filter((row) => row.length > 1 && offset(row) < MAX_OFF_CENTRE && isWhole(row))
    .sort((a, b) => offset(a) - offset(b))[0];
}

const maxSkewOf = ({ text }: Term): number => (STEEP_LETTER.test(text) ? MAX_STEEP_SKEW : MAX_SKEW);

/** What an accent holds of the terms that follow it. Where it fits both the first and a row, the row is unread. */
function heldBy(accent: Term, following: Term[]): Term[] | undefined {
  const first = following[0]!;
  const row = centredRow(accent, following);
  // An accent over a letter and its script means the same as one over the letter.
  const endsInScript = row !== undefined && isSmaller(row.at(-1)!, first);
  if (offsetFrom([first], accent) > maxSkewOf(first)) return endsInScript && !isStretched(accent) ? [first] : row;
  if (!row || endsInScript || !isStretched(accent)) return [first];
  const tailRoom = /^[fj]$/.test(first.text) && !first.fromMathFont ? TAIL_ROOM : 0;
  if (offsetFrom(row, accent) + tailRoom < -MAX_LEFT_OF_CENTRE) return [first];
  const isDoubtful = widthOf(boundsOf(row.slice(1))) < NARROW_LETTER * maxSkewOf(first) * first.size;
  return isDoubtful ? row.with(0, changeTerm(first, { unread: true })) : row;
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
  const leads = !isArrow && next[0] && next[0].left < centreOf(accent) && isBelow(next[0]);
  const stop = next.findIndex((term) => !isBelow(term));
  const held = leads ? heldBy(accent, stop < 0 ? next : next.slice(0, stop)) : undefined;
  if (held && !held.every(isMark)) return held;
  if (widthOf(accent) > MIN_WIDE * accent.size) return covered;
  const offset = (term: Term): number => Math.abs(centreOf(accent) - centreOf(term));
  return [terms[index + 1], terms[index - 1]]
    .filter((term): term is Term => term !== undefined && isBelow(term))
    .filter((term) => offset(term) < widthOf(term) / 2 + MAX_OFFSET * term.size)
    .sort((a, b) => Number(isMark(a)) - Number(isMark(b)) || offset(a) - offset(b))
    .slice(0, 1);
}
