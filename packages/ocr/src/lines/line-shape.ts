import { type Box, heightOf, widthOf } from "../geometry.ts";
import { WHITE } from "../image/bitmap.ts";
import { accentsIn } from "./accents.ts";
import { type FoundLine, isLong } from "./find-lines.ts";
import type { Strip } from "./strips.ts";

/** Shares of the ink of a line's fullest row. Rows of the body have the first, and rows with any letter the second. */
const BODY_ROW = 0.42;
const INKED_ROW = 0.025;
/** A full stop's sides, at least in strokes and at most in the height of the body, and how far off the baseline. */
const STOP = { least: 0.7, most: 0.4, offBaseline: 0.15 };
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
  /** Where dots stand on its baseline. */
  stops: number[];
  /** How many of its letters have a dot or an accent above them. */
  accents: number;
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

function stopsIn({ blobs, body }: FoundLine, stroke: number): number[] {
  const height = heightOf(body);
  const isStop = (dot: Box): boolean =>
    [widthOf(dot), heightOf(dot)].every((side) => side >= STOP.least * stroke && side <= STOP.most * height) &&
    Math.abs(dot.bottom - body.bottom) <= STOP.offBaseline * height;
  const followsLetter = (dot: Box): boolean =>
    blobs.some((letter) => letter !== dot && dot.left >= letter.right - 1 && dot.left <= letter.right + height / 2);
  return blobs.filter((blob) => isStop(blob) && followsLetter(blob)).map(({ left, right }) => (left + right) / 2);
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
    stops: stopsIn(line, stroke * strip.scale),
    accents: accentsIn(line.blobs, bodyTop, baseline, stroke * strip.scale),
  };
}
