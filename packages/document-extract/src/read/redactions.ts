import { type Box, containsPoint, thicknessOf } from "../geometry.ts";
import { turnBox } from "../matrix.ts";
import type { Paint } from "./content/artwork.ts";
import { contrasts, isDark } from "./content/colors.ts";
import { coreOf } from "./content/run-geometry.ts";
import { type TextRun, WHITE } from "./page-content.ts";

const REDACTED = "[redacted]";

/** Text that is left out, and how many of the seen runs came before it. */
export interface HiddenRun {
  run: TextRun;
  place: number;
}

// In ems: the height of a bar over one line, the least width of one over a word, and the widest gap beside it.
const BAR_HEIGHT = { min: 0.7, max: 2.2 };
const MIN_BAR_WIDTH = 1.2;
const MAX_WORD_GAP = 1.2;
/** A shorter bar that opens a line is the key to a chart. */
const MIN_OPENING_BAR_WIDTH = 4;
/** In points. */
const MIN_BAR_THICKNESS = 3;
/** With more pairs of a bar and a run than this, a page is a drawing. */
const MOST_COMPARISONS = 2_000_000;
const FIGURE = /^[^\p{L}]*\d[^\p{L}]*\p{L}{0,2}$/u;
const MIN_SENTENCE_WORDS = 3;

function holds(bar: Box, run: TextRun): boolean {
  const { left, top, right, bottom } = coreOf(run);
  return containsPoint(bar, (left + right) / 2, (top + bottom) / 2);
}

/** A run's core crosses the bar, so that the bar is its ground. */
function carries(bar: Box, run: TextRun): boolean {
  const core = coreOf(run);
  const middle = (core.top + core.bottom) / 2;
  const shared = Math.min(core.right, bar.right) - Math.max(core.left, bar.left);
  return holds(bar, run) || (bar.top < middle && middle < bar.bottom && shared > run.size);
}

const emsHigh = (bar: Box, { size }: TextRun): number => (bar.bottom - bar.top) / size;
const isSentence = (runs: TextRun[]): boolean =>
  runs.reduce((words, { spaces }) => words + spaces.length / 2 + 1, 0) >= MIN_SENTENCE_WORDS;

/** For a bar whose words have been removed from the file: the run beside it, if it stands in a line of text. */
function neighbourOf(bar: Box, runs: TextRun[]): TextRun | undefined {
  const ems = (points: number, run: TextRun): number => points / run.size;
  const fitting = runs.filter((run) => {
    const height = emsHigh(bar, run);
    const isWordSized = height >= BAR_HEIGHT.min && height <= BAR_HEIGHT.max;
    return run.angle === 0 && isWordSized && ems(bar.right - bar.left, run) >= MIN_BAR_WIDTH;
  });
  const onLine = fitting.filter(
    ({ baseline, size }) => bar.top < baseline - size / 3 && baseline - size / 3 < bar.bottom,
  );
  const before = onLine.find((run) => Math.abs(ems(bar.left - run.right, run)) <= MAX_WORD_GAP);
  const after = onLine.find((run) => Math.abs(ems(run.left - bar.right, run)) <= MAX_WORD_GAP);
  // A chart's bar ends in its figure.
  if (after && FIGURE.test(after.text)) return undefined;
  if (before) return after || before.text.endsWith(":") || isSentence(onLine) ? before : undefined;
  const isLong = (run: TextRun): boolean => ems(bar.right - bar.left, run) >= MIN_OPENING_BAR_WIDTH;
  if (after) return isLong(after) && isSentence(onLine) ? after : undefined;
  // It takes up a line of its own in a paragraph.
  return fitting.find((run) => {
    const below = ems(bar.top - run.baseline, run);
    return below > 0 && below < 1 && Math.abs(ems(bar.left - run.left, run)) < 1 && isLong(run) && isSentence([run]);
  });
}

const markerLike = (run: TextRun, changes: Partial<TextRun>): TextRun => ({
  ...run,
  ...changes,
  text: REDACTED,
  spaces: [],
  ink: undefined,
});

/** The marker for a bar, and the place among the seen runs at which it goes. */
function markerFor(bar: Paint, runs: TextRun[], hidden: HiddenRun[]): HiddenRun | undefined {
  const covered = hidden.filter(({ run }) => holds(bar, run));
  if (!covered[0] && !isDark(bar.color)) return undefined;
  if (runs.some((run) => carries(bar, run))) return undefined;
  if (covered[0]) {
    const { run, place } = covered[0];
    const { right, spaceAfter } = covered.findLast(
      (other) => Math.abs(other.run.baseline - run.baseline) < run.size / 2,
    )!.run;
    const isBar = isDark(bar.color) || emsHigh(turnBox(bar, run.angle), run) <= BAR_HEIGHT.max;
    return isBar ? { run: markerLike(run, { right: Math.max(right, run.right), spaceAfter }), place } : undefined;
  }
  const like = neighbourOf(bar, runs);
  if (!like) return undefined;
  const baseline = like.baseline < bar.top ? (bar.top + bar.bottom) / 2 + like.size / 3 : like.baseline;
  const follows = like.left < bar.left || like.baseline < bar.top;
  const place = { left: bar.left, right: bar.right, baseline, spaceBefore: true, spaceAfter: false };
  return { run: markerLike(like, place), place: runs.indexOf(like) + Number(follows) };
}

/** Puts a marker where a bar blacks out words, so that those on its two sides do not read as one sentence. */
export function markRedactions(
  runs: TextRun[],
  hidden: HiddenRun[],
  paints: Paint[],
): { runs: TextRun[]; bars: Box[] } {
  const mayMark = (color: number): boolean => (hidden.length > 0 ? contrasts(color, WHITE) : isDark(color));
  const candidates = paints.filter(
    (paint) => paint.solid && thicknessOf(paint) > MIN_BAR_THICKNESS && mayMark(paint.color),
  );
  const bars: Box[] = [];
  const markers: HiddenRun[] = [];
  if (candidates.length * (runs.length + hidden.length + candidates.length) > MOST_COMPARISONS) return { runs, bars };
  for (const bar of candidates) {
    // A bar is often drawn twice.
    const marker = markers.some(({ run }) => holds(bar, run)) ? undefined : markerFor(bar, runs, hidden);
    if (!marker) continue;
    markers.push(marker);
    bars.push(bar);
  }
  if (markers.length === 0) return { runs, bars };
  const byPlace = Map.groupBy(markers, ({ place }) => place);
  const markersAt = (place: number): TextRun[] => byPlace.get(place)?.map(({ run }) => run) ?? [];
  return { runs: runs.flatMap((run, place) => [...markersAt(place), run]).concat(markersAt(runs.length)), bars };
}
