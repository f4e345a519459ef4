// What the characters of a cell say about its part in a table. Every test is anchored or runs in linear time.

import { CAPTION_LABEL } from "../../flow/roles.ts";
import { withAsciiLetters } from "../../text/scripts.ts";

const MAX_VALUE_LENGTH = 40;
const NUMBER = /^[^A-Za-z]*\d[^A-Za-z]*(?:[A-Za-z]{1,3}[^A-Za-z]*)?$/;
const NO_NUMBER = /^[$€£¥(\s]*(?:[-–—−*†‡#:…]+|\.{1,3}|n\/?a|n\.a\.|nm|x)[\s)%]*$/i;
const YEAR = /^(?:19|20)\d\d(?:\s?[-–/]\s?\d{2,4})?(?:\s?\(\w\)|[a-z*]{1,2})?$/i;
const ENUMERATOR = /^[([]?\s?(?:\.?\d{1,3}(?:\.\d{1,2})*|[a-z]{1,2}|[ivx]{1,5})\s?[.)\]、]?$/i;
const SYMBOLS = /^[^A-Za-z\d]{1,3}$/u;
const NOTE = /^(?:(?:sources?|notes?) ?:|exhibit \d)/i;
const IDEOGRAPHS = /[\u0e00-\u0eff\u3040-\u9fff]{6}/;

/** A number with its signs and unit, or the mark that stands for a missing one. */
export const isValue = (text: string): boolean =>
  text.length <= MAX_VALUE_LENGTH && (NUMBER.test(withAsciiLetters(text)) || NO_NUMBER.test(text));

export const isYear = (text: string): boolean => YEAR.test(text);

export const isDash = (text: string): boolean => text === "-" || text === "–";

/** What may open a list item or a footnote. */
export const isMarker = (text: string): boolean =>
  text.length === 1 || ENUMERATOR.test(text) || SYMBOLS.test(withAsciiLetters(text));

export const isCaption = (text: string): boolean => CAPTION_LABEL.test(text) || NOTE.test(text);

/** A numbered question, or a sentence that announces a table. What comes after it is no part of the table before. */
export const introduces = (text: string): boolean => /^\w{1,3}[.)] .*\?|\bfollow(?:s|ing)\b[^:.]*:$/.test(text);

/** A remark in brackets, such as the unit of all numbers. */
export const isAside = (text: string): boolean => text.startsWith("(") && text.endsWith(")");

export const isCurrency = (text: string): boolean => text.length <= 6 && /^\(?[A-Z]{0,2}\p{Sc}\s?\(?$/u.test(text);

/** What statements set in a narrow column of its own after a number. */
export const isSuffix = (text: string): boolean => /^(?:\)\s?%?|%\s?\)?|pts?\.?|bps?)$/.test(text);

export const isDots = (text: string): boolean => /^[.·…_ ]+$/.test(text);

/** Fewer dots may stand for a missing number. */
export const isLeader = (text: string): boolean => text.length > 3 && isDots(text);

const isDot = (code: number): boolean => code === 0x2e || code === 0xb7 || code === 0x2026;

export const endsInLeader = (text: string): boolean =>
  isDot(text.charCodeAt(text.length - 1)) && /(?:[.·…] ?){4}$/.test(text.slice(-8));

/** It stops where no label would: at a comma, a hyphen or a slash, or inside brackets. */
export const breaksOff = (text: string): boolean =>
  /\S ?[,/&±]$|[A-Za-z][-–]$/.test(withAsciiLetters(text.slice(-3))) || text.lastIndexOf("(") > text.lastIndexOf(")");

export function hasWords(text: string, count: number): boolean {
  let at = -1;
  for (let words = 1; words < count; words++) {
    at = text.indexOf(" ", at + 1);
    if (at < 0) return IDEOGRAPHS.test(text);
  }
  return true;
}
