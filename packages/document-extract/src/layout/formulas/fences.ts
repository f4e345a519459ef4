import {
  axisOf,
  combine,
  isSign,
  isSmaller,
  isTall,
  largestSize,
  type Reading,
  replaceParts,
  type Term,
} from "./term.ts";

/** What stands between two brackets: one row, or the cells of several. */
export interface Contents extends Reading {
  columns: number;
  /** The LaTeX of each row. */
  lines: string[];
}

/** `beside` is a bracket or a sign of the line that the terms are in. */
export type ReadContents = (terms: Term[], beside: Term) => Contents;

const MATRICES: Record<string, string> = {
  "()": "pmatrix",
  "[]": "bmatrix",
  "{}": "Bmatrix",
  "||": "vmatrix",
  "‖‖": "Vmatrix",
  "{": "cases",
};
/** In ems: how much the heights and the centres of a pair may differ. */
const MISMATCH = 0.45;
const MIN_STEP_BACK = 0.35;
const MAX_VECTOR_PITCH = 1.3;

const isFence = (term: Term): boolean =>
  (term.kind === "open" || term.kind === "close" || term.kind === "bar") && isTall(term);

const isPair = (open: Term, close: Term): boolean =>
  (close.kind === "bar" ? open.text === close.text : open.kind === "open" || close.latex === "\\rangle") &&
  open.right < close.right &&
  Math.abs(open.top - close.top) < MISMATCH * open.size &&
  Math.abs(open.bottom - close.bottom) < MISMATCH * open.size;

function fenced(open: Term | undefined, close: Term | undefined, { latex, lines, columns }: Contents): string {
  const pair = (open?.text ?? "") + (close?.text ?? "");
  const between = (inner: string): string => `\\left${open?.latex ?? "."} ${inner} \\right${close?.latex ?? "."}`;
  if (lines.length === 1) return between(latex);
  const name = pair === "{" && columns > 2 ? undefined : MATRICES[pair];
  const body = `\\begin{${name ?? "matrix"}} ${latex} \\end{${name ?? "matrix"}}`;
  return name ? body : between(body);
}

/** The rows of a binomial are smaller than those of a column vector, or further apart. So are fractions in either. */
function isSetAsFraction(inner: Term[], open: Term): boolean {
  if (inner.every((term) => term.kind === "compound" || isSign(term))) return false;
  const size = largestSize(inner);
  const baselines = inner.filter((term) => term.size === size).map(({ baseline }) => baseline);
  return size < 0.9 * open.size || Math.max(...baselines) - Math.min(...baselines) > MAX_VECTOR_PITCH * size;
}

/** Makes one term of brackets and what they hold. Returns its position, or -1. */
export function joinFenced(
  terms: Term[],
  open: Term | undefined,
  inner: Term[],
  close: Term | undefined,
  read: ReadContents,
): number {
  const contents = read(inner, (open ?? close)!);
  if (!(open && close) && contents.lines.length === 1) return -1;
  const parts = [open, ...inner, close].filter((part) => part !== undefined);
  const text = (open?.text ?? "") + contents.text + (close?.text ?? "");
  const isBinomial =
    open?.text === "(" &&
    close &&
    contents.lines.length === 2 &&
    contents.columns === 1 &&
    isSetAsFraction(inner, open);
  const latex = isBinomial ? `\\binom{${contents.lines.join("}{")}}` : fenced(open, close, contents);
  const changes = { kind: "compound", text, latex, size: largestSize(inner), unread: contents.unread } as const;
  // Large brackets around words are still prose.
  const isMath =
    contents.lines.length > 1 ||
    inner.some(({ kind }) => kind === "variable" || kind === "compound") ||
    !inner.some(({ kind }) => kind === "word");
  return isMath ? replaceParts(terms, { parts, whole: combine((open ?? close)!, parts, changes) }) : -1;
}

/** The terms that a bracket with no partner spans, going from its position in one direction. */
export function spannedBy(fence: Term, terms: Term[], index: number, step: 1 | -1): Term[] {
  const spanned: Term[] = [];
  let outerRow: number | undefined;
  for (let term = terms[index + step]; term; term = terms[index + step * (spanned.length + 1)]) {
    if (axisOf(term) < fence.top - fence.size / 2 || axisOf(term) > fence.bottom || (term.left - fence.left) * step < 0)
      break;
    if (!isSmaller(term, fence)) {
      // What steps back towards the middle of the rows is the rest of the line: a stop, or a number.
      if (outerRow !== undefined && (outerRow - axisOf(term)) * step > MIN_STEP_BACK * term.size) break;
      outerRow = axisOf(term);
    }
    spanned.push(term);
  }
  return step > 0 ? spanned : spanned.reverse();
}

/** Joins tall brackets and what they hold. A brace with no partner holds cases. */
export function joinFences(terms: Term[], read: ReadContents): void {
  const opened: Term[] = [];
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index]!;
    if (!isFence(term)) continue;
    // A bar after a sign or an opening bracket opens too.
    const before = terms[index - 1];
    const opens = term.kind === "open" || (term.kind === "bar" && (isSign(before) || before === opened.at(-1)));
    const depth = opens ? -1 : opened.findLastIndex((open) => isPair(open, term));
    if (depth >= 0) {
      const open = opened.splice(depth)[0]!;
      const inner = terms.slice(terms.indexOf(open) + 1, index);
      const at = inner.length > 0 ? joinFenced(terms, open, inner, term, read) : -1;
      if (at >= 0) index = at;
    } else if (term.kind !== "close") opened.push(term);
  }
  for (let index = terms.length - 1; index >= 0; index--) {
    const term = terms[index]!;
    if (!isFence(term) || term.kind === "bar") continue;
    const opens = term.kind === "open";
    const inner = spannedBy(term, terms, index, opens ? 1 : -1);
    const at =
      inner.length > 1 ? joinFenced(terms, opens ? term : undefined, inner, opens ? undefined : term, read) : -1;
    if (at >= 0) index = at;
  }
}
