import { isMisplaced, mainOf, type Scripted, withScripts } from "./scripts.ts";
import { latexText } from "./symbols.ts";
import { boundsOf, isTall, type Reading, type Term } from "./term.ts";

export interface RowReading extends Reading, Pick<Term, "relationAt"> {
  /** The term that sets the row's size and baseline. */
  base: Term;
}

// In ems.
const SPACE = 0.12;
const WORD_SPACE = 0.2;
const QUAD = 0.85;

const isProse = (term: Term | undefined): boolean => term?.kind === "word" || term?.kind === "prose";
const isSign = (term: Term | undefined): boolean => term?.kind === "relation" || term?.kind === "operator";
const isBare = ({ raised, lowered }: Scripted): boolean => raised.length + lowered.length === 0;
const termsIn = ({ base, raised, lowered }: Scripted): Term[] =>
  base ? [base, ...raised, ...lowered] : [...raised, ...lowered];

/** A Greek letter is kept apart from other letters, so that a search finds it as a word. */
const touchesGreek = (before: string, text: string): boolean =>
  /^(?:\p{L}\p{Script=Greek}|\p{Script=Greek}\p{L})/u.test(before.slice(-1) + text);

/** Writes letters that touch in one typeface under one command. */
function joinTypefaces(before: string, latex: string): string {
  const command = /^\\math(?:rm|bf|sf|tt)\{/.exec(latex)?.[0];
  const isOpen =
    command !== undefined &&
    /^\w+\}$/.test(before.slice(before.lastIndexOf(command) + command.length)) &&
    before.includes(command);
  return isOpen ? before.slice(0, -1) + latex.slice(command.length) : before + latex;
}

/** Makes one term of each phrase, with the spaces that part it from the symbols around it. */
function joinPhrases(row: Scripted[], gapBefore: (index: number) => number): [Scripted, gap: number][] {
  const joined: [Scripted, number][] = [];
  for (let start = 0, end = 1; start < row.length; start = end++) {
    const first = row[start]!.base;
    if (!first || !isProse(first)) {
      joined.push([row[start]!, gapBefore(start)]);
      continue;
    }
    let { text } = first;
    for (; isBare(row[end - 1]!) && gapBefore(end) < QUAD; end++) {
      const next = row[end]?.base;
      const isPart = isProse(next) || (next?.kind === "letter" && isProse(row[end + 1]?.base) && !next.italic);
      if (!next || !isPart) break;
      text += (gapBefore(end) > SPACE ? " " : "") + next.text;
    }
    const space = (gap: number, other: Scripted | undefined): string =>
      other &&
      gap > (other.base?.kind === "variable" && end > start + 1 ? SPACE : WORD_SPACE) &&
      gap < QUAD &&
      !isSign(other.base)
        ? " "
        : "";
    const spaced =
      space(gapBefore(start), row[start - 1]) + text + (isBare(row[end - 1]!) ? space(gapBefore(end), row[end]) : "");
    const isName = /^[A-Za-z]+$/.test(spaced);
    const isApplied =
      row[end] !== undefined &&
      (row[end]!.base?.kind === "open" || (gapBefore(end) > SPACE && !isSign(row[end]!.base) && gapBefore(end) < QUAD));
    const latex =
      end === start + 1 && !first.latex.startsWith("\\text")
        ? first.latex
        : isName && first.italic
          ? text
          : latexText(spaced, isName ? (isApplied ? "operatorname" : "mathrm") : "text");
    joined.push([{ ...row[end - 1]!, base: { ...first, text, latex } }, gapBefore(start)]);
  }
  return joined;
}

function readScripts({ base, raised, lowered }: Scripted): Reading {
  const [over, under] = [raised, lowered].map((script) => (script.length > 0 ? readRow(script) : undefined));
  const primes = over && /^(?:\\prime ?)+$/.test(over.latex) ? "'".repeat(over.latex.split("\\").length - 1) : "";
  const stem = !base ? "{}" : base.limited && (over || under) ? `{${base.latex}}` : base.latex;
  return {
    text: (base?.text ?? "") + (under ? `_${under.text}` : "") + (over ? (primes ? "" : "^") + over.text : ""),
    latex: stem + primes + (under ? `_{${under.latex}}` : "") + (over && !primes ? `^{${over.latex}}` : ""),
    unread: base?.unread || over?.unread || under?.unread,
  };
}

/** What a term is spelled as where it stands. */
function inPlace(item: Scripted, before: Scripted | undefined, gaps: [number, number]): Scripted {
  const { base } = item;
  const isSpaced = gaps[0] > WORD_SPACE && gaps[1] > WORD_SPACE && before !== undefined && !isSign(before.base);
  if (base?.latex === "|" && isSpaced && !isTall(base))
    return { ...item, base: { ...base, kind: "operator", latex: "\\mid" } };
  // OpenType fonts have a prime that is raised already.
  if (
    base?.text[0] === "′" &&
    isBare(item) &&
    before?.base &&
    isBare(before) &&
    !before.base.limited &&
    before.base.text[0] !== "′"
  ) {
    return { ...item, base: { ...base, latex: "'" } };
  }
  return item;
}

/** Reads terms that stand side by side, with their scripts. */
export function readRow(terms: Term[]): RowReading {
  const main = mainOf(terms);
  const row = withScripts(terms, main);
  const boxes = row.map((item) => boundsOf(termsIn(item)));
  const items = joinPhrases(row, (index) =>
    index > 0 && index < row.length ? (boxes[index]!.left - boxes[index - 1]!.right) / main.size : 0,
  );
  const reading: RowReading = { text: "", latex: "", base: main, unread: false };
  let depth = 0;
  for (const [index, [placed, gap]] of items.entries()) {
    const before = items[index - 1]?.[0];
    const item = inPlace(placed, before, [gap, items[index + 1]?.[1] ?? 0]);
    const { text, latex, unread } = readScripts(item);
    const isApart = gap > SPACE && (isSign(item.base) || isSign(before?.base) || before?.base?.kind === "punctuation");
    // A space also keeps a command from its letter, and `<` and `](` from being read as markup.
    const wouldJoin = /\\[a-zA-Z]+$/.test(reading.latex.slice(-30))
      ? /^[\p{L}\d]/u.test(latex)
      : /<$|\]$/.test(reading.latex.slice(-1));
    reading.latex += gap > QUAD ? " \\quad " : isApart || wouldJoin ? " " : "";
    const relationAt = item.base?.kind === "relation" ? 0 : item.base?.relationAt;
    if (depth === 0 && relationAt !== undefined) reading.relationAt ??= reading.latex.length + relationAt;
    depth += item.base?.kind === "open" ? 1 : item.base?.kind === "close" ? -1 : 0;
    reading.latex =
      gap < SPACE && before && isBare(before) ? joinTypefaces(reading.latex, latex) : reading.latex + latex;
    reading.text += (gap > SPACE || touchesGreek(reading.text, text) ? " " : "") + text;
    reading.unread ||= unread || [...item.raised, ...item.lowered].some((script) => isMisplaced(script, row));
  }
  return reading;
}
