import type { Clue } from "./clues.ts";
import { type IndexedText, locate } from "./indexed-text.ts";
import { Role } from "./segments.ts";

export interface Passage {
  score: number;
  /** The places of its first and last tokens. */
  first: number;
  last: number;
}

export const PASSAGE_TOKENS = 30;
/** The running score gathers rounding errors. Without this margin, a later passage could win a tie. */
const ROUNDING = 1e-9;

/** On each page with a match, the short stretch whose different clues weigh the most. */
export function bestPassages(
  text: IndexedText,
  clues: readonly Clue[],
  weights: readonly number[],
): Map<number, Passage> {
  // A hit is one number that holds a place and a clue, so that a native sort orders them.
  const hits = new Float64Array(clues.reduce((count, { places }) => count + places.length, 0));
  let count = 0;
  for (const [clue, { places }] of clues.entries())
    for (const place of places) hits[count++] = place * clues.length + clue;
  hits.sort();
  const placeOf = (hit: number): number => Math.floor(hits[hit]! / clues.length);
  const clueOf = (hit: number): number => hits[hit]! - placeOf(hit) * clues.length;
  const inMargin = (at: number): boolean => text.roles[locate(text.segmentStarts, at)] === Role.margin;

  const inPassage = new Uint32Array(clues.length);
  const best = new Map<number, Passage>();
  let score = 0;
  let page = 0;
  for (let first = 0, last = 0; last < hits.length; last++) {
    const place = placeOf(last);
    while (text.pageStarts[page + 1]! <= place) page++;
    if (inPassage[clueOf(last)]!++ === 0) score += weights[clueOf(last)]!;
    const earliest = Math.max(text.pageStarts[page]!, place - PASSAGE_TOKENS);
    for (; placeOf(first) < earliest || inPassage[clueOf(first)]! > 1; first++)
      if (--inPassage[clueOf(first)]! === 0) score -= weights[clueOf(first)]!;
    if (score <= (best.get(page)?.score ?? -1) + ROUNDING) continue;
    // A running header or footer is the passage only of a page that has no other match.
    if (inMargin(place) && !inMargin(best.get(page)?.first ?? place)) continue;
    best.set(page, { score, first: placeOf(first), last: place + clues[clueOf(last)]!.length - 1 });
  }
  return best;
}
