import type { Span } from "../../blocks.ts";
import type { Box } from "../../geometry.ts";
import { max } from "../../inlined.ts";
import { changeRun, type Run, replaceRuns } from "../runs/run.ts";
import { indexRuns } from "../runs/run-index.ts";
import { HAS_RTL } from "../text/scripts.ts";

const BULLETS = "•◦▪▫■□●○‣⁃∙·➢➤►▶❖◆◇✓✔・\\ue000-\\uf8ff";
const COUNTER =
  "(?:\\d{1,3}|[a-zA-Zа-я\\u05d0-\\u05ea\\u0621-\\u064a\\u0e01-\\u0e2e]|[ivx]{2,5}|[IVX]{2,5}|[\\u0660-\\u0669\\u0e50-\\u0e59]{1,3})";
const MARKER = new RegExp(`^(?:[${BULLETS}] ?|(?:[-–*]|${COUNTER}[.)]|\\(${COUNTER}\\)|\\[\\d{1,3}\\]) )(?=\\S)`);
const BULLET = new RegExp(`^[${BULLETS}]`);

/** The bullet or number that starts a line, with the space after it. */
export function listMarker({ text, runs }: { text: string; runs: Run[] }): string | undefined {
  // Word's second-level bullet is the letter o in Courier.
  if (runs[0]!.text === "o" && runs[0]!.font !== runs[1]?.font && text.startsWith("o ")) return "o ";
  return MARKER.exec(text)?.[0];
}

/** Unlike a dash or a number, a bullet never starts a line by chance. */
export const isBullet = (marker: string): boolean => BULLET.test(marker) || marker === "o ";

export function withoutMarker(spans: Span[], marker: string): Span[] {
  let left = marker.length;
  return spans.flatMap((span) => {
    const text = span.text.slice(left);
    left = max(0, left - span.text.length);
    return text ? { ...span, text } : [];
  });
}

// In ems: the size of a drawn bullet, its height above the baseline, and the gap between it and its item.
const SMALLEST_BULLET = 0.2;
const LARGEST_BULLET = 0.5;
const BULLET_HEIGHT = 0.6;
const BULLET_GAP = 1.5;
const LARGEST_BULLET_POINTS = 10;
/** More dots than this are a chart. */
const MOST_BULLETS = 100;

/** Browsers draw bullets as shapes. Adds a bullet character for each, before the run that it stands by. */
export function addDrawnBullets(runs: Run[], shapes: Box[]): Run[] {
  const dots = shapes.filter(({ left, top, right, bottom }) => {
    const width = right - left;
    return width > 1 && width < LARGEST_BULLET_POINTS && Math.abs(bottom - top - width) < 0.15 * width;
  });
  if (dots.length === 0 || dots.length > MOST_BULLETS) return runs;
  const find = indexRuns(runs);
  const bullets = new Map<number, Run[]>();
  for (const { left, top, right, bottom } of dots) {
    const width = right - left;
    const middle = (top + bottom) / 2;
    const reach = (BULLET_GAP * width) / SMALLEST_BULLET;
    const near = find({ left: left - reach, top: middle, right: right + reach, bottom: middle + 3 * width });
    const gap = (index: number): number => max(runs[index]!.left - right, left - runs[index]!.right);
    const index = near.sort((a, b) => gap(a) - gap(b))[0] ?? -1;
    const run = runs[index];
    if (!run || width < SMALLEST_BULLET * run.size || width > LARGEST_BULLET * run.size) continue;
    if (gap(index) < 0 || gap(index) > BULLET_GAP * run.size || run.baseline - middle > BULLET_HEIGHT * run.size)
      continue;
    const leads = run.left > left !== HAS_RTL.test(run.text);
    if (leads)
      bullets.set(index, [changeRun(run, { text: "•", left, right, spaces: [], bold: false, url: undefined }), run]);
  }
  return replaceRuns(runs, bullets);
}
