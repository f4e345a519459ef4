import { type Box, boundsOf, grown, indexBoxes, overlapX } from "../geometry.ts";
import type { OcrLine } from "../types.ts";

// In ems.
export const SAME_ROW = 0.4;
/** Thai, and a typewriter after a stop, have spaces up to the first. Justified text may have any up to the second. */
const USUAL_SPACE = 1.5;
const WIDEST_SPACE = 8;
/** A gutter is this wide, and stays open this far up or down. */
const NARROWEST_GUTTER = 0.6;
const GUTTER_REACH = 5.5;
const LINE_PITCH = 2;
const FLUSH = 0.35;
/** The spaces of a justified line differ by no more than this factor. */
const EVEN_SPACES = 1.7;

/** One line of a column, in as many parts as its wide spaces make. The box is that of its small letters. */
export interface WholeLine extends Box {
  parts: OcrLine[];
  size: number;
}

type Index = (area: Box) => WholeLine[];

function placed(line: OcrLine): WholeLine {
  const { words, baseline, size } = line;
  return {
    left: words[0]!.left,
    top: baseline - size / 2,
    right: words.at(-1)!.right,
    bottom: baseline,
    parts: [line],
    size,
  };
}

/** A title may cover the top of a gutter, so it is enough for one to run on, between text, in either direction. */
function isSpace(before: WholeLine, after: WholeLine, near: Index): boolean {
  const { size } = before;
  const sides = [
    { top: before.top - GUTTER_REACH * size, bottom: before.top - 1 },
    { top: before.bottom + 1, bottom: before.bottom + GUTTER_REACH * size },
  ].map((rows) => {
    const around = near({ ...rows, left: before.right, right: after.left + 2 * size }).filter(
      (other) => other !== after,
    );
    let covered = before.right;
    for (const other of around.sort((a, b) => a.left - b.left)) {
      if (other.left - covered < NARROWEST_GUTTER * size) covered = Math.max(covered, other.right);
    }
    const isClosed = after.left - covered < NARROWEST_GUTTER * size;
    return { isClosed, isGutter: !isClosed && around.filter(({ left }) => left > covered).length >= 2 };
  });
  const isNarrow = after.left - before.right < USUAL_SPACE * size;
  return (isNarrow || sides.some(({ isClosed }) => isClosed)) && !sides.some(({ isGutter }) => isGutter);
}

function isJustified(line: WholeLine, near: Index): boolean {
  const words = line.parts.flatMap((part) => part.words);
  const spaces = words.slice(1).map((word, index) => word.left - words[index]!.right);
  if (spaces.length === 0 || Math.max(...spaces) > EVEN_SPACES * Math.min(...spaces)) return false;
  const isFlush = (other: Box, edge: "left" | "right"): boolean =>
    Math.abs(other[edge] - line[edge]) < FLUSH * line.size;
  const neighbours = near(grown(line, 0, 2 * LINE_PITCH * line.size)).filter((other) => overlapX(line, other) > 0);
  // Rows of a table are flush with one another too, but none is unbroken.
  return neighbours.some(
    (other) => other.parts.length === 1 && other !== line && isFlush(other, "left") && isFlush(other, "right"),
  );
}

/** Tells the wide spaces of a line from gutters, and makes one part of each justified line. */
export function wholeLines(lines: OcrLine[]): WholeLine[] {
  const parts = lines.map(placed).sort((a, b) => a.left - b.left);
  const near = indexBoxes(parts);
  const nextOf = (part: WholeLine): WholeLine | undefined => {
    const [next] = near({ ...part, left: part.right, right: part.right + WIDEST_SPACE * part.size })
      .filter((other) => other.left > part.left && Math.abs(other.bottom - part.bottom) <= SAME_ROW * part.size)
      .sort((a, b) => a.left - b.left);
    return next && isSpace(part, next, near) ? next : undefined;
  };
  const free = new Set(parts);
  const whole = Array.from(free, (first) => {
    const row: WholeLine[] = [];
    for (let part: WholeLine | undefined = first; part && free.delete(part); part = nextOf(part)) row.push(part);
    return { ...boundsOf(row), size: first.size, parts: row.flatMap((part) => part.parts) };
  });
  const wholeNear = indexBoxes(whole);
  return whole.map((line) => {
    if (!isJustified(line, wholeNear)) return line;
    const longest = line.parts.reduce((a, b) => (b.words.length > a.words.length ? b : a));
    return { ...line, parts: [{ ...longest, words: line.parts.flatMap(({ words }) => words), justified: true }] };
  });
}
