import { type Box, heightOf, widthOf } from "../geometry.ts";
import { WHITE } from "../image/bitmap.ts";
import { type FoundLine, isLong } from "./find-lines.ts";
import type { Strip } from "./strips.ts";

/** Shares of the ink of a line's fullest row. Rows of the body have the first, and rows with any letter the second. */
const BODY_ROW = 0.42;
const INKED_ROW = 0.025;
/** The most clutter that paper has. */
export const PLAIN_GROUND = 0.08;

/** What is known of a line before it is read. */
export interface LineShape extends Box {
  /** The rows between which most of its ink lies. */
  bodyTop: number;
  baseline: number;
  /** The mean breadth of its strokes. */
  stroke: number;
  /** How a column of its picture maps to the page. */
  origin: number;
  scale: number;
  /** It stands on paper, and not on a photograph. */
  onPlainGround: boolean;
  /** It is a row of several letters. */
  isLong: boolean;
  /** Its last blob is a dot on the baseline. */
  endsInStop: boolean;
}

function inkByRow({ data, width, height }: Strip): { rows: number[]; stroke: number } {
  const rows: number[] = [];
  let edges = 0;
  for (let y = 0, at = 0; y < height; y++) {
    let ink = 0;
    for (let x = 0; x < width; x++, at++) {
      const level = data[at]!;
      ink += WHITE - level;
      if (x > 0 && y > 0) edges += Math.sqrt((level - data[at - 1]!) ** 2 + (level - data[at - width]!) ** 2);
    }
    rows.push(ink);
  }
  // A stroke has two edges.
  return { rows, stroke: (2 * rows.reduce((a, b) => a + b, 0)) / Math.max(1, edges) };
}

function endsInStop({ blobs, body }: FoundLine, stroke: number): boolean {
  const [dot, letter] = blobs.toSorted((a, b) => b.right - a.right);
  if (!dot || !letter) return false;
  const height = heightOf(body);
  const isDot = [widthOf(dot), heightOf(dot)].every((side) => side >= 0.7 * stroke && side <= 0.4 * height);
  const gap = dot.left - letter.right;
  return isDot && gap >= -1 && gap <= 0.5 * height && Math.abs(dot.bottom - body.bottom) <= 0.15 * height;
}

export function shapeOf(line: FoundLine): LineShape {
  const { strip } = line;
  const { rows, stroke } = inkByRow(strip);
  const fullest = Math.max(...rows);
  /** Where the ink passes `share` of the fullest row, between two rows, from above and from below. */
  const rowsWith = (share: number): [number, number] => {
    const level = share * fullest;
    const [first, last] = [rows.findIndex((ink) => ink >= level), rows.findLastIndex((ink) => ink >= level)];
    const beyond = (row: number, next: number): number => (rows[row]! - level) / (rows[row]! - (rows[next] ?? 0) || 1);
    const onPage = (row: number): number => strip.top + (row + 0.5) * strip.scale;
    return [onPage(first - beyond(first, first - 1)), onPage(last + beyond(last, last + 1))];
  };
  const [bodyTop, baseline] = rowsWith(BODY_ROW);
  const [top, bottom] = rowsWith(Math.max(INKED_ROW, (0.15 * heightOf(line)) / widthOf(line)));
  return {
    left: line.left,
    right: line.right,
    top: Math.min(top, bodyTop),
    bottom: Math.max(bottom, baseline),
    bodyTop,
    baseline,
    stroke: stroke * strip.scale,
    origin: strip.left,
    scale: strip.scale,
    onPlainGround: line.clutter <= PLAIN_GROUND,
    isLong: isLong(line),
    endsInStop: endsInStop(line, stroke * strip.scale),
  };
}
