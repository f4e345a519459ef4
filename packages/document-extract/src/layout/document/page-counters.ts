import { DIGITS, type MarginText, numbersIn } from "./margin-texts.ts";

const PAGE_WORD = "(?:page|p\\.|seite|página|pagina|halaman|trang|стр\\.|หน้า|صفحة|עמוד|第) ?";
const OF_TOTAL = `(?: ?(?:/|of|von|de|dari|из|من) ?${DIGITS})`;
const ROMAN = "(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})";
const SEPARATOR = "[|·•/–—-]";

export const PAGE_NUMBER: RegExp = new RegExp(
  `^(?:[-–—] ?)?(?:${PAGE_WORD})?(?:${DIGITS}|${ROMAN})${OF_TOTAL}?(?: ?[-–—页頁])?$`,
  "i",
);
/** Without a word or dashes, only its value tells a page number from an amount or a date. */
const BARE_NUMBER = new RegExp(`^${DIGITS}${OF_TOTAL}?$`, "i");
const NAMED = `${PAGE_WORD}${DIGITS}${OF_TOTAL}?(?= |$)`;
const NAMED_COUNTER = new RegExp(`^${NAMED}(?: ${SEPARATOR})?|(?: ${SEPARATOR})? ${NAMED}`, "i");
const LEADING_NUMBER = new RegExp(`^${DIGITS}( ${SEPARATOR})? `);
const TRAILING_NUMBER = new RegExp(`( ${SEPARATOR})? ${DIGITS}(${OF_TOTAL})?$`, "i");
/** What a number may be the value of, as in "Invoice 2". */
const LABEL = /^\S+$|(?:[:#№]|\bn[or]\.?|number)$/i;
/** A lone number above this is a year, an amount or a serial number. */
export const HIGHEST_LONE_NUMBER = 999;
/** Printed numbers run ahead of the file's only by a missing cover. */
const MOST_PAGES_AHEAD = 2;

/** A running head or foot without its page counter. Invoice numbers count up too, so a number in doubt stays. */
export function withoutCounter({ text, page, folio }: MarginText, around: MarginText[]): string {
  const counts = (value: number): boolean =>
    value === page || around.some((other) => other.page !== page && other.numbers.includes(value + other.page - page));
  if (PAGE_NUMBER.test(text)) {
    const value = numbersIn(text)[0]!;
    return BARE_NUMBER.test(text) && (value > HIGHEST_LONE_NUMBER || !counts(value)) ? text : "";
  }
  const named = NAMED_COUNTER.exec(text)?.[0];
  if (named && counts(numbersIn(named)[0]!)) return text.replace(named, "").trim();
  for (const pattern of [LEADING_NUMBER, TRAILING_NUMBER]) {
    const [found, separator, total] = pattern.exec(text) ?? [];
    const value = numbersIn(found ?? "")[0];
    if (value === undefined || value > page + MOST_PAGES_AHEAD || !counts(value)) continue;
    const rest = text.replace(pattern, "");
    if (separator || total || (value === folio && (pattern === LEADING_NUMBER || !LABEL.test(rest)))) return rest;
  }
  return text;
}
