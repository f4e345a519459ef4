import { boundsOf, centreOf } from "../../geometry.ts";
import {
  bracketed,
  byLeftEdge,
  combine,
  isSmaller,
  isTall,
  type Kind,
  type Reading,
  replaceParts,
  stretchAround,
  type Term,
} from "./term.ts";

// In ems of the base.
/** How far the baseline of what is set over or under a sign or a word is from its own, at least. */
const MIN_RISE = 0.45;
const MIN_DROP = 0.4;
const MAX_DISTANCE = 2.2;
const MAX_GAP = 0.45;
const MAX_OFF_CENTRE = 0.3;
const MIN_OVERLAP = 0.05;

const NO_LIMITS: ReadonlySet<Kind> = new Set(["compound", "open", "close", "bar"]);

type Side = "over" | "under";

function sideOf(term: Term | undefined, base: Term): Side | undefined {
  if (!term || !isSmaller(term, base)) return undefined;
  const isLarge = base.kind === "large";
  const rise = isLarge
    ? base.top + 0.1 * base.size - term.baseline
    : base.baseline - MIN_RISE * base.size - term.baseline;
  const drop = isLarge
    ? term.baseline - term.size / 2 - base.bottom
    : term.baseline - base.baseline - MIN_DROP * base.size;
  const distance = Math.max(rise, drop);
  return distance < 0 || distance > MAX_DISTANCE * base.size ? undefined : rise >= 0 ? "over" : "under";
}

/** Those of the terms that are centred on the base. The others are the scripts or limits of its neighbours. */
function centred(terms: Term[], base: Term): Term[] {
  const groups: Term[][] = [];
  let right = -Infinity;
  for (const term of terms.toSorted(byLeftEdge)) {
    if (term.left - right > MAX_GAP * base.size) groups.push([]);
    groups.at(-1)!.push(term);
    right = Math.max(right, term.right);
  }
  // The limits of an integral follow its slant, so a short one may miss its centre.
  const [middle, reach] = [centreOf(base), MAX_OFF_CENTRE * base.size];
  const limit = groups.find((group) => boundsOf(group).right > middle - reach) ?? [];
  while (limit.length > 0) {
    const offset = centreOf(boundsOf(limit)) - middle;
    if (Math.abs(offset) < reach) break;
    if (offset > 0) limit.pop();
    else limit.shift();
  }
  // A narrow script is near the centre of a narrow letter too.
  return limit[0] && limit[0].left > base.right - MIN_OVERLAP * base.size
    ? []
    : terms.filter((term) => limit.includes(term));
}

/** A title may have a smaller line centred under it, and the cell of a matrix a small fraction. */
function isOtherRow(limits: Term[], base: Term): boolean {
  if (base.kind === "large" || base.kind === "relation") return false;
  if (base.kind !== "function" && limits.some(isTall)) return true;
  const words = limits.filter(({ kind }) => kind === "word");
  return (
    (base.kind === "word" && words.length > 1) || !limits.some((term) => term.fromMathFont || term.kind === "letter")
  );
}

function withLimits(base: Term, over: Reading | undefined, under: Reading | undefined): string {
  const isOperator = base.kind === "large" || base.kind === "function";
  if (isOperator || base.kind === "word") {
    const name = isOperator ? base.latex : base.latex.replace("\\text", "\\operatorname*");
    return name + (under ? `_{${under.latex}}` : "") + (over ? `^{${over.latex}}` : "");
  }
  const lower = under ? `\\underset{${under.latex}}{${base.latex}}` : base.latex;
  return over ? `\\overset{${over.latex}}{${lower}}` : lower;
}

/** Joins what is centred over or under a sum, a name such as `lim`, or a sign. */
export function joinLimits(terms: Term[], read: (terms: Term[]) => Reading): void {
  for (let index = 0; index < terms.length; index++) {
    const base = terms[index]!;
    if (NO_LIMITS.has(base.kind) || !(sideOf(terms[index - 1], base) ?? sideOf(terms[index + 1], base))) continue;
    const [start, end] = stretchAround(terms, index, (term) => sideOf(term, base) !== undefined);
    const sides = Map.groupBy(terms.slice(start, end), (term) => sideOf(term, base));
    const [above, below] = [centred(sides.get("over") ?? [], base), centred(sides.get("under") ?? [], base)];
    const limits = [...above, ...below];
    if (limits.length === 0 || isOtherRow(limits, base)) continue;
    const parts = [base, ...limits];
    const [over, under] = [above, below].map((limit) => (limit.length > 0 ? read(limit) : undefined));
    const whole = combine(base, parts, {
      kind: base.kind === "word" ? "function" : base.kind,
      text: base.text + (under ? `_${bracketed(under, below)}` : "") + (over ? `^${bracketed(over, above)}` : ""),
      latex: withLimits(base, over, under),
      unread: base.unread || over?.unread || under?.unread,
      limited: true,
    });
    const at = replaceParts(terms, { parts, whole });
    if (at >= 0) index = at;
  }
}
