import { turnBox } from "../../matrix.ts";
import { changeRun, type Run } from "./run.ts";

/** The runs that read in one direction. */
export interface Frame {
  angle: number;
  runs: Run[];
}

/** The lines of a scan's OCR layer lean by a few degrees, each in its own way. */
const SKEW_DEGREES = 4;

function straighten(run: Run, angle: number): Run {
  if (run.angle === angle) return run;
  const middle = (run.left + run.right) / 2;
  const point = { left: middle, top: run.baseline, right: middle, bottom: run.baseline };
  const { left: x, top: baseline } = turnBox(point, angle - run.angle);
  const shift = x - middle;
  const spaces = run.spaces.map((edge) => edge + shift);
  return changeRun(run, { angle, baseline, left: run.left + shift, right: run.right + shift, spaces });
}

/** Groups runs by direction. The frame with the most text comes first. */
export function splitFrames(runs: Run[]): Frame[] {
  const firstAngle = runs[0]?.angle ?? 0;
  if (runs.every((run) => run.angle === firstAngle)) return [{ angle: firstAngle, runs }];

  const characters = new Map<number, number>();
  for (const { angle, text } of runs) characters.set(angle, (characters.get(angle) ?? 0) + text.length);
  const frames: Frame[] = [];
  const frameOfAngle = new Map<number, Frame>();
  for (const [angle] of [...characters].sort((a, b) => b[1] - a[1])) {
    const near = frames.find((frame) => 180 - Math.abs(Math.abs(frame.angle - angle) - 180) <= SKEW_DEGREES);
    if (!near) frames.push({ angle, runs: [] });
    frameOfAngle.set(angle, near ?? frames.at(-1)!);
  }
  for (const run of runs) {
    const frame = frameOfAngle.get(run.angle)!;
    frame.runs.push(straighten(run, frame.angle));
  }
  return frames;
}
