import type { Run } from "../runs/run.ts";
import { meaningOf } from "./meaning.ts";
import { AXIS, axisOf, changeTerm, type Kind, largestSize, type Term } from "./term.ts";
import type { Token } from "./tokens.ts";

// In ems.
const ASCENT = 0.7;
const DESCENT = 0.2;
/** A bracket or an operator reaches a little higher than letters do. */
const SIZED_ASCENT = 0.8;
const MIN_ENLARGED = 0.9;
const MIN_HEIGHT_IN_ROW = 0.85;
const SAME_AXIS = 0.17;
/** How many terms on either side are looked at for the size of a row. */
const NEIGHBOURS = 8;
/** Sums that follow one another have all their limits between them and their row. */
const NEIGHBOURS_OF_SUM = 24;

const SIZED_KINDS: ReadonlySet<Kind> = new Set(["open", "close", "bar", "large", "root"]);

function termOf({ run, start, end, left, right }: Token, index: number): Term {
  const { baseline, size, font, ink } = run;
  const { kind, text, latex, unread, relationAt, limited } = meaningOf(run.text.slice(start, end), run);
  const isSized = SIZED_KINDS.has(kind);
  // The fields are in the order of `changeTerm`.
  const term: Term = {
    kind,
    text,
    latex,
    left,
    top: ink?.top ?? baseline - (isSized ? SIZED_ASCENT : ASCENT) * size,
    right,
    bottom: ink?.bottom ?? baseline + DESCENT * size,
    baseline,
    size,
    axis: undefined,
    first: index,
    last: index,
    limited,
    relationAt,
    bars: undefined,
    spaced: start === 0 && run.spaceBefore,
    italic: font.italic,
    fromMathFont: font.math !== undefined,
    unread,
  };
  // A mark has no width of its own, and an integral leans out of its own.
  if (ink && left === right) term.left = ink.left;
  if (ink && (left === right || term.kind === "large"))
    term.right = Math.max(ink.right, left === right ? ink.left : right);
  const isCentred = ink ? isSized || ink.bottom - ink.top > MIN_ENLARGED * size : isSized && term.kind !== "root";
  if (isCentred) term.axis = (term.top + term.bottom) / 2;
  return term;
}

/** A bracket or an operator is often made larger by taking it from a larger font. Its size is that of its row. */
function inSizeOfRow(term: Term, neighbours: Term[], { ink }: Run): Term {
  const plain = neighbours.filter((other) => !SIZED_KINDS.has(other.kind));
  // The bracket of a superscript may be level with a numerator or an accent, but is too short for their row.
  const fits = (other: Term): boolean =>
    term.kind === "large" || term.bottom - term.top > MIN_HEIGHT_IN_ROW * other.size;
  const inRow = plain.filter(
    (other) => term.kind !== "root" && Math.abs(axisOf(other) - axisOf(term)) < SAME_AXIS * other.size && fits(other),
  );
  // Word processors scale their symbols, whose ink is not measured.
  const unscaled = !ink && term.fromMathFont ? Math.min(term.size, largestSize(plain)) : 0;
  const size = largestSize(inRow) || unscaled || term.size;
  return changeTerm(term, { size, baseline: term.axis === undefined ? term.baseline : term.axis + AXIS * size });
}

/** One term for each token, numbered as they are. */
export function termsOf(tokens: Token[]): Term[] {
  const terms = tokens.map(termOf);
  return terms.map((term, index) => {
    if (term.axis === undefined && term.kind !== "root") return term;
    const reach = term.kind === "large" ? NEIGHBOURS_OF_SUM : NEIGHBOURS;
    return inSizeOfRow(term, terms.slice(Math.max(0, index - reach), index + reach + 1), tokens[index]!.run);
  });
}
