import { areaOf, type Box, intersect } from "../../../geometry.ts";
import { type Shade, WHITE } from "../../../read/page-content.ts";
import type { Graphics } from "../../regions.ts";
import { MOST, share } from "../../statistics.ts";
import { type Cell, textOf } from "../grid/entries.ts";
import type { Region } from "../parts/region.ts";
import { leftOf } from "../parts/text-lines.ts";

/** In ems. A smaller drawing is an icon or a tick in a cell. */
const MAX_ICON_SIZE = 3;
/** In points. */
const CORNER_REACH = 4;
const FULL_WIDTH = 0.97;
const MIN_SCALE_MARKS = 4;
const MAX_SCALE_LABELS = 2;
const MIN_BARS = 4;

/** Curves and slanted lines among the text: a plot or a diagram. Rounded shapes as wide as the table are its ground. */
function holdsDrawing({ box, lines }: Region, drawings: Box[]): boolean {
  const icon = MAX_ICON_SIZE * lines[0]!.size;
  // The slash that parts a corner cell is no plot.
  const isSlash = ({ left, top }: Box): boolean => left - box.left < CORNER_REACH && top - box.top < CORNER_REACH;
  return drawings.some((drawing) => {
    const width = drawing.right - drawing.left;
    const height = drawing.bottom - drawing.top;
    if (width < icon || height < icon / 2 || width > (box.right - box.left) * FULL_WIDTH) return false;
    return areaOf(intersect(drawing, box)) > areaOf(drawing) / 2 && !isSlash(drawing);
  });
}

/** Numbers that fall in equal steps, as on the axis of a chart. */
function isScale(cells: Cell[]): boolean {
  const numbers: number[] = [];
  for (const [index, cell] of cells.entries()) {
    const number = Number(
      textOf(cell)
        .replace(/[,%$\s]/g, "")
        .replace(/[−–]/, "-"),
    );
    if (!Number.isNaN(number)) numbers.push(number);
    else if (index - numbers.length >= MAX_SCALE_LABELS) return false;
  }
  if (numbers.length < MIN_SCALE_MARKS) return false;
  const steps = numbers.slice(1).map((number, index) => numbers[index]! - number);
  const step = steps[steps.length >> 1]!;
  return share(steps, (other) => Math.abs(other - step) < step / 100) > MOST;
}

/** Bars start from one base and end where their values say. Shaded cells end alike. */
function holdsBars({ box, lines }: Region, shades: Shade[]): boolean {
  if (shades.length < MIN_BARS) return false;
  // Shading that starts where a label does is the ground of that label.
  const labels = new Set(lines.map((line) => Math.round(leftOf(line))));
  const inside = shades.filter(
    (shade) => shade.color !== WHITE && areaOf(intersect(shade, box)) > 0 && !labels.has(Math.round(shade.left)),
  );
  const hasBars = (base: keyof Box, tip: keyof Box): boolean =>
    [...Map.groupBy(inside, (shade) => Math.round(shade[base])).values()].some((bars) => {
      const tips = new Set(bars.map((bar) => Math.round(bar[tip]))).size;
      return tips >= MIN_BARS && tips > MOST * bars.length;
    });
  return hasBars("bottom", "top") || hasBars("left", "right");
}

export const isPlotted = (region: Region, { drawings, shades }: Graphics): boolean =>
  holdsDrawing(region, drawings) || holdsBars(region, shades);

/** A scale, with only another scale or stray labels beside it. */
export const isAxis = ([axis = [], ...others]: Cell[][]): boolean =>
  isScale(axis) && others.every((column) => column.length < MOST * axis.length || isScale(column));
