import type { Engine } from "../engine/engine.ts";
import { type Box, heightOf, widthOf } from "../geometry.ts";
import type { Bitmap } from "../image/bitmap.ts";
import { findSlants } from "../image/slant.ts";
import { type Findings, type FoundLine, findLines, isLong } from "../lines/find-lines.ts";
import { type LineShape, shapeOf } from "../lines/line-shape.ts";
import { type Choice, chooseLanguage, PLAUSIBLE } from "../read/choose-language.ts";
import type { LineRequest } from "../read/read-line.ts";
import { LATIN_LANGUAGE } from "../read/scripts.ts";

/** In the heights of its body. A line of this length is as good a sample as any. */
const AMPLE_SAMPLE = 14;
/** A lone figure reads as well upside down or in Thai, so fewer lines than this prove neither. */
const SURE_OF_SHORT_LINES = 0.85;

/** A page whose lines are found but not read. */
export interface PageShape {
  width: number;
  height: number;
  angle: number;
  lines: LineShape[];
  marks: Box[];
  rules: Box[];
}

/** Plain data, so that the requests can be shared among processes. There is one for each line of `shape`. */
export interface PagePlan {
  shape: PageShape;
  requests: LineRequest[];
}

/** Long lines on a plain ground, in an order that takes them from all over the page. */
function samplesOf(lines: FoundLine[]): Bitmap[] {
  const worth = (line: FoundLine): number =>
    Math.min(AMPLE_SAMPLE, widthOf(line) / heightOf(line.body), line.blobs.length) * (1 - line.clutter) ** 2;
  const best = lines.reduce((most, line) => Math.max(most, worth(line)), 0);
  const scattered = (index: number): number => (0.5 + index * 0.618) % 1;
  const good = lines.filter((line) => worth(line) >= 0.6 * best);
  return good
    .map((line, index) => ({ line, place: scattered(index) }))
    .sort((a, b) => a.place - b.place)
    .map(({ line }) => line.strip);
}

interface Attempt {
  angle: number;
  findings: Findings;
  choice: Choice;
  convinces: boolean;
}

function attempt(engine: Engine, image: Bitmap, angle: number): Attempt {
  const findings = findLines(image, angle);
  const choice = chooseLanguage(engine, samplesOf(findings.lines));
  const convinces = choice.confidence >= (findings.lines.some(isLong) ? PLAUSIBLE : SURE_OF_SHORT_LINES);
  return { angle, findings, choice, convinces };
}

/** Finds how the page is turned, its language, and its lines and rules. */
export function planPage(engine: Engine, image: Bitmap): PagePlan {
  const [likelier, other] = findSlants(image);
  const attempts = [attempt(engine, image, likelier)];
  const isSettled = ({ convinces, findings }: Attempt): boolean => convinces && findings.lines.some(isLong);
  if (!isSettled(attempts[0]!)) attempts.push(attempt(engine, image, other));
  // With nothing to go by, the page is taken to stand upright.
  const upright = attempts.reduce((a, b) => (Math.abs(b.angle) < Math.abs(a.angle) ? b : a));
  const chosen = attempts.find(isSettled) ?? upright;
  const isFlipped = isSettled(chosen) && chosen.choice.upsideDown;
  const angle = chosen.angle + (isFlipped ? 180 : 0);
  const { width, height, lines, marks, rules } = isFlipped ? findLines(image, angle) : chosen.findings;
  const language = chosen.convinces ? chosen.choice.language : LATIN_LANGUAGE;
  return {
    shape: { width, height, angle, lines: lines.map(shapeOf), marks, rules },
    requests: lines.map((line) => ({ picture: line.strip, language, mayDiffer: mayDiffer(line) })),
  };
}

const mayDiffer = (line: FoundLine): boolean =>
  line.clutter < 0.1 && line.blobs.length >= 3 && widthOf(line) >= 1.8 * heightOf(line);
