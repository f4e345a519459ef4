import type { Box } from "../../geometry.ts";
import { changeRun, type Run, replaceRuns } from "./run.ts";
import { indexRuns } from "./run-index.ts";

export const ICON = "[icon]";

// In ems of the text beside it.
const HEIGHT = { least: 0.6, most: 3.2 };
const WIDEST_GAP = 1;
const OVERLAP = 0.25;
/** How far its foot may be from the baseline. */
const OFF_BASELINE = 0.7;
const LARGEST_POINTS = 48;

/** Marks each small picture or drawing between two words, or "Touch ▶ to start" would close up into "Touch to start". */
export function markInlineIcons(runs: Run[], shapes: Box[]): Run[] {
  const small = shapes.filter(({ left, top, right, bottom }) => Math.max(right - left, bottom - top) < LARGEST_POINTS);
  if (small.length === 0) return runs;
  const find = indexRuns(runs);
  const marked = new Map<number, Run[]>();
  for (const { left, top, right, bottom } of small) {
    const reach = (bottom - top) / HEIGHT.least;
    const level = find({
      left: left - reach,
      right: right + reach,
      top: bottom - reach,
      bottom: bottom + reach,
    }).filter((index) => Math.abs(runs[index]!.baseline - bottom) < OFF_BASELINE * runs[index]!.size);
    const adjoins = (gap: number, { size }: Run): boolean => gap > -OVERLAP * size && gap < WIDEST_GAP * size;
    const before = level.find((index) => adjoins(left - runs[index]!.right, runs[index]!));
    const run = runs[before ?? -1];
    if (!run || !level.some((index) => adjoins(runs[index]!.left - right, run))) continue;
    const overlap = OVERLAP * run.size;
    if (level.some((index) => runs[index]!.right > left + overlap && runs[index]!.left < right - overlap)) continue;
    if (bottom - top < HEIGHT.least * run.size || bottom - top > HEIGHT.most * run.size) continue;
    const icon = {
      text: ICON,
      left,
      right,
      spaces: [],
      spaceBefore: true,
      spaceAfter: false,
      bold: false,
      formula: undefined,
    };
    marked.set(before!, [run, changeRun(run, icon)]);
  }
  return replaceRuns(runs, marked);
}
