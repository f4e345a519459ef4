import { wordsOf } from "@openclaw/document-extract";
import { datesIn } from "./dates.ts";
import { numbersIn } from "./numbers.ts";
import type { Place } from "./places.ts";
import { PrintedText } from "./printed-text.ts";

/** A figure, a date or a quotation in a prose answer. */
export interface Claim {
  text: string;
  start: number;
  find(printed: PrintedText): Place[];
}

const QUOTATION = /"([^"\n]+)"|[“„]([^„“”\n]+)[”“]|«([^«»\n]+)»|「([^「」\n]+)」|^ ?> ?(.+)$/gm;
const OMISSION = /\[[^[\]]*\]|…|\.\.\./;
/** Numbers that state nothing: of a list item, in an address, or joined to a name as in Q3 and COVID-19. */
const NO_FIGURE =
  /^[ #*>-]*\d{1,3}[.)](?= )|https?:\/\/\S+|\b(?!Rp|USD|EUR|GBP|IDR|THB|FY)[A-Za-z]+-?\d[\w.-]*(?<![.-])/gm;

/** Replaces a stretch by as many of a character that is neither a word nor a space, so that offsets hold. */
export function blanked(text: string, stretches: readonly { start: number; end: number }[]): string {
  const units = Buffer.from(text, "utf16le");
  for (const { start, end } of stretches) units.subarray(2 * start, 2 * end).fill("_", "utf16le");
  return units.toString("utf16le");
}

/** `text` is the answer with plain digits, and with its citations blanked. */
export function claimsIn(answer: string, text: string): Claim[] {
  const claim = ({ start, end }: { start: number; end: number }, find: Claim["find"]): Claim => ({
    text: answer.slice(start, end),
    start,
    find,
  });
  const quotations = Array.from(text.matchAll(QUOTATION), (match) => {
    const words = match.slice(1).join("");
    const start = match.index + match[0].indexOf(words);
    return { start, end: start + words.length, words };
  }).filter(({ words }) => wordsOf(words).length > 0);
  const unquoted = blanked(text, quotations);
  const dates = datesIn(unquoted);
  const numbers = numbersIn(blanked(unquoted, dates).replace(NO_FIGURE, (name) => "_".repeat(name.length)));
  return [
    ...quotations.map((quotation) => claim(quotation, (printed) => findQuotation(printed, quotation.words))),
    ...dates.map((date) => claim(date, (printed) => printed.findDate(date))),
    ...numbers
      .filter(({ values }) => values.length > 0)
      .map((number) => claim(number, (printed) => printed.findNumber(number))),
  ].sort((a, b) => a.start - b.start);
}

/** Where it starts, if every part of it between omissions is printed. */
function findQuotation(printed: PrintedText, quotation: string): Place[] {
  const parts = quotation
    .split(OMISSION)
    .filter((part) => wordsOf(part).length > 0)
    .map((part) => printed.findWords(part));
  return parts.every((places) => places.length > 0) ? (parts[0] ?? []) : [];
}
