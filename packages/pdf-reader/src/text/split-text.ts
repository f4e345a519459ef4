import { estimateTokens } from "./estimate-tokens.ts";

/** From the best place to break to the worst. */
const BREAKS = [/\n\n/g, /\n/g, /[.!?] |[。！？]/g, /\s/g];
/** Enough text on each side of a break to find the words around it. */
const WORD_CONTEXT = 100;
/** No text is estimated at more characters a token, so nothing further on can fit. */
const MAX_CHARACTERS_PER_TOKEN = 4;
const TABLE_HEAD = /^\|.*\n\|[-:| ]+\n/gm;

/** How much of `text` fits `maxTokens`, ending at the best break in the second half of what fits. */
export function fittingLength(text: string, maxTokens: number): number {
  let [fits, tooLong] = [1, Math.min(text.length, maxTokens * MAX_CHARACTERS_PER_TOKEN) + 1];
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >> 1;
    if (estimateTokens(text.slice(0, middle)) <= maxTokens) fits = middle;
    else tooLong = middle;
  }
  if (fits >= text.length) return text.length;
  const head = text.slice(0, fits);
  for (const pattern of BREAKS) {
    const last = [...head.matchAll(pattern)].at(-1);
    const end = last ? last.index + last[0].length : 0;
    if (end > fits / 2) return end;
  }
  return wordStart(text, fits);
}

/** For scripts without spaces. A run too long to be a word is broken between characters. */
function wordStart(text: string, position: number): number {
  const start = Math.max(0, position - WORD_CONTEXT);
  const around = text.slice(start, position + WORD_CONTEXT);
  for (const granularity of ["word", "grapheme"] as const) {
    const index = new Intl.Segmenter("und", { granularity }).segment(around).containing(position - start)?.index;
    if (index) return start + index;
  }
  return position;
}

/** Loses no character. A table that is split has its head repeated, or its later rows would have no column names. */
export function splitText(text: string, maxTokens: number): string[] {
  const chunks: string[] = [];
  let tableHead = "";
  for (let start = 0; start < text.length; ) {
    const end = start + fittingLength(text.slice(start), maxTokens - estimateTokens(tableHead));
    const chunk = tableHead + text.slice(start, end);
    chunks.push(chunk);
    const insideTable = text.startsWith("|\n|", end - 2);
    const head = insideTable ? (chunk.match(TABLE_HEAD)?.at(-1) ?? "") : "";
    tableHead = estimateTokens(head) <= maxTokens / 3 ? head : "";
    start = end;
  }
  return chunks;
}
