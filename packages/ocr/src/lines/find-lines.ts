import { areaOf, type Box, heightOf, indexBoxes, sharedArea, widthOf } from "../geometry.ts";
import { type Bitmap, inverted, turned } from "../image/bitmap.ts";
import { type Blob, measureLevels, trace } from "../image/blobs.ts";
import { blocksOf, findInk, hasDarkGround } from "../image/ink.ts";
import type { Extremes } from "../image/morphology.ts";
import { isSlanted, outlinesOf } from "../image/outlines.ts";
import { takeRules } from "../image/rules.ts";
import { weightedQuantile } from "../statistics.ts";
import { bandEdges } from "./bands.ts";
import { type Contrast, contrastOf, depthOfRule } from "./contrast.ts";
import { DRAWING_HEIGHT, groupLines, isRowOfLetters, type Line, LOWEST_LETTER, TINY_PRINT } from "./group-lines.ts";
import { withoutLeaders } from "./leaders.ts";
import { lettersInShadow } from "./shadows.ts";
import { cutStrip, fillOf, type Strip } from "./strips.ts";

/** In pixels. */
const TALLEST_LETTER = 260;
const USUAL_LETTER = { least: 10, most: 24 };
const SMALLEST_SPECK = 2;
/** Ink is at least this many levels darker than its surroundings. */
const LEAST_DEPTH = 14;
const PLAIN_DEPTH = 50;
const LIKE_DEPTH = 0.6;
const FRAME_FILL = { word: 0.5, number: 0.65 };
/** Letters fill less of their boxes than a bar or a button does, and more than a frame or a curve. */
const FILL = { least: 0.1, most: 0.8 };
/** A drawn line is longer than so many letters are high, and fills less of its box than this. */
const STROKE = { letters: 3, fill: 0.3 };
/** Beyond this, what looks like a line is part of a photograph. A long row of letters may stand on one. */
const MAX_CLUTTER = { short: 0.12, long: 0.4 };

export interface FoundLine extends Line, Contrast {
  strip: Strip;
  /** It is lighter than its ground. */
  isLight: boolean;
}

export interface Findings {
  /** Once it is turned. */
  picture: Bitmap;
  lines: FoundLine[];
  /** Dashes and bullets that stand alone, which the engine cannot read. */
  marks: Blob[];
  rules: Box[];
  /** Thin, dark ink that slants and is larger than the usual letters. */
  curves: Box[];
  /** About how many letters a black shadow hides. */
  hidden: number;
}

type OneWayFindings = Pick<Findings, "lines" | "marks" | "rules" | "curves">;

function usualLetter(blobs: Blob[]): number {
  const letters = blobs.filter((blob) => heightOf(blob) >= LOWEST_LETTER);
  const height = weightedQuantile(letters, 0.5, heightOf, () => 1);
  return Math.min(USUAL_LETTER.most, Math.max(USUAL_LETTER.least, height));
}

function mayBeText(blob: Blob, letter: number): boolean {
  const [width, height, fill] = [widthOf(blob), heightOf(blob), blob.ink / areaOf(blob)];
  if (blob.ink < SMALLEST_SPECK || height > TALLEST_LETTER) return false;
  if (Math.max(width, height) <= 3 * letter) return true;
  return fill >= FILL.least && !(fill > FILL.most && width > 2 * height && height > letter);
}

const isStroke = (blob: Blob, letter: number): boolean =>
  Math.max(widthOf(blob), heightOf(blob)) > STROKE.letters * letter && blob.ink < STROKE.fill * areaOf(blob);

export const isLong = (line: Line): boolean => line.blobs.length >= 4 && widthOf(line) >= 3 * heightOf(line.body);

const isOnPaper = (line: FoundLine): boolean => line.clutter < MAX_CLUTTER.short;

function isMark(line: Line): boolean {
  if (heightOf(line.body) < LOWEST_LETTER) return true;
  return fillOf(line) > (line.blobs.length === 1 ? 0.72 : FILL.most) && widthOf(line) > 0.7 * heightOf(line);
}

function findDarkLines(image: Bitmap, blocks: Extremes, isLight: boolean): OneWayFindings {
  const ink = findInk(image, blocks);
  const traced = trace(ink.mask);
  const letter = usualLetter(traced.blobs);
  const taken = takeRules(ink, traced, letter);
  const rules = taken.filter((rule) => depthOfRule(image, rule) >= LEAST_DEPTH);
  const rest = taken.length > 0 ? trace(ink.mask) : traced;
  const blobs = measureLevels(rest, image).filter((blob) => mayBeText(blob, letter));
  const curves = isLight ? [] : outlinesOf(rest, (blob) => isStroke(blob, letter)).filter(isSlanted);
  const findings: OneWayFindings = { lines: [], marks: [], rules, curves };
  for (const line of groupLines(withoutLeaders(blobs, letter), rules)) {
    if (widthOf(line) < LOWEST_LETTER / 2 && heightOf(line) < LOWEST_LETTER) continue;
    const contrast = contrastOf(ink.image, line);
    if (contrast.depth < LEAST_DEPTH || contrast.clutter > MAX_CLUTTER[isLong(line) ? "long" : "short"]) continue;
    if (!isMark(line)) findings.lines.push({ ...line, ...contrast, isLight, strip: cutStrip(ink, line) });
    else if (line.blobs.length === 1) findings.marks.push(line.blobs[0]!);
  }
  return findings;
}

/** A badge, a button or the end of a band, with a word on it. */
function isFrame(outer: FoundLine, inner: FoundLine): boolean {
  const fill = inner.blobs.length > 3 ? FRAME_FILL.word : FRAME_FILL.number;
  const holds = (blob: Blob): boolean =>
    sharedArea(blob, inner) > areaOf(inner) / 2 &&
    heightOf(blob) > 1.3 * heightOf(inner) &&
    blob.ink > fill * areaOf(blob);
  return inner.blobs.length > 1 && widthOf(inner) > heightOf(inner) && outer.blobs.some(holds);
}

/** The holes in dark letters look like light letters, and the other way round, but they lie inside the true line. */
function withoutHoles(lines: FoundLine[], rivals: FoundLine[]): FoundLine[] {
  const near = indexBoxes(rivals);
  const beats = (rival: FoundLine, line: FoundLine): boolean => {
    if (sharedArea(rival, line) < areaOf(line) / 2 || isFrame(rival, line)) return false;
    // Words on a drawing. Holes that small would stand too far apart to make a line.
    const share = heightOf(line.body) / heightOf(rival.body);
    const mayBeDrawing = heightOf(rival.body) >= DRAWING_HEIGHT;
    if (mayBeDrawing && line.blobs.length > 2 && share < (isRowOfLetters(line) ? 2 : 1) * TINY_PRINT) return false;
    if (Math.min(rival.depth, line.depth) < LIKE_DEPTH * Math.max(rival.depth, line.depth))
      return rival.depth > line.depth;
    return areaOf(rival) > areaOf(line);
  };
  // A row of holes has the strokes of its letters above and below it, and no plain ground.
  const isPlain = (line: FoundLine): boolean => line.blobs.length > 2 && isOnPaper(line) && line.depth >= PLAIN_DEPTH;
  return lines.filter((line) => isPlain(line) || !near(line).some((rival) => beats(rival, line)));
}

/** Finds the lines of a picture once it is turned anticlockwise by `degrees`: dark on light, and light on dark. */
export function findLines(image: Bitmap, degrees: number): Findings {
  const straight = turned(image, degrees);
  const blocks = blocksOf(straight);
  const dark = findDarkLines(straight, blocks, false);
  const light = hasDarkGround(blocks)
    ? findDarkLines(inverted(straight), { light: inverted(blocks.dark), dark: inverted(blocks.light) }, true)
    : { lines: [], marks: [], rules: [] };
  const [darkLines, lightLines] = [withoutHoles(dark.lines, light.lines), withoutHoles(light.lines, dark.lines)];
  const lines = [...darkLines, ...lightLines];
  const near = indexBoxes(lines);
  return {
    picture: straight,
    curves: dark.curves,
    lines: lines.sort((a, b) => a.top - b.top || a.left - b.left),
    marks: [...dark.marks, ...light.marks].filter((mark) => near(mark).length === 0),
    rules: [...dark.rules, ...light.rules, ...bandEdges(straight, lightLines.filter(isOnPaper))],
    hidden: lettersInShadow(
      straight,
      darkLines.filter((line) => isLong(line) && isOnPaper(line)),
      lightLines,
    ),
  };
}
