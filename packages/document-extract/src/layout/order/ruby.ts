import { max } from "../../inlined.ts";
import { changeRun, type Run, splitRun } from "../runs/run.ts";
import { indexRuns } from "../runs/run-index.ts";
import { isIdeographic } from "../text/scripts.ts";
import { chainPieces } from "./pieces.ts";

const READING = /^[\u3041-\u30ff\u3105-\u312f ]+$/;
// In ems of the base text.
const LARGEST_RUBY = 0.62;
const HIGHEST_RUBY = 1.4;
const LOWEST_RUBY = 0.7;
const AS_SUPERSCRIPT = 0.4;

/** Moves each reading that is printed over Japanese or Chinese words to behind them, as a superscript. */
export function inlineRuby(runs: Run[], bodySize: number): Run[] {
  const readings = runs.filter((run) => run.size <= LARGEST_RUBY * bodySize && READING.test(run.text));
  if (readings.length === 0) return runs;
  const find = indexRuns(runs);
  const replaced = new Map<Run, Run[]>();
  for (const { left, right, baseline, size, runs: parts } of chainPieces(readings)) {
    // A long reading overhangs its word by up to one of its own letters.
    const end = max(right - size / 2, (left + right) / 2);
    const base = find({ left, top: baseline, right: end - size / 2, bottom: baseline + 4 * size })
      .map((index) => runs[index]!)
      .filter((run) => size <= LARGEST_RUBY * run.size && isIdeographic(run.text.charCodeAt(0)))
      .findLast(
        (run) => run.baseline - baseline > LOWEST_RUBY * run.size && run.baseline - baseline < HIGHEST_RUBY * run.size,
      );
    if (!base) continue;
    const line = replaced.get(base) ?? [base];
    const [before, after] = splitRun(line.pop()!, end);
    const x = after?.left ?? base.right;
    const text = parts.map((part) => part.text.replaceAll(" ", "")).join("");
    const reading = changeRun(parts[0]!, {
      text,
      spaces: [],
      left: x,
      right: x,
      baseline: base.baseline - AS_SUPERSCRIPT * base.size,
    });
    replaced.set(
      base,
      [...line, before, reading, after].filter((run) => run !== undefined),
    );
    for (const part of parts) replaced.set(part, []);
  }
  return runs.flatMap((run) => replaced.get(run) ?? run);
}
