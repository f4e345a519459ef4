import { blockText } from "../../blocks.ts";
import type { Box } from "../../geometry.ts";
import type { DraftBlock, MarginPlace, PageDraft } from "../page-draft.ts";

/** A block in a margin, in the form in which it is compared with those of other pages. */
export interface MarginText extends MarginPlace {
  page: number;
  draft: DraftBlock;
  text: string;
  /** The text with its numbers taken out, and those numbers. */
  pattern: string;
  numbers: number[];
  /** Distances from its edge of the page to its near and far sides. */
  near: number;
  far: number;
}

const MOST_PER_PAGE = 24;
/** Longer text, such as a disclaimer, says something of its own, however often it repeats. */
const LONGEST_RUNNING_TEXT = 200;
export const DIGITS = "[\\d\\u0660-\\u0669\\u06f0-\\u06f9\\u0966-\\u096f\\u0e50-\\u0e59\\uff10-\\uff19]+";
const NUMBERS = new RegExp(DIGITS, "g");

/** Each script's digits run in order from a code that ends in 0, or in 6 for Devanagari. */
const numberOf = (digits: string): number =>
  [...digits].reduce(
    (sum, digit) => sum * 10 + ((digit.charCodeAt(0) - (/[\u0966-\u096f]/.test(digit) ? 6 : 0)) & 15),
    0,
  );

export const numbersIn = (text: string): number[] => (text.match(NUMBERS) ?? []).map(numberOf);

export function distances(edge: MarginPlace["edge"], box: Box, height: number): [number, number] {
  if (edge === "side") return [box.left, box.right];
  return edge === "top" ? [box.top, box.bottom] : [height - box.bottom, height - box.top];
}

/** From the edges of the page inwards. */
export function marginTexts({ blocks, number: page, height }: PageDraft): MarginText[] {
  const texts: MarginText[] = [];
  for (const draft of blocks) {
    if (!draft.margin) continue;
    const text = blockText(draft.block);
    if (text.length > LONGEST_RUNNING_TEXT) continue;
    const [near, far] = distances(draft.margin.edge, draft.block.box, height);
    const numbers = numbersIn(text);
    const pattern = text.replace(NUMBERS, "#").toLowerCase();
    const { edge, size, artifact, folio, closingNumber } = draft.margin;
    texts.push({ edge, size, artifact, folio, closingNumber, page, draft, text, pattern, numbers, near, far });
  }
  return texts.sort((a, b) => a.near - b.near).slice(0, MOST_PER_PAGE);
}
