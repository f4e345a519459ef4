import { basesOf } from "./accent-bases.ts";
import { changeTerm, combine, type Joined, type Reading, replaceParts, stretchAround, type Term } from "./term.ts";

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
    overleftrightarrow: "\u20e1↔⟷",
  }).flatMap(([command, accents]) => [...accents].map((accent) => [accent, command] as const)),
);
const WIDE: Record<string, string> = {
  hat: "widehat",
  tilde: "widetilde",
  bar: "overline",
  vec: "overrightarrow",
  check: "widecheck",
};

/** In ems. */
const BRACE_REACH = 3;

type ReadTerms = (terms: Term[]) => Reading;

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
  // In prose it is slanted if its letter is.
  const kind = mayBeProse && !accent.fromMathFont && (accent.italic || !base.italic) ? base.kind : "compound";
  const parts = [changeTerm(accent, { left: base.left, right: base.right }), ...bases];
  const bare = latex.replace(/^\\([ij])math$/, "$1");
  return { parts, whole: combine(base, parts, { kind, text, latex: `\\${name}{${bare}}`, unread }) };
}

function withBrace(terms: Term[], index: number, read: ReadTerms): Joined | undefined {
  const brace = terms[index]!;
  if (!/^[⏞⏟]/.test(brace.text)) return undefined;
  const isUnder = brace.text[0] === "⏟";
  const isHeld = (term: Term): boolean => {
    // Where a brace's ink is not known, its baseline tells more than its box.
    const distance = isUnder
      ? Math.max(brace.top, brace.baseline) - term.baseline
      : term.baseline - Math.min(brace.bottom, brace.baseline);
    // A font's longest brace may be a little shorter than what it holds.
    const overlap = Math.min(term.right, brace.right) - Math.max(term.left, brace.left);
    return overlap > (term.right - term.left) / 4 && distance >= 0 && distance < BRACE_REACH * brace.size;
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
