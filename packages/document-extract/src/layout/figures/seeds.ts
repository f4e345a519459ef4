import { areaOf, type Box, boundsOf, centreOf, gapX, gapY, heightOf, thicknessOf, widthOf } from "../../geometry.ts";
import type { DrawnShape } from "../../read/page-content.ts";
import { groupLines } from "../runs/group-lines.ts";
import { findFlowCharts } from "./arrows.ts";
import { encloses, extentOf, holdsMiddle, isWithin, shareIn } from "./boxes.ts";
import { type Cluster, clusterBoxes } from "./clusters.ts";
import { isWholePage, type Marks } from "./marks.ts";
import type { Scene } from "./scene.ts";
import { isNumber, isTyped, liesUnderRows, type Phrase } from "./wording.ts";

/** Ink that only a figure has. */
export interface Seed {
  box: Box;
  /** A chart or a diagram takes in the rules and labels around it. Those around a picture or an emblem are the page's. */
  grows: boolean;
}

// In ems.
/** Anything thinner or smaller is a bullet, an icon or an ornament. */
const LEAST_SIDE = 1.8;
const LEAST_AREA = 9;
const LEAST_DRAWING_SIDE = 2.5;
const SHAPE_GAP = 1.5;
/** A shape up to this size may be a tick, a bullet, a letter or an arrowhead. */
const SMALL_SHAPE = 2.2;
/** Up to these sizes a picture beside words is an icon in their line, and a drawing is an emblem. */
const LARGEST_ICON = 3.6;
const LARGEST_EMBLEM = 7;
const SHORTEST_CURVE = 8;

/** So many small shapes close together are a drawing, unless they are the bullets or ticks of the text among them. */
const MANY_SHAPES = 12;
const LEAST_STROKES = 3;
/** Text over this share of some shapes is what they are drawn for, as brackets, root signs and badges are. */
const TEXT_COVER = { large: 0.3, small: 0.1 };
/** A page with more is a pattern or a mosaic, and only its largest count. */
const MOST_SEEDS = 100;

export const isFigureSized = (box: Box, em: number): boolean =>
  thicknessOf(box) >= LEAST_SIDE * em && areaOf(box) >= LEAST_AREA * em * em;

/** False for a page whose shapes are only a few bullets or rounded boxes. */
export function mayHoldDrawing(drawings: DrawnShape[], em: number): boolean {
  const shapes = drawings.filter(({ outline }) => outline !== "box");
  return shapes.length > 1 || shapes.some((shape) => extentOf(shape) > SMALL_SHAPE * em);
}

/** One small drawing, or a column of them beside a list. */
const isEmblem = (box: Box, em: number): boolean => widthOf(box) < LARGEST_EMBLEM * em;

/** The line of a chart may be nearly level, but has its values along it. */
const isPlottedLine = (box: Box, phrases: Phrase[], em: number): boolean =>
  widthOf(box) > SHORTEST_CURVE * em &&
  heightOf(box) > em / 2 &&
  phrases.filter((phrase) => isNumber(phrase) && isWithin(phrase, box, em)).length >= LEAST_STROKES;

/** A stamp, a signature or a watermark on a scanned table comes in many pieces, between rows that are not quite level. */
function isOnScannedRows(cluster: Box, phrases: Phrase[]): boolean {
  const cells = phrases.filter((phrase) => !isTyped(phrase) && phrase.passage.role !== "prose");
  const level = groupLines(cells).flatMap(({ items, main }) =>
    items.map((cell) => ({ ...cell, baseline: main.baseline })),
  );
  return liesUnderRows(cluster, level);
}

function isDrawing(cluster: Cluster<DrawnShape>, phrases: Phrase[], em: number): boolean {
  const { items } = cluster;
  const strokes = items.filter((shape) => extentOf(shape) > SMALL_SHAPE * em && thicknessOf(shape) > em / 10);
  const isCurved = strokes.some((shape) => shape.outline !== "line" && thicknessOf(shape) > em / 2);
  // One or two strokes part a table's corner cell, or cross something out.
  const isLarge = isCurved || strokes.length >= LEAST_STROKES;
  if (!isLarge && items.length < MANY_SHAPES) return false;
  const inside = phrases.filter((phrase) => shareIn(phrase, cluster) > 0);
  const cover = inside.reduce((sum, phrase) => sum + areaOf(phrase) * shareIn(phrase, cluster), 0) / areaOf(cluster);
  const isThick = thicknessOf(cluster) >= LEAST_DRAWING_SIDE * em && isFigureSized(cluster, em);
  // A number or a letter in a circle marks a step.
  const isBadge = (shape: Box): boolean =>
    inside.some((phrase) => encloses(shape, phrase) && Math.abs(centreOf(shape) - centreOf(phrase)) < em / 2);
  if (isEmblem(cluster, em) && items.every(isBadge)) return false;
  if (!isLarge) return isThick && items.length > 2 * inside.length && cover < TEXT_COVER.small;
  const isWatermark = items.length < inside.length && liesUnderRows(cluster, phrases);
  if (cover > TEXT_COVER.large || isWatermark || isOnScannedRows(cluster, phrases)) return false;
  return isThick || (cover === 0 && isFigureSized(cluster, em)) || isPlottedLine(cluster, phrases, em);
}

/** Whether it is no more than an icon among the words of a line. */
const isInLine = (box: Box, phrases: Phrase[], em: number): boolean =>
  heightOf(box) < LARGEST_ICON * em &&
  widthOf(box) < 2 * LARGEST_ICON * em &&
  phrases.some(
    (phrase) => gapX(phrase, box) < em && Math.abs(phrase.baseline - box.bottom) < em && !holdsMiddle(box, phrase),
  );

/** The grid of a chart runs through its curves. That of a table runs between what is in its cells. */
function isInCells(cluster: Cluster<DrawnShape>, rules: Box[], em: number): boolean {
  const level = rules.filter((rule) => gapX(rule, cluster) < -widthOf(cluster) / 2);
  const near = level.filter((rule) => gapY(rule, cluster) < em).slice(0, MOST_SEEDS);
  const crosses = (rule: Box): boolean =>
    cluster.items.some((shape) => rule.top > shape.top + 1 && rule.bottom < shape.bottom - 1);
  const rowsOf = (some: Box[]): number => new Set(some.map(({ top }) => Math.round(top))).size;
  return rowsOf(level) > 2 && rowsOf(near) > 1 && !near.some(crosses);
}

export function findSeeds(
  marks: Marks,
  { sheet, em, phrases, bars, ruled, graphics: { rules }, described }: Scene,
): Seed[] {
  const largest = <Item extends Box>(boxes: Item[]): Item[] =>
    boxes.sort((a, b) => areaOf(b) - areaOf(a)).slice(0, MOST_SEEDS);
  const drawings = largest(
    clusterBoxes(marks.shapes, SHAPE_GAP * em).filter((cluster) => extentOf(cluster) > SMALL_SHAPE * em),
  ).filter((cluster) => isDrawing(cluster, phrases, em) && !isInLine(cluster, phrases, em));
  const charts = [
    ...bars.map(({ boxes }) => boundsOf(boxes)),
    ...[...ruled, ...findFlowCharts(marks, em)].filter((box) => isFigureSized(box, em)),
  ];
  const holdsProse = (box: Box): boolean =>
    phrases.some((line) => line.passage.role === "prose" && holdsMiddle(box, line));
  const typed = phrases.filter(isTyped);
  const isWatermark = (box: Box): boolean => marks.pictures.includes(box) && liesUnderRows(box, typed);
  const pictures = largest([
    ...marks.pictures.filter((picture) => isFigureSized(picture, em)),
    ...described.filter((box) => !isWholePage(box, sheet) && !holdsProse(box)),
  ]).filter((box) => !isInLine(box, phrases, em) && !isWatermark(box));
  const seed = ({ left, top, right, bottom }: Box, grows: boolean): Seed => ({
    box: { left, top, right, bottom },
    grows,
  });
  return [
    ...largest(charts).map((box) => seed(box, true)),
    ...drawings.map((box) => seed(box, !isEmblem(box, em) && !isInCells(box, rules, em))),
    ...pictures.map((box) => seed(box, false)),
  ];
}
