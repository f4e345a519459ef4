import type { Box } from "../../geometry.ts";
import { turnBox } from "../../matrix.ts";
import { type Glyph, reversed } from "../fonts/glyph.ts";
import type { TextRun } from "../page-content.ts";

/** In ems above the baseline: the band in which nearly every glyph has ink. */
const CORE_TOP = 0.55;
const CORE_BOTTOM = 0.1;

/** Where the core of a run lies on the page. */
export function coreOf({
  left,
  right,
  baseline,
  size,
  angle,
}: Pick<TextRun, "left" | "right" | "baseline" | "size" | "angle">): Box {
  const inset = Math.min(CORE_BOTTOM * size, (right - left) / 4);
  const box = {
    left: left + inset,
    top: baseline - CORE_TOP * size,
    right: right - inset,
    bottom: baseline - CORE_BOTTOM * size,
  };
  return turnBox(box, -angle);
}

/** Where the ink of a symbol lies in the frame of its run, if its font tells. */
export function inkOf(
  { ink, width }: Glyph,
  left: number,
  right: number,
  { baseline, size }: Pick<TextRun, "baseline" | "size">,
): Box | undefined {
  const across = width > 0 ? (right - left) / width : size;
  return (
    ink && {
      left: left + ink.left * across,
      top: baseline + ink.top * size,
      right: left + ink.right * across,
      bottom: baseline + ink.bottom * size,
    }
  );
}

/** TeX hangs its larger symbols from the point at which it draws them, and centres them on the line that they are in. */
export function baselineOf({ top, bottom }: Box, { baseline, size }: Pick<TextRun, "baseline" | "size">): number {
  const hangs = top > baseline - (CORE_TOP * size) / 2 && bottom > baseline + CORE_TOP * size;
  return hangs ? (top + bottom + CORE_TOP * size) / 2 : baseline;
}

/** Restates a run whose upright glyphs advance leftwards as an ordinary one. */
export const mirrorRun = (run: TextRun): TextRun => ({
  ...run,
  text: reversed(run.text),
  left: -run.right,
  right: -run.left,
  baseline: -run.baseline,
  angle: (run.angle + 180) % 360,
  spaces: run.spaces.map((x) => -x).reverse(),
  spaceBefore: run.spaceAfter,
  spaceAfter: run.spaceBefore,
});

/** The code units from `start` to `end`, without the spaces at their ends. `edges` has one more than the text. */
export function partOf(run: TextRun, edges: number[], start: number, end: number): TextRun {
  const slice = run.text.slice(start, end);
  const text = slice.trim();
  const first = start + slice.indexOf(text);
  const last = first + text.length;
  return {
    ...run,
    text,
    left: edges[first]!,
    right: edges[last]!,
    spaces: [...text.matchAll(/ /g)].flatMap(({ index }) => edges.slice(first + index, first + index + 2)),
    spaceBefore: first === 0 ? run.spaceBefore : run.text[first - 1] === " ",
    spaceAfter: last === run.text.length ? run.spaceAfter : run.text[last] === " ",
  };
}
