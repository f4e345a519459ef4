import { isHangul, lastCode } from "../text/scripts.ts";
import { changeRun, type Run } from "./run.ts";

// In ems.
const LEAST_SPACING = 0.08;
const NARROWEST_SPACE = 0.15;
const SAME_GAP = 0.05;

/** The gap that justification has added after each syllable, or 0. It shows in that real spaces are over twice as wide. */
function syllableSpacing(runs: Run[]): number {
  let bare = Infinity;
  let drawn = Infinity;
  for (let index = 1; index < runs.length; index++) {
    const before = runs[index - 1]!;
    const run = runs[index]!;
    if (!isHangul(lastCode(before.text)) || !isHangul(run.text.charCodeAt(0))) continue;
    if (before.spaceAfter || run.spaceBefore) drawn = Math.min(drawn, run.left - before.right);
    else bare = Math.min(bare, run.left - before.right);
  }
  const { size } = runs[0]!;
  return bare > LEAST_SPACING * size && drawn < Infinity && drawn > 2 * bare + NARROWEST_SPACE * size ? bare : 0;
}

/** Justified Korean drifts apart inside its words, which only the whole line can tell from the gaps between them. */
export function closeUpSyllables(runs: Run[]): Run[] {
  const spacing = syllableSpacing(runs);
  if (spacing === 0) return runs;
  return runs.map((run) => {
    const widthOf = (space: number): number => run.spaces[2 * space + 1]! - run.spaces[2 * space]!;
    const isSpacing = (space: number): boolean => Math.abs(widthOf(space) - spacing) < SAME_GAP * run.size;
    const text = run.text.split(" ").reduce((joined, word, index) => joined + (isSpacing(index - 1) ? "" : " ") + word);
    return changeRun(run, { text, right: run.right + spacing });
  });
}
