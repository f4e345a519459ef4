import { isBare, type Scripted } from "./scripts.ts";
import { latexText } from "./symbols.ts";
import { changeTerm, isSign, type Term } from "./term.ts";

// In ems.
export const THIN_SPACE = 0.12;
export const WORD_SPACE = 0.19;
export const QUAD = 0.85;

const isProse = (term: Term | undefined): boolean => term?.kind === "word" || term?.kind === "prose";

/** Whether the item at `index` goes on with the phrase before it. An upright letter between words is a word too. */
function goesOn(row: Scripted[], index: number): boolean {
  const item = row[index];
  if (!item?.base || item.gap > QUAD || !isBare(row[index - 1]!)) return false;
  return isProse(item.base) || (item.base.kind === "letter" && !item.base.italic && isProse(row[index + 1]?.base));
}

/** LaTeX sets the space beside a sign or a bar by itself, and no other. */
const spaceBeside = (other: Scripted | undefined, gap: number, least: number): string =>
  gap >= least && gap < QUAD && !isSign(other?.base) && other?.base?.kind !== "bar" ? " " : "";

function phraseOf(words: Scripted[], before: Scripted | undefined, after: Scripted | undefined): Scripted {
  const [first, last] = [words[0]!, words.at(-1)!];
  const base = first.base!;
  // A word that has an accent has its LaTeX already.
  if (words.length === 1 && !base.latex.startsWith("\\text")) return first;
  const text = words.map((word, index) => (index > 0 && word.gap > THIN_SPACE ? " " : "") + word.base!.text).join("");
  // One word at a thin space from a symbol is the name of a function.
  const least = words.length > 1 ? THIN_SPACE : WORD_SPACE;
  const gapAfter = after && isBare(last) ? after.gap : 0;
  const spaced = spaceBeside(before, first.gap, least) + text + spaceBeside(after, gapAfter, least);
  const isApplied = after?.base?.kind === "open" || spaceBeside(after, gapAfter, THIN_SPACE) !== "";
  const isName = /^[A-Za-z]+$/.test(spaced);
  const latex =
    isName && base.italic ? text : latexText(spaced, isName ? (isApplied ? "operatorname" : "mathrm") : "text");
  return { ...last, gap: first.gap, base: changeTerm(base, { text, latex }) };
}

/** Makes one item of each phrase of a row. */
export function joinPhrases(row: Scripted[]): Scripted[] {
  const joined: Scripted[] = [];
  for (let start = 0, end = 1; start < row.length; start = end++) {
    const isPhrase = isProse(row[start]!.base);
    while (isPhrase && goesOn(row, end)) end++;
    joined.push(isPhrase ? phraseOf(row.slice(start, end), row[start - 1], row[end]) : row[start]!);
  }
  return joined;
}
