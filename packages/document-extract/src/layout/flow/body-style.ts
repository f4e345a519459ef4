import type { FontStyle } from "../../read/page-content.ts";
import type { TypeStyle } from "../page-draft.ts";
import { changeRun, type Run } from "../runs/run.ts";
import { addWeight, heaviest } from "../statistics.ts";

export interface BodyStyle extends TypeStyle {
  characters: number;
  font?: FontStyle;
  color?: number;
}

export const roundSize = (size: number): number => Math.round(size * 4) / 4;

/** The style in which most of the text is set. */
export function bodyStyle(runs: Run[]): BodyStyle {
  if (runs.length === 0) return { size: 0, bold: false, characters: 0 };
  // Neighbouring runs nearly always share their style, so each stretch of them is counted at once.
  let stretch = { run: runs[0]!, characters: 0 };
  const stretches = [stretch];
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index]!;
    const first = stretch.run;
    if (run.size !== first.size || run.font !== first.font || run.bold !== first.bold || run.color !== first.color) {
      stretch = { run, characters: 0 };
      stretches.push(stretch);
    }
    stretch.characters += run.text.length;
  }

  const sizes = new Map<number, number>();
  for (const { run, characters } of stretches) addWeight(sizes, roundSize(run.size), characters);
  const size = heaviest(sizes)!;
  const fonts = new Map<FontStyle, number>();
  const colors = new Map<number, number>();
  let boldLead = 0;
  for (const { run, characters } of stretches) {
    if (roundSize(run.size) !== size) continue;
    addWeight(fonts, run.font, characters);
    addWeight(colors, run.color, characters);
    boldLead += run.bold ? characters : -characters;
  }
  return { size, bold: boldLead > 0, characters: sizes.get(size)!, font: heaviest(fonts)!, color: heaviest(colors)! };
}

/** OCR guesses each line's size. It may be out by this factor, or by the second for a line too long to be a heading. */
const OCR_SIZE_ERROR = { short: 1.25, long: 1.6 };
const LONG_LINE = 50;

/** Gives the body's size to the lines of an OCR layer that come near it. */
export function evenOutSizes(runs: Run[]): Run[] {
  const { size } = bodyStyle(runs);
  const isBody = (run: Run): boolean =>
    Math.max(run.size / size, size / run.size) <
    (run.text.length < LONG_LINE ? OCR_SIZE_ERROR.short : OCR_SIZE_ERROR.long);
  return runs.map((run) => (isBody(run) ? changeRun(run, { size }) : run));
}
