import type { Box } from "../../geometry.ts";
import type { TextRun } from "../../read/page-content.ts";

/** A run with what the rest of the page says about it. */
export interface Run extends TextRun {
  url?: string;
  struck?: boolean;
}

// The part of an em that letters fill, above and below the baseline.
export const ASCENT = 0.75;
export const DESCENT = 0.2;
/** Baselines closer than this, in ems, are one line: it admits superscripts and no neighbouring line. */
export const SAME_LINE = 0.55;

/** A spread would give the copy another hidden class, and slow down all the code that reads runs. */
export function changeRun(run: Run, changes: Partial<Run>): Run {
  const copy: Run = {
    text: run.text,
    left: run.left,
    right: run.right,
    baseline: run.baseline,
    size: run.size,
    angle: run.angle,
    font: run.font,
    bold: run.bold,
    color: run.color,
    spaces: run.spaces,
    spaceBefore: run.spaceBefore,
    spaceAfter: run.spaceAfter,
    artifact: run.artifact,
    markedId: run.markedId,
    ink: run.ink,
    url: run.url,
    struck: run.struck === true,
    formula: run.formula,
  };
  return Object.assign(copy, changes);
}

/** Puts other runs in the place of those at some positions. */
export function replaceRuns(runs: Run[], replacements: Map<number, Run[]>): Run[] {
  if (replacements.size === 0) return runs;
  const replaced: Run[] = [];
  for (let index = 0; index < runs.length; index++) {
    const parts = replacements.get(index);
    if (parts) for (const part of parts) replaced.push(part);
    else replaced.push(runs[index]!);
  }
  return replaced;
}

/** In the run's own frame. */
export const boxOfRun = (run: Run): Box => ({
  left: run.left,
  top: run.baseline - ASCENT * run.size,
  right: run.right,
  bottom: run.baseline + DESCENT * run.size,
});

interface Cut {
  /** The index in the text at which the left part ends, and at which the right part starts. */
  end: number;
  start: number;
  leftEdge: number;
  rightEdge: number;
}

/** How far from a wanted cut, in ems, the end of a word is still taken in its place. */
const SNAP_TO_WORD = 0.4;

/** Only spaces have known positions, so a cut inside a word is estimated from its share of the word's width. */
function findCut({ text, spaces, left, right, size }: Run, x: number): Cut {
  let start = 0;
  let space = 0;
  for (; space < spaces.length && spaces[space + 1]! <= x; space += 2) start = text.indexOf(" ", start) + 1;
  const end = space < spaces.length ? text.indexOf(" ", start) : text.length;
  const from = spaces[space - 1] ?? left;
  const to = spaces[space] ?? right;
  let at = start + Math.round(((x - from) / (to - from)) * (end - start));
  while (at < end && /[\p{M}\udc00-\udfff]/u.test(text[at]!)) at++;
  const keepsWord =
    at <= start ||
    at >= end ||
    Math.min(x - from, to - x) < SNAP_TO_WORD * size ||
    /\w\w/.test(text.slice(at - 1, at + 1));
  if (!keepsWord) return { end: at, start: at, leftEdge: x, rightEdge: x };
  return x - from < to - x
    ? { end: start - 1, start, leftEdge: spaces[space - 2] ?? left, rightEdge: from }
    : { end, start: end + 1, leftEdge: to, rightEdge: spaces[space + 1] ?? right };
}

/** The parts of a run that stand left and right of `x`. */
export function splitRun(run: Run, x: number): [Run | undefined, Run | undefined] {
  if (x <= run.left) return [undefined, run];
  if (x >= run.right) return [run, undefined];
  if (run.formula) return 2 * x < run.left + run.right ? [undefined, run] : [run, undefined];
  const { end, start, leftEdge, rightEdge } = findCut(run, x);
  if (end <= 0) return [undefined, run];
  if (start >= run.text.length) return [run, undefined];
  const text = run.text.slice(0, end);
  const before = 2 * (text.split(" ").length - 1);
  const spaced = start > end;
  return [
    changeRun(run, { text, right: leftEdge, spaces: run.spaces.slice(0, before), spaceAfter: spaced }),
    changeRun(run, {
      text: run.text.slice(start),
      left: rightEdge,
      spaces: run.spaces.slice(spaced ? before + 2 : before),
      spaceBefore: spaced,
    }),
  ];
}
