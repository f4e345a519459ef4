import { quantile } from "../statistics.ts";
import { endsSentence, isEastAsian, isPhraseSpaced } from "../text/scripts.ts";
import type { Line } from "./lines.ts";

/** Where the lines of a passage start and end, in the direction of reading. */
export interface Measure {
  start: number;
  end: number;
  /** Several lines reach the end, so it is a margin and not just the longest line. */
  proven: boolean;
  /** Its paragraphs start at the margin and go on further in, as in a list of references. */
  hanging: boolean;
}

// All in ems.
export const SIZE_CHANGE = 0.08;
export const DEFAULT_PITCH = 1.4;
const WIDEST_PITCH = 2.6;
export const INDENT = 0.6;
/** Room that a line may leave beyond the next word and still have been wrapped. */
const WRAP_SLACK = 1.2;
export const SHORTEST_WRAPPED_LINE = 8;
/** A Thai word, whose end no space shows. */
const UNSPACED_WORD = 4;

/** It takes this many lines to show a margin or a pitch. */
const FEWEST_LINES = 3;

export const pitchOf = (above: Line, below: Line): number => (below.baseline - above.baseline) / below.size;
export const sameSize = (a: { size: number }, b: { size: number }): boolean =>
  Math.abs(a.size - b.size) <= SIZE_CHANGE * a.size;

export function measureOf(lines: Line[]): Measure {
  let start = Infinity;
  let end = -Infinity;
  for (const line of lines) {
    start = Math.min(start, line.start);
    end = Math.max(end, line.end);
  }
  let reaching = 0;
  for (const line of lines) if (end - line.end < 3 * line.size) reaching++;
  let hangs = 0;
  for (let index = 1; index < lines.length; index++) {
    const shift = lines[index]!.start - lines[index - 1]!.start;
    if (Math.abs(shift) > INDENT * lines[index]!.size && !endsSentence(lines[index - 1]!.text))
      hangs += Math.sign(shift);
  }
  return {
    start,
    end,
    hanging: hangs >= FEWEST_LINES,
    proven: reaching >= FEWEST_LINES && end - start > SHORTEST_WRAPPED_LINE * lines[0]!.size,
  };
}

/** The distance between the baselines within a paragraph, in ems. */
export function usualPitch(passages: Line[][]): number {
  const pitches: number[] = [];
  for (const lines of passages) {
    for (let index = 1; index < lines.length; index++) {
      const above = lines[index - 1]!;
      const line = lines[index]!;
      const isLong = above.end - above.start > SHORTEST_WRAPPED_LINE * line.size;
      if (isLong && !endsSentence(above.text)) pitches.push(pitchOf(above, line));
    }
  }
  return Math.min(
    quantile(pitches, 0.4) ?? DEFAULT_PITCH,
    pitches.length < FEWEST_LINES ? DEFAULT_PITCH : WIDEST_PITCH,
  );
}

function firstWordWidth({ text, start, end, size }: Line): number {
  const code = text.charCodeAt(0);
  if (isPhraseSpaced(code)) return UNSPACED_WORD * size;
  const space = text.indexOf(" ");
  const width = ((end - start) * (space < 0 ? text.length : space + 1)) / text.length;
  return isEastAsian(code) ? Math.min(width, 3 * size) : 1.2 * width;
}

/** Whether a line ends because the next word did not fit. */
export function isWrapped(line: Line, next: Line, end: number): boolean {
  return end - line.end < firstWordWidth(next) + WRAP_SLACK * line.size;
}
