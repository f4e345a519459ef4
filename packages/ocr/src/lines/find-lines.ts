import { areaOf, type Box, grown, heightOf, indexBoxes, sharedArea, widthOf } from "../geometry.ts";
import { type Bitmap, inverted, turned } from "../image/bitmap.ts";
import { type Blob, findBlobs } from "../image/blobs.ts";
import { findInk } from "../image/ink.ts";
import { takeRules } from "../image/rules.ts";
import { weightedQuantile } from "../statistics.ts";
import { type Contrast, contrastOf } from "./contrast.ts";
import { groupLines, type Line, LOWEST_LETTER } from "./group-lines.ts";
import { withoutLeaders } from "./leaders.ts";
import { cutStrip, fillOf, type Strip } from "./strips.ts";

/** In pixels. */
const TALLEST_LETTER = 260;
const USUAL_LETTER = { least: 10, most: 24 };
const SMALLEST_SPECK = 3;
/** Ink is at least this many levels darker than its surroundings. The gaps between light letters are not. */
const LEAST_DEPTH = 14;
/** Letters fill less of their boxes than a bar or a button does, and more than a frame or a curve. */
const FILL = { least: 0.1, most: 0.8 };
/** Beyond this, what looks like a line is part of a photograph. A long row of letters may stand on one. */
const MAX_CLUTTER = { short: 0.12, long: 0.4 };

export interface FoundLine extends Line, Contrast {
  strip: Strip;
}

export interface Findings {
  width: number;
  height: number;
  lines: FoundLine[];
  /** Dashes and bullets that stand alone, which the engine cannot read. */
  marks: Blob[];
  rules: Box[];
}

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

export const isLong = (line: Line): boolean => line.blobs.length >= 4 && widthOf(line) >= 3 * heightOf(line.body);

function isMark(line: Line): boolean {
  if (heightOf(line.body) < LOWEST_LETTER) return true;
  return fillOf(line) > (line.blobs.length === 1 ? 0.72 : FILL.most) && widthOf(line) > 0.7 * heightOf(line);
}

function findDarkLines(image: Bitmap): Findings {
  const ink = findInk(image);
  const letter = usualLetter(findBlobs(ink.mask));
  const rules = takeRules(ink, letter).filter((rule) => standsOut(image, rule));
  const blobs = findBlobs(ink.mask).filter((blob) => mayBeText(blob, letter));
  const findings: Findings = { width: image.width, height: image.height, lines: [], marks: [], rules };
  for (const line of groupLines(withoutLeaders(blobs, letter), rules)) {
    if (widthOf(line) < LOWEST_LETTER / 2 && heightOf(line) < LOWEST_LETTER) continue;
    const contrast = contrastOf(image, line, line.body);
    if (contrast.depth < LEAST_DEPTH || contrast.clutter > MAX_CLUTTER[isLong(line) ? "long" : "short"]) continue;
    if (!isMark(line)) findings.lines.push({ ...line, ...contrast, strip: cutStrip(ink.even, line) });
    else if (line.blobs.length === 1) findings.marks.push(line.blobs[0]!);
  }
  return findings;
}

function standsOut({ data, width }: Bitmap, rule: Box): boolean {
  const isLevel = widthOf(rule) > heightOf(rule);
  const aside = (Math.ceil(Math.min(widthOf(rule), heightOf(rule)) / 2) + 3) * (isLevel ? width : 1);
  const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
  const darker = shares.filter((share) => {
    const x = Math.floor(rule.left + widthOf(rule) * (isLevel ? share : 0.5));
    const at = Math.floor(rule.top + heightOf(rule) * (isLevel ? 0.5 : share)) * width + x;
    return Math.min(data[at - aside] ?? 0, data[at + aside] ?? 0) > data[at]!;
  });
  return darker.length > shares.length / 2;
}

/** The holes in dark letters look like light ones, and the other way round. They lie inside the true line. */
function outside<T extends Box>(boxes: T[], rivals: FoundLine[]): T[] {
  const near = indexBoxes(rivals);
  const weight = (box: Box): number => areaOf(box) * ("depth" in box ? (box.depth as number) : 0);
  const covers = (rival: FoundLine, box: Box): boolean =>
    sharedArea(grown(rival, 2), box) > areaOf(box) / 2 && weight(rival) > weight(box) && !isFrame(rival, box);
  return boxes.filter((box) => !near(box).some((rival) => covers(rival, box)));
}

/** A badge or a button with a word on it. */
const isFrame = (rival: FoundLine, box: Box): boolean =>
  rival.blobs.length <= 2 && "blobs" in box && isLong(box as Line);

/** Finds the lines of a picture once it is turned anticlockwise by `degrees`: dark on light, and light on dark. */
export function findLines(image: Bitmap, degrees: number): Findings {
  const straight = turned(image, degrees);
  const [dark, light] = [findDarkLines(straight), findDarkLines(inverted(straight))];
  const lines = [...outside(dark.lines, light.lines), ...outside(light.lines, dark.lines)];
  return {
    width: straight.width,
    height: straight.height,
    lines: lines.sort((a, b) => a.top - b.top || a.left - b.left),
    marks: outside([...dark.marks, ...light.marks], lines),
    rules: [...dark.rules, ...light.rules],
  };
}
