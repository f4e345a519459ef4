import { joinPhrases, QUAD, THIN_SPACE, WORD_SPACE } from "./phrases.ts";
import { isBare, isMisplaced, mainOf, type Scripted, withScripts } from "./scripts.ts";
import { bracketed, changeTerm, isSign, isTall, nesting, type Reading, type Term } from "./term.ts";

export interface RowReading extends Reading, Pick<Term, "relationAt"> {
  /** The term that sets the row's size and baseline. */
  base: Term;
}

/** Enough of the end of some LaTeX to hold its last command. */
const TAIL = 40;

function readScripts({ base, raised, lowered }: Scripted): Reading {
  const [over, under] = [raised, lowered].map((script) => (script.length > 0 ? readRow(script) : undefined));
  const unread = base?.unread || over?.unread || under?.unread;
  const stem = !base ? "{}" : base.limited && (over || under) ? `{${base.latex}}` : base.latex;
  const isPrimes = over !== undefined && /^(?:\\prime)+$/.test(over.latex);
  const [sub, sup] = [under ? `_{${under.latex}}` : "", over ? `^{${over.latex}}` : ""];
  return {
    text:
      (base?.text ?? "") +
      (under ? `_${bracketed(under, lowered)}` : "") +
      (over ? (isPrimes ? over.text : `^${bracketed(over, raised)}`) : ""),
    latex: isPrimes ? stem + over.latex.replaceAll("\\prime", "'") + sub : stem + sub + sup,
    unread,
  };
}

/** How a symbol is spelled where it stands. */
function inPlace(row: Scripted[], index: number): Scripted {
  const [before, item, after] = [row[index - 1], row[index]!, row[index + 1]];
  const { base, gap } = item;
  if (!base || !before?.base) return item;
  const isSpaced = gap > WORD_SPACE && (after?.gap ?? 0) > WORD_SPACE && !isSign(before.base);
  if (base.latex === "|" && isSpaced && !isTall(base))
    return { ...item, base: changeTerm(base, { kind: "operator", latex: "\\mid" }) };
  // OpenType fonts have a prime that is raised already. A row that opens with a prime is a superscript.
  const isRaisedPrime = base.latex === "\\prime" && row[0]!.base?.latex !== "\\prime";
  // LaTeX allows no second superscript.
  const isFree = item.raised.length === 0 && isBare(before) && !before.base.limited;
  return isRaisedPrime && isFree ? { ...item, base: changeTerm(base, { latex: "'" }) } : item;
}

/** A space also keeps a command from its letter, and `<` and `](` from being read as markup. */
function spaceBetween(written: string, latex: string, before: Scripted | undefined, { base, gap }: Scripted): string {
  if (gap > QUAD) return " \\quad ";
  // LaTeX would close up two numbers into one.
  if (gap > THIN_SPACE && base?.kind === "number" && before?.base?.kind === "number" && isBare(before))
    return gap > WORD_SPACE ? "\\;" : "\\,";
  const isApart = gap > THIN_SPACE && (isSign(base) || isSign(before?.base) || before?.base?.kind === "punctuation");
  const tail = written.slice(-TAIL);
  const wouldJoin = /\\[a-zA-Z]+$/.test(tail)
    ? /^[\p{L}\d]/u.test(latex)
    : tail.endsWith("<") || (tail.endsWith("]") && latex[0] === "(");
  return isApart || (gap > WORD_SPACE && base?.kind === "variable" && before?.base?.kind === "variable") || wouldJoin
    ? " "
    : "";
}

/** Writes letters that touch in one typeface under one command. */
function joinTypefaces(written: string, latex: string): string {
  const command = /^\\math(?:rm|bf|sf|tt)\{/.exec(latex)?.[0];
  const isOpen = command !== undefined && /(\\math\w+\{)\w+\}$/.exec(written.slice(-TAIL))?.[1] === command;
  return isOpen ? written.slice(0, -1) + latex.slice(command.length) : written + latex;
}

/** A Greek letter is kept apart from other letters, so that a search finds it as a word. */
const touchesGreek = (before: string, text: string): boolean =>
  /^(?:\p{L}\p{Script=Greek}|\p{Script=Greek}\p{L})/u.test(before.slice(-1) + text.slice(0, 1));

/** Reads terms that stand side by side, with their scripts. */
export function readRow(terms: Term[]): RowReading {
  const main = mainOf(terms);
  const row = joinPhrases(withScripts(terms, main));
  const reading: RowReading = { text: "", latex: "", base: main, unread: false };
  let depth = 0;
  for (const index of row.keys()) {
    const before = row[index - 1];
    const item = inPlace(row, index);
    const { text, latex, unread } = readScripts(item);
    reading.latex += spaceBetween(reading.latex, latex, before, item);
    const relationAt = item.base?.kind === "relation" ? 0 : isBare(item) ? item.base?.relationAt : undefined;
    if (depth === 0 && relationAt !== undefined) reading.relationAt ??= reading.latex.length + relationAt;
    depth += nesting(item.base);
    reading.latex = item.gap < THIN_SPACE ? joinTypefaces(reading.latex, latex) : reading.latex + latex;
    reading.text += (item.gap > THIN_SPACE || touchesGreek(reading.text, text) ? " " : "") + text;
    reading.unread ||= unread || [...item.raised, ...item.lowered].some((script) => isMisplaced(script, main));
  }
  return reading;
}
