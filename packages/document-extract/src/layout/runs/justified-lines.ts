import { startsInLowerCase } from "../text/scripts.ts";
import { changeRun, type Run } from "./run.ts";

// In ems.
/** A narrower gap is never taken for a gutter or for the end of a cell. */
const WIDE_GAP = 0.7;
const WIDEST_GAP = 4;
const EQUAL = 0.05;
/** What is left of the gap still shows that the line is loose. */
const SPACE = 0.65;

/** Where no spaces are drawn, it takes more words, or a sentence that goes on below, to tell prose from headings. */
const FEWEST_UNSPACED_WORDS = 5;

/** In ems. Not a number unless `after` goes on along the same line. */
const gapBetween = (before: Run, after: Run | undefined): number =>
  after && Math.abs(after.baseline - before.baseline) < EQUAL * before.size
    ? (after.left - before.right) / before.size
    : Number.NaN;

/** Cells leave equal gaps only if they are equally wide, or each is the widest of its column. */
function areWords(words: Run[], next: Run | undefined): boolean {
  const [first, second] = words as [Run, Run];
  if (words.some(({ spaces, font }) => spaces.length > 0 || font.monospace)) return false;
  if (!words.slice(1).some(({ text }) => startsInLowerCase(text))) return false;
  if (words.every(({ left, right }) => Math.abs(right - left - (first.right - first.left)) < first.size)) return false;
  if (words.slice(1).every((word, index) => word.spaceBefore || words[index]!.spaceAfter)) return true;
  if (!next || next.left >= first.right) return false;
  return startsInLowerCase(next.text)
    ? next.right > first.right + first.size / 2
    : next.right > second.left && words.length >= FEWEST_UNSPACED_WORDS;
}

/** Widens the words of justified lines over their stretched spaces, so that those pass for no gutter and no cell's edge. */
export function closeStretchedSpaces(runs: Run[]): Run[] {
  let closed = runs;
  for (let start = 0; start < runs.length - 2; start++) {
    const gap = gapBetween(runs[start]!, runs[start + 1]);
    if (!(gap >= WIDE_GAP && gap <= WIDEST_GAP)) continue;
    let end = start + 1;
    while (Math.abs(gapBetween(runs[end]!, runs[end + 1]) - gap) < EQUAL) end++;
    if (end > start + 1 && areWords(runs.slice(start, end + 1), runs[end + 1])) {
      if (closed === runs) closed = runs.slice();
      for (let index = start; index < end; index++) {
        closed[index] = changeRun(runs[index]!, { right: runs[index + 1]!.left - SPACE * runs[index]!.size });
      }
    }
    start = end - 1;
  }
  return closed;
}
