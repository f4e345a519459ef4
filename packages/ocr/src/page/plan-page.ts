import { findArtwork } from "../artwork/find-artwork.ts";
import type { Engine } from "../engine/engine.ts";
import { heightOf, widthOf } from "../geometry.ts";
import type { Bitmap } from "../image/bitmap.ts";
import { findSlants } from "../image/slant.ts";
import { type Findings, type FoundLine, findLines, isLong } from "../lines/find-lines.ts";
import { type LineShape, PLAIN_GROUND, shapeOf } from "../lines/line-shape.ts";
import { runsDown, stoodUp } from "../lines/vertical-text.ts";
import { type Choice, CONVINCING, chooseLanguage } from "../read/choose-language.ts";
import type { LineRequest } from "../read/read-line.ts";
import { LATIN_LANGUAGE, scriptOf } from "../read/scripts.ts";
import { hasLetters } from "../read/strokes.ts";
import { sum } from "../statistics.ts";
import type { OcrPage } from "../types.ts";

/** In the heights of its body. A line of this length is as good a sample as any. */
const AMPLE_SAMPLE = 14;
/** Below this confidence, no language has been found. */
const PLAUSIBLE = 0.58;
/** Most pages stand upright, so a turn must read this much better. */
const COST_OF_TURNING = 0.1;
const AMPLE_LETTERS = 300;
const ONE_LABEL = 30;

/** A page whose lines are found but not read. */
export interface PageShape
  extends Pick<Findings, "marks" | "rules" | "hidden">,
    Pick<OcrPage, "width" | "height" | "angle" | "artwork" | "diagrams"> {
  lines: LineShape[];
}

/** Plain data, so that the requests can be shared among processes. There is one for each line of `shape`. */
export interface PagePlan {
  shape: PageShape;
  requests: LineRequest[];
}

/** Long lines on a plain ground, in an order that takes them from all over the page. */
function samplesOf(found: FoundLine[]): Bitmap[] {
  const lettered = found.filter((line) => isLong(line) && hasLetters(line.strip));
  const lines = lettered.length > 0 ? lettered : found;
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
  /** The confidence, less what a turn has to earn. */
  score: number;
}

function attempt(engine: Engine, image: Bitmap, angle: number): Attempt {
  const findings = findLines(image, angle);
  const isUpright = Math.abs(angle) < 45;
  // A lone figure reads as well upside down or on its side.
  const mayBeTurned = findings.lines.some(isLong);
  const samples = mayBeTurned || isUpright ? samplesOf(findings.lines) : [];
  const choice = chooseLanguage(engine, samples, mayBeTurned ? [false, true] : [false]);
  const score = choice.confidence - (isUpright && !choice.upsideDown ? 0 : COST_OF_TURNING);
  return { angle, findings, choice, score };
}

const lettersOf = ({ findings }: Attempt): number => sum(findings.lines.filter(isLong), ({ blobs }) => blobs.length);

/** Where text runs both ways, the way with more of it. */
function isBetter(a: Attempt, b: Attempt): boolean {
  const [fewer, more] = [lettersOf(a), lettersOf(b)].sort((x, y) => x - y) as [number, number];
  const goesByAmount = Math.min(a.score, b.score) >= PLAUSIBLE || (fewer < ONE_LABEL && more > AMPLE_LETTERS / 3);
  return goesByAmount ? lettersOf(a) > lettersOf(b) : a.score > b.score;
}

/** Ink that runs down the page, but reads as upright Chinese, is vertical text. */
function asVertical(engine: Engine, [sideways, upright]: Attempt[]): Attempt | undefined {
  if (!sideways || !upright || Math.abs(upright.angle) > 45 || upright.choice.upsideDown) return undefined;
  if (scriptOf(upright.choice.language) !== "Han" || upright.score < sideways.score) return undefined;
  if (!runsDown(sideways.findings.lines, upright.findings.lines)) return undefined;
  const lines = sideways.findings.lines.map(stoodUp);
  const choice = chooseLanguage(engine, samplesOf(lines), [false]);
  return { ...sideways, findings: { ...sideways.findings, lines }, choice, score: choice.confidence };
}

const mayDiffer = (line: FoundLine): boolean =>
  line.clutter < PLAIN_GROUND && line.blobs.length >= 3 && widthOf(line) >= 1.8 * heightOf(line);

/** Finds how the page is turned, its language, and its lines and rules. */
export function planPage(engine: Engine, image: Bitmap): PagePlan {
  const [likelier, other] = findSlants(image);
  const attempts = [attempt(engine, image, likelier)];
  // The one turned label of a chart may read very well.
  const isSlight = Math.abs(likelier) > 45 && lettersOf(attempts[0]!) < AMPLE_LETTERS;
  if (attempts[0]!.score < CONVINCING || isSlight) attempts.push(attempt(engine, image, other));
  const best = asVertical(engine, attempts) ?? attempts.reduce((a, b) => (isBetter(b, a) ? b : a));
  const isKnown = best.score >= PLAUSIBLE;
  // Writing that cannot be read is measured along its lines, so the likelier way stands if it has more of them.
  const longLines = ({ findings }: Attempt): number => findings.lines.filter(isLong).length;
  const upright = attempts.reduce((a, b) => (Math.abs(b.angle) < Math.abs(a.angle) ? b : a));
  const chosen = isKnown ? best : longLines(attempts[0]!) > 2 * longLines(upright) ? attempts[0]! : upright;
  const isFlipped = isKnown && chosen.choice.upsideDown;
  const angle = chosen.angle + (isFlipped ? 180 : 0);
  const findings = isFlipped ? findLines(image, angle) : chosen.findings;
  const { picture, lines, marks, rules, hidden } = findings;
  const language = isKnown ? chosen.choice.language : LATIN_LANGUAGE;
  const { width, height } = picture;
  return {
    shape: { width, height, angle, marks, rules, hidden, ...findArtwork(findings), lines: lines.map(shapeOf) },
    requests: lines.map((line) => ({ picture: line.strip, language, mayDiffer: mayDiffer(line) })),
  };
}
