import { type Line, textStartOf } from "./lines.ts";

// In ems.
/** The step by which a nested list is set in. */
const NESTING = 0.8;
/** An item that is further in than any nesting goes is at the top of the next column. */
const DEEPEST_STEP = 6;
const SAME_EDGE = 0.2;

interface OpenList {
  /** Of its last item. */
  marker: string;
  start: number;
  textStart: number;
}

const ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const roman = (value: number): string => "x".repeat(value / 10) + ROMAN_UNITS[value % 10];
const ROMANS = Array.from({ length: 40 }, (_, value) => roman(value));

/** Whether `next` is the counter after `marker`, as "(iv)" is after "(iii)". */
export function countsOn(marker: string, next: string): boolean {
  const counter = /(?:\d+|[a-z]+)(?=\W*$)/i.exec(marker);
  if (!counter) return false;
  const [value] = counter;
  const inRoman = ROMANS[ROMANS.indexOf(value.toLowerCase()) + 1 || -1] ?? "";
  const successors = /\d/.test(value)
    ? [String(Number(value) + 1)]
    : [String.fromCharCode(value.charCodeAt(0) + 1), value === value.toLowerCase() ? inRoman : inRoman.toUpperCase()];
  return successors.some(
    (successor) => next === marker.slice(0, counter.index) + successor + marker.slice(counter.index + value.length),
  );
}

/** Follows the lists that are open as a page is read. */
export class ListDepths {
  #open: OpenList[] = [];

  close(): void {
    this.#open = [];
  }

  /** Counters that are set flush right start at different places, so their text or their order tells too. */
  depthOf(line: Line, marker: string): number {
    const { start, size } = line;
    const item = { marker, start, textStart: textStartOf(line) };
    const open = this.#open;
    const isBeside = (list: OpenList): boolean => Math.abs(list.textStart - item.textStart) < SAME_EDGE * size;
    // "i." follows "h.", but also opens a list under it.
    const follows = (list: OpenList): boolean => countsOn(list.marker, marker) && !/^\(?i\W/i.test(marker);
    let depth = open.findLastIndex(isBeside);
    if (depth < 0) depth = open.findLastIndex(follows);
    if (depth < 0 && start - (open.at(-1)?.start ?? start) > DEEPEST_STEP * size) depth = 0;
    if (depth < 0) depth = open.findLastIndex((list) => list.start <= start - NESTING * size) + 1;
    this.#open = [...open.slice(0, depth), item];
    return depth;
  }
}
