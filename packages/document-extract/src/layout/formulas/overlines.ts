// Lines over and under a formula.
import { type Box, boundsOf } from "../../geometry.ts";
import { fills } from "./bar-fit.ts";
import { clearance } from "./bar-sides.ts";
import { around } from "./read-terms.ts";
import { changeTerm, isItalicLetter, isOperand, type Joined, largestSize, nesting, type Term } from "./term.ts";

/** In ems. */
const MAX_LINE_CLEARANCE = 0.4;

/** One italic letter in upright text. An initial that is underlined in its word has more italics beside it. */
function isLoneItalic([letter, ...rest]: Term[], terms: Term[]): boolean {
  if (!letter || rest.length > 0 || !isItalicLetter(letter) || letter.text.length > 1) return false;
  const index = terms.indexOf(letter);
  return !terms[index - 1]?.italic && !terms[index + 1]?.italic;
}

/** Prose is underlined too, and stands under the rules of tables, so a line counts only where the row has no words. */
export function asLine(terms: Term[], bar: Box, side: "over" | "under", row: Term[]): Joined | undefined {
  const size = largestSize(row);
  const isClose = row.some((term) => clearance(term, bar) < MAX_LINE_CLEARANCE * size);
  const hasWords = row.some((term) => (term.kind === "word" || term.kind === "prose") && term.size === size);
  const isSure = row.some(isOperand) || isLoneItalic(row, terms);
  // Accounts give the bracket of a loss a cell, and so a rule, of its own.
  const isPlausible = isSure || row.some((term) => (side === "over" ? nesting(term) === 0 : isItalicLetter(term)));
  if (!isClose || hasWords || !isPlausible || !fills(bar, [row], (2 / 3) * size)) return undefined;
  const line = around(`\\${side}line`, row, [...row, changeTerm(row[0]!, boundsOf([bar]))]);
  return {
    parts: row,
    whole: isSure ? line : changeTerm(line, { kind: "letter" }),
  };
}
