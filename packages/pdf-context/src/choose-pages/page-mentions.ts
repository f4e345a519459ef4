import { withAsciiDigits } from "@openclaw/document-extract";
import { ENGLISH_NUMBERS, LIST_WORD, PAGE_WORD_AFTER, PAGE_WORD_BEFORE, RANGE_WORD } from "../page-words.ts";

/** A page as the prompt writes it, or a range of them. */
export interface Mention {
  first: string;
  last: string;
}

const ENGLISH_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const CHINESE_DIGITS = "零一二三四五六七八九";
const CHINESE_UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

const NAME = String.raw`(?:(?:[a-z]-)?\d{1,6}(?!\d)|\b(?:[ivxl]{1,7}|${ENGLISH_NUMBERS.join("|")})\b)`;
const listOf = (name: string): string => `${name}(?:(?:${RANGE_WORD}|${LIST_WORD})${name}){0,50}`;
const MENTION = new RegExp(
  [
    String.raw`${PAGE_WORD_BEFORE}\s?(?:no\.|number|ke-?|[#:])?\s?(${listOf(NAME)})`,
    String.raw`第?\s?(?<!\d)(${listOf(String.raw`\d{1,6}`)})\s?${PAGE_WORD_AFTER}`,
    String.raw`\b(\d{1,6})(?:st|nd|rd|th) (?:page|slide)\b`,
  ].join("|"),
  "giu",
);
const ITEM = new RegExp(`(${NAME})(?:${RANGE_WORD}(${NAME}))?`, "giu");
const ORDINAL_PAGE = new RegExp(String.raw`\b(${ENGLISH_ORDINALS.join("|")}) (?:page|slide)\b`, "gi");
const LAST_PAGE = /\b(?:last|final) (?:page|slide)\b|最[后後]一[页頁]|最後のページ|หน้าสุดท้าย|halaman terakhir/gi;
const CHINESE_NUMBER = /(?<=[第到至])[零一二三四五六七八九十百千]{1,8}(?=[页頁到至])/g;
/** As in 第3页到第5页, where each end is written out. */
const REPEATED_WORD = new RegExp(
  String.raw`(?<=\d)${PAGE_WORD_AFTER}?(${RANGE_WORD})(?:第|${PAGE_WORD_BEFORE}\s?)(?=\d)|(?<=\d)${PAGE_WORD_AFTER}(${RANGE_WORD})(?=\d)`,
  "giu",
);

function chineseNumber(written: string): string {
  let total = 0;
  let digit = 0;
  for (const character of written) {
    const unit = CHINESE_UNITS[character];
    if (unit) total += (digit || 1) * unit;
    digit = unit ? 0 : CHINESE_DIGITS.indexOf(character);
  }
  return String(total + digit);
}

const inDigits = (name: string): string => String(ENGLISH_NUMBERS.indexOf(name.toLowerCase()) + 1 || name);

/** The pages that a prompt names, and the prompt without them. */
export function findMentions(prompt: string, pageCount: number): { mentions: Mention[]; rest: string } {
  const mentions = new Map<string, Mention>();
  const take = (list: string): string => {
    for (const [item, first = "", last = first] of list.matchAll(ITEM))
      mentions.set(item, { first: inDigits(first), last: inDigits(last) });
    return "; ";
  };
  const rest = withAsciiDigits(prompt)
    .replace(/[^\S\n]+/g, " ")
    .replace(CHINESE_NUMBER, chineseNumber)
    .replace(REPEATED_WORD, "$1$2")
    .replace(MENTION, (_, before, after, ordinal) => take(before ?? after ?? ordinal))
    .replace(ORDINAL_PAGE, (_, ordinal) => take(String(ENGLISH_ORDINALS.indexOf(ordinal.toLowerCase()) + 1)))
    .replace(LAST_PAGE, () => take(String(pageCount)));
  return { mentions: [...mentions.values()], rest };
}
