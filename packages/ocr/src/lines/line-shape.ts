import { type Box, heightOf, widthOf } from "../geometry.ts";
import { rowOf, WHITE } from "../image/bitmap.ts";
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

/** The length of the edges between light and dark in a row, by how steep they are. */
function edgesIn(row: Uint8Array, above: Uint8Array): number {
  let edges = 0;
  for (let x = 1; x < row.length; x++) {
    const across = row[x]! - row[x - 1]!;
    const down = row[x]! - above[x]!;
    if (across !== 0 || down !== 0) edges += Math.sqrt(across * across + down * down);
  }
  return edges;
}

function inkIn(row: Uint8Array): number {
  let ink = 0;
  for (let x = 0; x < row.length; x++) ink += WHITE - row[x]!;
  return ink;
}

function inkByRow(strip: Strip): { rows: number[]; stroke: number } {
  const rows: number[] = [];
  let edges = 0;
  for (let y = 0; y < strip.height; y++) {
    rows.push(inkIn(rowOf(strip, y)));
    if (y > 0) edges += edgesIn(rowOf(strip, y), rowOf(strip, y - 1));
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
  // A short line needs more ink in a row, but a lone upright stroke can have no more than its fullest.
  const [top, bottom] = rowsWith(Math.min(1, Math.max(INKED_ROW, (0.15 * heightOf(line)) / widthOf(line))));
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
