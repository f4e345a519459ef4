import { centreOf } from "../../geometry.ts";
import { isEastAsian } from "../text/scripts.ts";
import type { Frame } from "./frames.ts";
import { changeRun, type Run } from "./run.ts";

// All in ems.
/** An upright glyph, or a short number set across the line, is at most this wide. */
const WIDEST_GLYPH = 1.3;
/** Small kana and punctuation sit off the centre of the line. */
const OFF_CENTRE = 0.7;
const SHORTEST_STEP = 0.3;
const LONGEST_STEP = 1.7;
/** The usual step of solid vertical text. The lines of horizontal text are further apart. */
const SOLID_STEP = 1.12;
/** The top of an ideograph's square above its baseline. */
const SQUARE_TOP = 0.88;
/** From the centre of a vertical line to the baseline of the turned Latin text in it. */
const CENTRE_TO_BASELINE = 0.38;

const isIdeograph = (run: Run): boolean => isEastAsian(run.text.charCodeAt(0));
const isGlyph = (run: Run): boolean => run.angle === 0 && run.right - run.left <= WIDEST_GLYPH * run.size;

function standsBelow(run: Run, above: Run): boolean {
  const step = (run.baseline - above.baseline) / run.size;
  return (
    step > SHORTEST_STEP &&
    step < LONGEST_STEP &&
    Math.abs(centreOf(run) - centreOf(above)) < OFF_CENTRE * run.size &&
    isGlyph(run) &&
    isGlyph(above)
  );
}

const isSolid = (stack: Run[]): boolean =>
  stack.at(-1)!.baseline - stack[0]!.baseline <= SOLID_STEP * stack[0]!.size * (stack.length - 1);

function turnStack(stack: Run[]): Run[] {
  const centre = stack.map(centreOf).sort((a, b) => a - b)[stack.length >> 1]!;
  return stack.map((run) => {
    const left = run.baseline - SQUARE_TOP * run.size;
    const baseline = CENTRE_TO_BASELINE * run.size - centre;
    return changeRun(run, { angle: 90, left, right: left + run.size, baseline, spaces: run.spaces.map(() => left) });
  });
}

/**
 * Browsers and word processors set vertical Chinese and Japanese as upright glyphs, one below another. Turns those
 * into the frame that text in a vertical font has.
 */
export function turnStackedGlyphs(runs: Run[]): Run[] {
  if (!runs.some((run, index) => index > 0 && standsBelow(run, runs[index - 1]!) && isIdeograph(run))) return runs;

  const stacks: Run[][] = [];
  for (const [index, run] of runs.entries()) {
    if (index > 0 && standsBelow(run, runs[index - 1]!)) stacks.at(-1)!.push(run);
    else stacks.push([run]);
  }
  const isVertical = (stack: Run[]): boolean => stack.length > 1 && isSolid(stack) && stack.some(isIdeograph);
  let verticalLead = 0;
  for (const stack of stacks) verticalLead += isVertical(stack) ? stack.length : -stack[0]!.text.length;
  // On a vertical page, a lone or loosely set ideograph is vertical too.
  const belongs = (stack: Run[]): boolean => verticalLead > 0 && isGlyph(stack[0]!) && stack.some(isIdeograph);
  return stacks.flatMap((stack) => (isVertical(stack) || belongs(stack) ? turnStack(stack) : stack));
}

/** The share of the page's height, at its top and its foot, in which text may be a running head. */
const MARGIN_SHARE = 0.08;

/** A turned running head over vertical text would join the nearest line, so it gets a frame of its own. */
export function partTurnedMargins(frames: Frame[], pageHeight: number): Frame[] {
  const { angle, runs } = frames[0]!;
  const ideographs = angle === 90 ? runs.filter(isIdeograph) : [];
  if (ideographs.length <= runs.length / 2) return frames;
  const start = ideographs.reduce((least, run) => Math.min(least, run.left), MARGIN_SHARE * pageHeight);
  const end = ideographs.reduce((most, run) => Math.max(most, run.right), (1 - MARGIN_SHARE) * pageHeight);
  const {
    head = [],
    foot = [],
    body = [],
  } = Object.groupBy(runs, ({ left, size }) => (left < start - size ? "head" : left > end + size ? "foot" : "body"));
  return [{ angle, runs: body }, { angle, runs: head }, { angle, runs: foot }, ...frames.slice(1)];
}
