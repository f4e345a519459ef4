import { centreOf, widthOf } from "../../geometry.ts";
import {
  changeTerm,
  combine,
  isOver,
  isSmaller,
  type Joined,
  type Reading,
  replaceParts,
  stretchAround,
  type Term,
} from "./term.ts";

/** Each accent's command, for its spacing and its combining characters. */
export const ACCENTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    hat: "ˆ^\u0302",
    tilde: "˜~\u0303",
    bar: "¯ˉ‾\u0304\u0305",
    dot: "˙\u0307",
    ddot: "¨\u0308",
    check: "ˇ\u030c",
    breve: "˘\u0306",
    acute: "´ˊ\u0301",
    grave: "`ˋ\u0300",
    mathring: "˚\u030a",
    vec: "\u20d7→⟶",
    overleftarrow: "\u20d6←⟵",
  }).flatMap(([command, accents]) => [...accents].map((accent) => [accent, command] as const)),
);
const WIDE: Record<string, string> = {
  hat: "widehat",
  tilde: "widetilde",
  bar: "overline",
  vec: "overrightarrow",
  check: "widecheck",
};

// In ems.
/** An accent follows the slant of its letter, and may be this far beyond it. */
const MAX_OFFSET = 0.2;
const MIN_WIDE = 0.7;
const MIN_RISE = -0.1;
const MAX_RISE = 1.25;
/** An arrow is an accent only if it stands this far above the letters. */
const ARROW_RISE = 0.3;
const BRACE_REACH = 3;

type ReadTerms = (terms: Term[]) => Reading;

const isMark = ({ text }: Term): boolean => !/[\p{L}\d∇]/u.test(text);

function basesOf(terms: Term[], index: number): Term[] {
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
  if (widthOf(accent) > MIN_WIDE * accent.size) return covered;
  const offset = (term: Term): number => Math.abs(centreOf(accent) - centreOf(term));
  return [terms[index + 1], terms[index - 1]]
    .filter((term): term is Term => term !== undefined && isBelow(term))
    .filter((term) => offset(term) < widthOf(term) / 2 + MAX_OFFSET * term.size)
    .sort((a, b) => Number(isMark(a)) - Number(isMark(b)) || offset(a) - offset(b))
    .slice(0, 1);
}

function withAccent(terms: Term[], index: number, read: ReadTerms): Joined | undefined {
  const accent = terms[index]!;
  const command = ACCENTS.get(accent.text);
  if (!command) return undefined;
  const bases = basesOf(terms, index);
  const base = bases[0];
  if (!base || base.kind === "prose") return undefined;
  const { text, latex, unread } = read(bases);
  const name = bases.length > 1 || base.kind === "word" ? (WIDE[command] ?? command) : command;
  // An accent that the font lacks is set in the same way in prose, though hardly over one bold letter.
  const mayBeProse = base.kind === "word" || (base.kind === "letter" && !latex.startsWith("\\mathbf"));
  const kind = mayBeProse && !accent.fromMathFont ? base.kind : "compound";
  const parts = [changeTerm(accent, { left: base.left, right: base.right }), ...bases];
  const bare = latex.replace(/^\\([ij])math$/, "$1");
  return { parts, whole: combine(base, parts, { kind, text, latex: `\\${name}{${bare}}`, unread }) };
}

function withBrace(terms: Term[], index: number, read: ReadTerms): Joined | undefined {
  const brace = terms[index]!;
  if (!/^[⏞⏟]+$/.test(brace.text)) return undefined;
  const isUnder = brace.text[0] === "⏟";
  const isHeld = (term: Term): boolean => {
    const distance = isUnder ? brace.top - term.baseline : term.baseline - brace.bottom;
    return isOver(brace, centreOf(term)) && distance > 0 && distance < BRACE_REACH * brace.size;
  };
  const held = terms.slice(...stretchAround(terms, index, isHeld)).filter((term) => term !== brace);
  if (held.length === 0) return undefined;
  const { text, latex, unread } = read(held);
  const parts = [brace, ...held];
  const base = held.reduce((a, b) => (b.size > a.size ? b : a));
  // Its label is then read as the limit of a large operator is.
  return {
    parts,
    whole: combine(base, parts, {
      kind: "large",
      text,
      latex: `\\${isUnder ? "under" : "over"}brace{${latex}}`,
      unread,
    }),
  };
}

/** Joins accents and lying braces to what they stand over or under. */
export function joinAccents(terms: Term[], read: ReadTerms): void {
  for (let index = 0; index < terms.length; index++) {
    if (terms[index]!.kind === "word") continue;
    const found = withAccent(terms, index, read) ?? withBrace(terms, index, read);
    const at = found ? replaceParts(terms, found) : -1;
    // A second accent may have been drawn before this one.
    if (at >= 0) index = Math.max(at - 2, -1);
  }
}
