import { type Box, boundsOf, centreOf, heightOf, levelOf, unite, widthOf } from "../../geometry.ts";
import { boxOfRun, type Run } from "../runs/run.ts";
import { extentOf, isWithin } from "./boxes.ts";

// In ems of the label.
/** How far from its label a tick or a grid line starts, and how far off the label's middle it may be. */
const TICK_REACH = 1.3;
const OFF_MIDDLE = 0.22;
const LONGEST_TICK = 1;
/** In points. */
const TOUCH = 1.5;
const SAME_PLACE = 4;
const LONGEST_LABEL = 20;
const LEAST_TICKS = 3;
const MOST_AXES = 30;
/** More rules than this at one level are a pattern. */
const MOST_AT_LEVEL = 40;

const NONE: Box[] = [];

interface Tick {
  label: Box;
  rule: Box;
}

const SIDES = [
  {
    middle: levelOf,
    isAlong: (rule: Box) => widthOf(rule) > heightOf(rule),
    start: (rule: Box) => rule.left,
    gap: (label: Box, rule: Box) => rule.left - label.right,
  },
  {
    middle: centreOf,
    isAlong: (rule: Box) => widthOf(rule) < heightOf(rule),
    start: (rule: Box) => rule.bottom,
    gap: (label: Box, rule: Box) => label.top - rule.bottom,
  },
];

/** A label of a chart's axis has a tick or a grid line that points at its middle. A table's rules pass between labels. */
function ticksOn({ middle, isAlong, gap }: (typeof SIDES)[number], runs: Run[], rules: Box[]): Tick[] {
  const byLevel = new Map<number, Box[]>();
  for (const rule of rules) {
    if (!isAlong(rule)) continue;
    const level = Math.floor(middle(rule) / SAME_PLACE);
    const own = byLevel.get(level);
    if (!own) byLevel.set(level, [rule]);
    else if (own.length < MOST_AT_LEVEL) own.push(rule);
  }
  const ticks: Tick[] = [];
  if (byLevel.size < LEAST_TICKS) return ticks;
  for (const run of runs) {
    if (run.text.length > LONGEST_LABEL) continue;
    const label = boxOfRun(run);
    const [at, off] = [middle(label), OFF_MIDDLE * run.size];
    for (
      let level = Math.floor((at - off) / SAME_PLACE);
      level * SAME_PLACE <= at + off && off < 4 * SAME_PLACE;
      level++
    ) {
      for (const rule of byLevel.get(level) ?? NONE) {
        if (Math.abs(middle(rule) - at) > off || gap(label, rule) < 0 || gap(label, rule) > TICK_REACH * run.size)
          continue;
        if (extentOf(rule) < LONGEST_TICK * run.size || /^[^\p{L}]*\d[^\p{L}]*[kKMB]?$/u.test(run.text))
          ticks.push({ label, rule });
      }
    }
  }
  return ticks;
}

function isEvenlySpaced(places: number[]): boolean {
  const sorted = [...new Set(places.map(Math.round))].sort((a, b) => a - b);
  const steps = sorted.slice(1).map((place, index) => place - sorted[index]!);
  return steps.some((step, index) => step > SAME_PLACE && Math.abs(step - (steps[index + 1] ?? 0)) <= TOUCH);
}

/** The plots that show by their axes, whatever is plotted in them. */
export function findAxes(runs: Run[], rules: Box[]): Box[] {
  if (rules.length < LEAST_TICKS) return [];
  const axes = SIDES.flatMap((side) =>
    [...Map.groupBy(ticksOn(side, runs, rules), ({ rule }) => Math.round(side.start(rule) / TOUCH)).values()].filter(
      (ticks) => isEvenlySpaced(ticks.map(({ rule }) => side.middle(rule))),
    ),
  );
  return axes.slice(0, MOST_AXES).flatMap((ticks) => {
    const touching = (boxes: Box[]): Box[] => {
      const bounds = boundsOf(boxes);
      return rules.filter((rule) => isWithin(bounds, rule, TOUCH));
    };
    // Plots one over another share the place of their axes, so each starts from a tick of its own.
    const plots: Box[] = [];
    for (const { label, rule } of ticks.slice(0, MOST_AXES)) {
      const known = plots.findIndex((plot) => isWithin(plot, rule, TOUCH));
      if (known >= 0) plots[known] = unite(plots[known]!, label);
      else plots.push(boundsOf([label, ...touching(touching([rule]))]));
    }
    // Grid lines with no axis between them touch nothing.
    const areLoose =
      plots.length >= ticks.length && ticks.every(({ label, rule }) => extentOf(rule) > 2 * extentOf(label));
    return areLoose ? [boundsOf(plots)] : plots;
  });
}
