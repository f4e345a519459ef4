import type { Span } from "../../blocks.ts";
import { chainPieces } from "../order/pieces.ts";
import { splitFrames } from "../runs/frames.ts";
import { lineSpans, type TextSetting } from "../runs/line-spans.ts";
import type { Run } from "../runs/run.ts";
import { cutWord } from "../text/hyphens.ts";
import { joinLines, type LineEndHabits, sparse, tidySpans } from "./join-lines.ts";
import { buildLines, type Line } from "./lines.ts";

/** Few lines give no evidence of habits. In a narrow cell, a hyphen at the end of a line is mostly a real one. */
const NO_HABITS: LineEndHabits = { wholeWords: true, drawsSpaces: false, keepsKoreanWords: true };

/** Reads a few runs, such as those of a table cell or a highlight, as one text. */
export function looseText(runs: Run[], setting: TextSetting): Span[] {
  if (runs.length === 0) return [];
  const first = runs[0]!;
  // Most cells are one run.
  if (runs.length === 1)
    return tidySpans(
      lineSpans(runs, first, false, setting).map((span) => sparse(span, span.text)),
      setting,
    );
  let lines: Line[] = [];
  for (const frame of splitFrames(runs)) lines = lines.concat(buildLines(chainPieces(frame.runs), setting));
  for (const [index, { text }] of lines.slice(1).entries()) {
    const word = cutWord(lines[index]!.text, text);
    if (word) setting.brokenWords.push(word);
  }
  return joinLines(lines, NO_HABITS, setting);
}
