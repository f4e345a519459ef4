import { Allowance } from "../../allowance.ts";
import type { Box } from "../../geometry.ts";
import { max, min } from "../../inlined.ts";
import { inDigits, MAX_PAGE_MARKINGS } from "../../limits.ts";
import type { Link } from "../../read/page-content.ts";
import { changeRun, type Run, replaceRuns, splitRun } from "./run.ts";
import { indexRuns, type RunFinder } from "./run-index.ts";

// In ems above the baseline: where a line strikes text out. Lower is an underline, higher a bar or a border.
const STRIKE_LOWEST = 0.18;
const STRIKE_HIGHEST = 0.45;
/** The share of a line that must lie over text. Grid lines and axes run on past their labels. */
const STRIKE_COVER = 0.85;
const LARGEST_STRUCK_TEXT = 24;

/** The parts of a run that are left of a box, in it, and right of it. */
function cutAround(run: Run, box: Box): (Run | undefined)[] {
  const [before, rest] = splitRun(run, box.left);
  return rest ? [before, ...splitRun(rest, box.right)] : [before];
}

/** A link or a highlight may stop at the baseline, or reach into the line above. */
function runsUnder(box: Box, runs: Run[], find: RunFinder): number[] {
  return find({ ...box, bottom: box.bottom + (box.bottom - box.top) / 4 }).filter((index) => {
    const middle = runs[index]!.baseline - 0.3 * runs[index]!.size;
    return middle > box.top && middle < box.bottom;
  });
}

function runsStruckBy(rule: Box, runs: Run[], find: RunFinder): number[] {
  const width = rule.right - rule.left;
  const y = (rule.top + rule.bottom) / 2;
  // A strike-out is at least an em long, which limits the size of the text to look for.
  const reach = STRIKE_HIGHEST * min(LARGEST_STRUCK_TEXT, width);
  const near = find({ left: rule.left, top: y, right: rule.right, bottom: y + reach });
  if (near.length === 0) return near;
  let covered = 0;
  const struck = near.filter((index) => {
    const { baseline, size, left, right } = runs[index]!;
    const height = (baseline - y) / size;
    if (height < STRIKE_LOWEST || height > STRIKE_HIGHEST || width < size) return false;
    covered += min(right, rule.right) - max(left, rule.left) + size / 3;
    return true;
  });
  return covered >= STRIKE_COVER * width ? struck : [];
}

/** Returns a function that gives the text under some boxes, as runs. */
export function runsInBoxes(runs: Run[]): (boxes: Box[]) => Run[] {
  const find = indexRuns(runs);
  return (boxes) =>
    boxes.flatMap((box) => runsUnder(box, runs, find).flatMap((index) => cutAround(runs[index]!, box)[1] ?? []));
}

/** Gives runs their link targets and strike-outs, and adds the links that found text to `placed`. */
export function markRuns(
  runs: Run[],
  { links, strikeouts, rules }: { links: Link[]; strikeouts: Box[]; rules: Box[] },
  placed: Set<string>,
): Run[] {
  if (links.length + strikeouts.length + rules.length === 0) return runs;
  const find = indexRuns(runs);
  const parts = new Map<number, Run[]>();
  const marking = new Allowance(
    MAX_PAGE_MARKINGS,
    `the page's links and strike-outs mark more than ${inDigits(MAX_PAGE_MARKINGS)} pieces of text`,
  );
  const mark = (indexes: number[], box: Box, marks: Pick<Run, "url" | "struck">): void => {
    marking.spend(indexes.length);
    for (const index of indexes) {
      const marked = (parts.get(index) ?? [runs[index]!]).flatMap((part) => {
        const [before, inside, after] = cutAround(part, box);
        if (!inside || (inside.url && marks.url)) return part;
        if (marks.url) placed.add(marks.url);
        return [before, changeRun(inside, marks), after].filter((run) => run !== undefined);
      });
      parts.set(index, marked);
    }
  };
  for (const link of links) mark(runsUnder(link, runs, find), link, { url: link.url });
  for (const box of strikeouts) mark(runsUnder(box, runs, find), box, { struck: true });
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index]!;
    if (rule.right - rule.left <= rule.bottom - rule.top) continue;
    const struck = runsStruckBy(rule, runs, find);
    if (struck.length > 0) mark(struck, rule, { struck: true });
  }
  return replaceRuns(runs, parts);
}
