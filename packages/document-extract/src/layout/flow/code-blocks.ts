import type { Box } from "../../geometry.ts";
import type { Run } from "../runs/run.ts";
import { indexRuns } from "../runs/run-index.ts";
import { byLeft, sortBy } from "../sort-by.ts";
import { foldText } from "../text/fold.ts";
import { HAS_RTL } from "../text/scripts.ts";
import type { BodyStyle } from "./body-style.ts";
import type { Line } from "./lines.ts";

/** A fixed-width space is wide enough to end a run, so this is tried on each word. */
const PROGRAM_TEXT = /[{}]$|[;:]$(?<=\)[;:])|^(?:\/\/|#include|=$)/;
const PROGRAM_SHARE = 0.15;
/** How far, in ems, a label stands above its value. */
const LABEL_ABOVE = 2;
const MOST_SAMPLED = 40;
const WIDEST_INDENT = 120;
/** A distance between baselines, in ems, that holds a blank line. */
const BLANK_LINE = 1.9;

/** Whether a run fills in a form: it follows a label, stands under a small one, or sits on a ruled blank. */
function fillsBlank({ left, right, baseline, size }: Run, near: (box: Box) => Run[], rules: Box[]): boolean {
  const before = near({ left: -Infinity, right: left, top: baseline - size / 2, bottom: baseline + size / 2 });
  const label = sortBy(before, byLeft).at(-1);
  if (label && !label.font.monospace && label.text.length > 1)
    return /(?:[:_]|\.\.)$/.test(label.text) || left - label.right > size;
  const above = near({ left: left - size, right, top: baseline - LABEL_ABOVE * size, bottom: baseline - size / 2 });
  return (
    above.some((run) => !run.font.monospace && run.size < size) ||
    rules.some(
      (rule) => rule.left < right && rule.right > left && rule.top > baseline && rule.bottom < baseline + size / 2,
    )
  );
}

/** Fixed-width type means code, unless a typewriter set the whole page or filled in its blanks. */
export function monospaceIsCode(runs: Run[], body: BodyStyle, rules: Box[]): boolean {
  const fixed = runs.filter((run) => run.font.monospace);
  if (fixed.length === 0) return true;
  const lines = new Set(fixed.map((run) => run.baseline)).size;
  if (fixed.filter((run) => PROGRAM_TEXT.test(run.text)).length > PROGRAM_SHARE * lines) return true;
  if (body.font?.monospace) return false;
  const find = indexRuns(runs);
  const near = (box: Box): Run[] => find(box).map((index) => runs[index]!);
  const sample = fixed.slice(0, MOST_SAMPLED);
  return (
    sample.filter((run) => !run.text.startsWith("http") && fillsBlank(run, near, rules)).length <= sample.length / 2
  );
}

export const isCodeLine = (line: Line): boolean =>
  line.spans.every((span) => span.code && !span.url) && !HAS_RTL.test(line.text);

/** Keeps the line breaks, the indentation and the alignment. */
export function codeText(lines: Line[]): string {
  const margin = lines.reduce((least, line) => Math.min(least, line.left), Infinity);
  return lines
    .map(({ baseline, size, main, runs }, index) => {
      const advance = Math.max((main.right - main.left) / main.text.length, size / 4);
      let text = index > 0 && baseline - lines[index - 1]!.baseline > BLANK_LINE * size ? "\n" : "";
      let right = margin;
      for (const run of runs) {
        const blanks = Math.min(Math.round((run.left - right) / advance) || 0, WIDEST_INDENT);
        text += " ".repeat(Math.max(blanks, 0)) + foldText(run.text);
        right = run.right;
      }
      return text;
    })
    .join("\n");
}
