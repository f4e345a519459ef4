import type { Span } from "../../blocks.ts";
import type { Box } from "../../geometry.ts";
import { changeRun, type Run, replaceRuns } from "../runs/run.ts";
import { indexRuns } from "../runs/run-index.ts";
import { HAS_RTL } from "../text/scripts.ts";

const BULLETS = "•◦▪▫■●○‣⁃∙·➢➤►▶❖◆◇・✓✔□❏❐❑❒\\ue000-\\uf8ff";
const ROMAN = "[ivx]{2,5}|[IVX]{2,5}";
const COUNTER = `(?:\\d{1,3}|[a-zA-Zа-я\\u05d0-\\u05ea\\u0621-\\u064a\\u0e01-\\u0e2e]|${ROMAN}|[\\u0660-\\u0669\\u0e50-\\u0e59]{1,3})`;
/** A wide counter may fill its indent and touch its text. */
const TOUCHING_COUNTER = `(?:\\d{2,3}|${ROMAN})\\.(?=[A-Z][^. ])`;
const MARKER = new RegExp(
  `^(?:[${BULLETS}] ?|(?:[-–*∗✗✘☐☑☒]|${COUNTER}[.)]|\\(${COUNTER}\\)|\\[\\d{1,3}\\]) |${TOUCHING_COUNTER})(?=\\S)`,
);
/** A typed rule, or the area code of a telephone number. */
const NO_ITEM = /^(?:[-–*] [-–*] |\(\d{3}\) \d)/;
/** Markers only where a tab follows: Word's second and third bullets as letters, and the numbers of clauses. */
const TABBED_MARKER = /^(?:[o§]|\d{0,2}(?:\.\d{1,2}){1,4}\.?)$/;
const BULLET = new RegExp(`^(?:[${BULLETS}]|[o§] )`);
/** In ems. */
const NARROWEST_TAB = 0.7;

/** Whether a tab follows the first run. A justified line has gaps as wide, but they are all equal. */
export function hasTabAfterFirst([first, second, third]: Run[]): boolean {
  if (!second) return false;
  const gap = second.left - first!.right;
  if (first!.font !== second.font && first!.text === "o") return true;
  return gap > NARROWEST_TAB * first!.size && !(third && Math.abs(third.left - second.right - gap) < gap / 4);
}

/** The bullet or number that starts a line, with the space after it. */
export function listMarker({ text, runs }: { text: string; runs: Run[] }): string | undefined {
  const first = runs[0]!.text;
  // A section sign before a number is no bullet, and neither is a figure before a unit.
  const leadsItem = first.length === 1 ? /^. \D/ : /^\S+ [\p{Lu}\p{Lo}“"]/u;
  if (TABBED_MARKER.test(first) && hasTabAfterFirst(runs) && text.startsWith(first) && leadsItem.test(text))
    return `${first} `;
  return NO_ITEM.test(text) ? undefined : MARKER.exec(text)?.[0];
}

/** Unlike a dash or a number, a bullet never starts a line by chance. */
export const isBullet = (marker: string): boolean => BULLET.test(marker);

export function withoutMarker(spans: Span[], marker: string): Span[] {
  let left = marker.length;
  return spans.flatMap((span) => {
    const text = span.text.slice(left);
    left = Math.max(0, left - span.text.length);
    return text ? { ...span, text } : [];
  });
}

// In ems: the size of a drawn bullet, its height above the baseline, and the gap between it and its item.
const SMALLEST_BULLET = 0.2;
const LARGEST_BULLET = 0.5;
/** Beside small type, a shape this large is the key of a chart. */
const LARGEST_SLIDE_BULLET = 0.7;
const BULLET_HEIGHT = 0.6;
const BULLET_GAP = 1.5;
const SMALLEST_SLIDE_POINTS = 14;
const LARGEST_BULLET_POINTS = 24;
/** More dots than this are a chart. */
const MOST_BULLETS = 100;

/** Browsers and slides draw bullets as shapes or pictures. Adds a bullet character for each, before the run that it stands by. */
export function addDrawnBullets(runs: Run[], shapes: Box[]): Run[] {
  const dots = shapes.filter(({ left, top, right, bottom }) => {
    const width = right - left;
    return width < LARGEST_BULLET_POINTS && Math.abs(bottom - top - width) < 0.15 * width;
  });
  if (dots.length === 0 || dots.length > MOST_BULLETS) return runs;
  const find = indexRuns(runs);
  const bullets = new Map<number, Run[]>();
  for (const { left, top, right, bottom } of dots) {
    const width = right - left;
    const middle = (top + bottom) / 2;
    const reach = (BULLET_GAP * width) / SMALLEST_BULLET;
    const near = find({ left: left - reach, top: middle, right: right + reach, bottom: middle + 3 * width });
    const gap = (index: number): number => Math.max(runs[index]!.left - right, left - runs[index]!.right);
    const index = near.sort((a, b) => gap(a) - gap(b))[0] ?? -1;
    const run = runs[index];
    if (!run || width < SMALLEST_BULLET * run.size) continue;
    if (width > (run.size < SMALLEST_SLIDE_POINTS ? LARGEST_BULLET : LARGEST_SLIDE_BULLET) * run.size) continue;
    if (gap(index) < 0 || gap(index) > BULLET_GAP * run.size || run.baseline - middle > BULLET_HEIGHT * run.size)
      continue;
    const leads = run.left > left !== HAS_RTL.test(run.text);
    if (leads)
      bullets.set(index, [changeRun(run, { text: "•", left, right, spaces: [], bold: false, url: undefined }), run]);
  }
  return replaceRuns(runs, bullets);
}
