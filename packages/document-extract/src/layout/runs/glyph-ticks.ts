import { changeRun, type Run } from "./run.ts";

const GLYPH = "[□☐❏❐❑❒◻■◼○◯❍●◉⦿]";
/** A box or a circle with no other beside it, as there is in a rating. */
const SHAPE = new RegExp(`${GLYPH}(?<!${GLYPH} ?.)(?! ?${GLYPH})`, "g");
const FILLED = "■◼●◉⦿";
const ROUND = "○◯❍●◉⦿";
/** In ems. Nested bullets differ in the same way, but stand further apart than this. */
const SAME_EDGE = 0.3;
/** More shapes than this are a chart's markers. */
const MOST_SHAPES = 200;

interface Shape {
  run: Run;
  glyph: string;
  /** Known only for one that starts its run. */
  left: number;
}

/** Whether the two are options of one question, of which just one is chosen. */
const contrast = (a: Shape, b: Shape): boolean =>
  FILLED.includes(a.glyph) !== FILLED.includes(b.glyph) &&
  ROUND.includes(a.glyph) === ROUND.includes(b.glyph) &&
  a.run.color === b.run.color &&
  (Math.abs(a.left - b.left) < SAME_EDGE * a.run.size ||
    Math.abs(a.run.baseline - b.run.baseline) < SAME_EDGE * a.run.size);

/** A filled box among empty ones is the answer, and would pass for a bullet. Writes them as `☒` and `☐`. */
export function spellGlyphTicks(runs: Run[]): Run[] {
  const shapes = runs
    .filter(({ text }) => text.search(SHAPE) >= 0)
    .flatMap((run) =>
      Array.from(run.text.matchAll(SHAPE), ({ 0: glyph, index }) => ({
        run,
        glyph,
        left: index === 0 ? run.left : Number.NaN,
      })),
    );
  if (shapes.length === 0 || shapes.length > MOST_SHAPES) return runs;
  const ticked = new Set(shapes.filter((a) => shapes.some((b) => contrast(a, b))).map(({ run }) => run));
  const spell = (glyph: string): string => (FILLED.includes(glyph) ? "☒" : "☐");
  return runs.map((run) => (ticked.has(run) ? changeRun(run, { text: run.text.replace(SHAPE, spell) }) : run));
}
