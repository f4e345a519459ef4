// Tells where formulas start and end in a text.
import { isInRow } from "./scripts.ts";
import { axisOf, isSmaller, isTall, type Kind, type Term } from "./term.ts";

/** A term with the scripts that were drawn after it. */
interface Group {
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
const CLOSE = 0.185;
const LOOSE = 0.42;
const AROUND_SIGN = 0.8;
const IN_ARRAY = 1.15;
/** How many terms a bracket's partner is looked for in. */
const BRACKET_REACH = 24;

/** Words that join the clauses of a sentence, and are never the name of a quantity or a function. */
const SMALL_WORD =
  /^(?:a[nst]|and|are|be|but|by|for|from|has|have|i[fnst]|into|let|not|o[fnr]|so|th(?:at|an|e|en|is)|to|was|we|when|where|which|with)$/i;
const ORDINAL = /^(?:st|nd|rd|th)$/;
const SIGNS: ReadonlySet<Kind> = new Set(["relation", "operator"]);
const OPERANDS: ReadonlySet<Kind> = new Set(["variable", "compound", "large"]);

function isScript(term: Term, { base, scripts, right }: Group): boolean {
  const reach = SCRIPT_REACH * base.size;
  const isNear =
    term.left > base.left &&
    term.left - right < SCRIPT_GAP * base.size &&
    axisOf(term) > base.top - reach &&
    axisOf(term) < base.bottom + reach;
  const followsScript = scripts.length > 0 && term.axis === undefined && isSmaller(term, scripts.at(-1)!);
  // The parts of a fraction are as small as the fraction's own scripts.
  const isSmall =
    isSmaller(term, base) ||
    (base.kind === "compound" && term.size <= base.size && term.left > base.right - base.size / 4);
  return isNear && isSmall && (followsScript || !isInRow(term, base));
}

function groupsOf(terms: Term[]): Group[] {
  const groups: Group[] = [];
  for (const term of terms) {
    const last = groups.at(-1);
    if (last && isScript(term, last)) {
      last.scripts.push(term);
      last.right = Math.max(last.right, term.right);
      continue;
    }
    const size = Math.max(term.size, last?.base.size ?? 0);
    const gap = last ? (term.left - last.right) / size : Infinity;
    const isPrescript =
      last &&
      isSmaller(last.base, term) &&
      last.gap < Infinity &&
      gap < CLOSE &&
      Math.abs(axisOf(term) - axisOf(last.base)) < size;
    const inLine = last && gap > -MAX_OVERLAP && (isInRow(term, last.base) || isPrescript);
    groups.push({ base: term, scripts: [], right: term.right, gap: inLine ? gap : Infinity });
  }
  return groups;
}

const isSmallWord = ({ base, scripts }: Group): boolean =>
  scripts.length === 0 && SMALL_WORD.test(base.text) && (base.kind === "word" || base.kind === "letter");
const isWord = (group: Group): boolean => group.base.kind === "word" || isSmallWord(group);

/** Whether two neighbours in a line belong to one formula, if either does. */
function bonds(before: Group, group: Group, next: Group | undefined): boolean {
  const [a, b, { gap }] = [before.base, group.base, group];
  if (a.kind === "prose" || b.kind === "prose") return false;
  if (SIGNS.has(a.kind) || SIGNS.has(b.kind)) {
    return (
      gap < (isWord(before) || isWord(group) || a.kind === "number" || b.kind === "number" ? AROUND_SIGN : IN_ARRAY) &&
      ![before, group].some(
        (side) => isSmallWord(side) && (side.base.kind === "word" || gap > LOOSE || !side.base.italic),
      ) &&
      !(a.kind === "punctuation" && gap > CLOSE)
    );
  }
  if (isWord(before))
    return (
      gap < CLOSE &&
      (a.kind === "letter" ||
        (!isSmallWord(before) && (b.kind === "open" || OPERANDS.has(b.kind) || before.scripts.length > 0)))
    );
  if (isWord(group))
    return (
      gap < CLOSE &&
      (b.kind === "letter" ||
        group.scripts.length > 0 ||
        (next !== undefined && a.kind !== "punctuation" && bonds(group, next, undefined) && !SIGNS.has(next.base.kind)))
    );
  if (a.kind === "function" || a.kind === "large") return gap < LOOSE;
  if (b.text === ":" || a.text === ":") return gap < (a.text === ":" && before.gap < CLOSE / 2 ? CLOSE : AROUND_SIGN);
  const isSure = ({ kind, fromMathFont, italic }: Term): boolean =>
    kind !== "punctuation" &&
    (fromMathFont || kind === "compound" || kind === "function" || (kind === "letter" && italic === true));
  const isSpacedSymbol = (term: Term): boolean =>
    term.kind === "bar" ||
    term.kind === "compound" ||
    (term.kind === "symbol" && (term.fromMathFont === true || term.text === "/"));
  return (
    gap <
    (isSure(a) && isSure(b)
      ? LOOSE
      : (isSpacedSymbol(a) || isSpacedSymbol(b)) && a.kind !== "punctuation"
        ? 1.6 * CLOSE
        : CLOSE)
  );
}

/** Where the bracket at `index` closes, if that is soon and in the same line. */
function partnerOf(groups: Group[], index: number): number {
  let depth = 0;
  for (let at = index; at < Math.min(groups.length, index + BRACKET_REACH); at++) {
    const { base, gap } = groups[at]!;
    if (at > index && gap > 2 * AROUND_SIGN) break;
    depth += base.kind === "open" ? 1 : base.kind === "close" ? -1 : 0;
    if (depth === 0) return at;
  }
  return -1;
}

/** The end of the chain of bonds that starts at `start`. The brackets of a formula hold it together, whatever is in them. */
function chainEnd(groups: Group[], start: number): number {
  let end = start;
  do {
    const { base } = groups[end]!;
    const partner = base.kind === "open" ? partnerOf(groups, end) : -1;
    const inner = groups.slice(end + 1, Math.max(partner, 0));
    const isArgument = end > start && !isWord(groups[end - 1]!);
    const holds =
      partner > 0 &&
      (isArgument ||
        (base.fromMathFont && base.text !== "(") ||
        !inner.some((group) => isWord(group) || group.base.kind === "prose"));
    end = holds ? partner + 1 : end + 1;
  } while (end < groups.length && bonds(groups[end - 1]!, groups[end]!, groups[end + 1]));
  return end;
}

/** Without the stops and brackets at its ends that belong to the sentence. */
function trimmed(chain: Group[]): Group[] {
  let [start, end] = [0, chain.length];
  let depth = chain.reduce((sum, { base }) => sum + (base.kind === "open" ? 1 : base.kind === "close" ? -1 : 0), 0);
  while (start < end) {
    const [first, last] = [chain[start]!.base, chain[end - 1]!.base];
    const isBare = chain[end - 1]!.scripts.length === 0 || last.kind === "punctuation";
    const endsSentence =
      last.kind === "punctuation" || last.text === "/" || last.text === "(" || (last.text === ")" && depth < 0);
    if (isBare && endsSentence) {
      depth += last.kind === "open" ? -1 : last.kind === "close" ? 1 : 0;
      end--;
    } else if (
      first.kind === "punctuation" ||
      first.text === "•" ||
      (first.text === "(" && depth > 0) ||
      (first.text === ")" && chain[start]!.scripts.length === 0)
    ) {
      depth += first.kind === "open" ? -1 : first.kind === "close" ? 1 : 0;
      start++;
    } else break;
  }
  const isAside =
    start < end &&
    chain[start]!.base.text === "(" &&
    partnerOf(chain, start) === end - 1 &&
    chain[end - 1]!.scripts.length === 0 &&
    !chain.slice(start, end).some(({ base }) => base.text === ",");
  if (isAside) return chain.slice(start + 1, end - 1);
  return chain.slice(start, end);
}

/** Whether a chain is a formula. Figures with signs, units, ordinals and note marks read well as they are. */
function isFormula(chain: Group[]): boolean {
  const hasSign = chain.some(({ base }) => SIGNS.has(base.kind));
  const isCall = chain.some(({ base }, index) => base.kind === "function" || (base.kind === "open" && index > 0));
  return chain.some(({ base, scripts }) => {
    const script = scripts.map(({ text }) => text).join("");
    const hasVariable =
      scripts.some(({ kind, italic }) => OPERANDS.has(kind) || (kind === "letter" && italic)) && !ORDINAL.test(script);
    if (base.kind === "large") return chain.length > 1 || scripts.length > 0 || base.limited === true;
    // Prose has a way to write one level of scripts, and none for large brackets.
    const isNested = scripts.some((term) => isSmaller(term, scripts[0]!) || term.kind === "compound");
    if (OPERANDS.has(base.kind) || isNested || (base.axis !== undefined && isTall(base) && chain.length > 1))
      return true;
    if (base.kind !== "letter")
      return (
        hasVariable &&
        (base.kind === "close" ||
          base.kind === "function" ||
          (base.kind === "number" && scripts.some(({ kind }) => kind !== "letter")))
      );
    const isVariable =
      base.italic === true ||
      /\p{Script=Greek}/u.test(base.text) ||
      (base.latex.startsWith("\\mathbf") && chain.some((group) => group.base.fromMathFont));
    if (isVariable && base.text.length === 1) return hasSign || isCall || scripts.length > 0;
    return hasVariable || (base.italic === true && chain.some(({ base: other }) => other.kind === "relation"));
  });
}

/** The formulas among the terms of a text, each as its terms. */
export function formulasAmong(terms: Term[]): Term[][] {
  const groups = groupsOf(terms);
  const formulas: Term[][] = [];
  for (let start = 0; start < groups.length; ) {
    const end = chainEnd(groups, start);
    const chain = trimmed(groups.slice(start, end));
    if (isFormula(chain)) formulas.push(chain.flatMap(({ base, scripts }) => [base, ...scripts]));
    start = end;
  }
  return formulas;
}
