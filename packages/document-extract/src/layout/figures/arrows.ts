import { type Box, centreOf, heightOf, levelOf, thicknessOf, widthOf } from "../../geometry.ts";
import { extentOf, isWithin } from "./boxes.ts";
import { clusterBoxes } from "./clusters.ts";
import type { Marks } from "./marks.ts";

/** In ems. */
const ARROWHEAD = { thinnest: 0.125, longest: 1.3 };
/** In points. */
const TOUCH = 1;
const LEAST_ARROWS = 2;
const MOST_COMPARISONS = 200_000;

/** An arrowhead sits on the end of its shaft. A rounded corner also ends a rule, but off its own middle. */
function isArrowhead(head: Box, shaft: Box): boolean {
  if (!isWithin(head, shaft, TOUCH) || extentOf(shaft) < extentOf(head)) return false;
  const [middle, across, start, end] =
    widthOf(shaft) > heightOf(shaft)
      ? ([levelOf, heightOf, "left", "right"] as const)
      : ([centreOf, widthOf, "top", "bottom"] as const);
  if (across(shaft) > across(head) / 2 || Math.abs(middle(shaft) - middle(head)) > across(head) / 6) return false;
  return shaft[start] >= head[start] - TOUCH || shaft[end] <= head[end] + TOUCH;
}

/** Boxes that are joined by arrows. */
export function findFlowCharts({ shapes, plain }: Marks, em: number): Box[] {
  const small = shapes.filter(
    (shape) => extentOf(shape) < ARROWHEAD.longest * em && thicknessOf(shape) > ARROWHEAD.thinnest * em,
  );
  if (small.length < LEAST_ARROWS || small.length * plain.length > MOST_COMPARISONS) return [];
  const heads = new Set<Box>(small.filter((head) => plain.some((shaft) => isArrowhead(head, shaft))));
  if (heads.size < LEAST_ARROWS) return [];
  return clusterBoxes([...plain, ...shapes], em / 2).filter(
    ({ items }) => items.filter((item) => heads.has(item)).length >= LEAST_ARROWS,
  );
}
