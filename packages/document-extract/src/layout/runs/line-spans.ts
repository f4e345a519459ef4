import { type Span, sameStyle } from "../../blocks.ts";
import { max } from "../../inlined.ts";
import { foldText } from "../text/fold.ts";
import type { BrokenWord } from "../text/hyphens.ts";
import { HAS_RTL, isIdeographic, lastCode } from "../text/scripts.ts";
import { isMostlyRtl, logicalSpans } from "./bidi.ts";
import { closeUpSyllables } from "./letter-spacing.ts";
import type { Run } from "./run.ts";

// All in ems.
const TOUCHING = 0.04;
const WORD_GAP = 0.14;
/** Justified ideographs drift apart without any space between them. */
const IDEOGRAPH_GAP = 0.8;
const RAISED = 0.18;
const LOWERED = 0.1;
/** Scripts are smaller than the text that they belong to. */
const SCRIPT_SIZE = 0.9;

const LONGEST_SCRIPT = 24;

/** Stands for any row of dots. */
export const LEADER = " ... ";
const TWO_DOTS = /[.·…] ?[.·…]/;
const DOTS = /(?: ?[.·…]){6,} ?/g;

/** What holds for all the text of a page. */
export interface TextSetting {
  /** It is all in alphabets that need no special care. */
  plain: boolean;
  hasRtl: boolean;
  /** Fixed-width type stands out from the rest. */
  monospaceIsCode: boolean;
  /** Gathers the words whose hyphen at the end of a line is in doubt. */
  brokenWords: BrokenWord[];
}

interface LinePlace {
  baseline: number;
  size: number;
}

function scriptOf(run: Run, { baseline, size }: LinePlace): Span["script"] {
  if (run.size >= SCRIPT_SIZE * size || run.formula || run.text.length > LONGEST_SCRIPT) return undefined;
  if (baseline - run.baseline > RAISED * size) return "super";
  return run.baseline - baseline > LOWERED * size ? "sub" : undefined;
}

/** Has every field, as objects of one shape are much faster to compare. */
const spanOf = (run: Run, line: LinePlace, { monospaceIsCode }: TextSetting): Span => ({
  text: run.formula?.text ?? run.text,
  bold: run.bold,
  italic: run.font.italic,
  code: monospaceIsCode && run.font.monospace && run.text.charCodeAt(0) < 0x7f,
  struck: run.struck === true,
  script: scriptOf(run, line),
  url: run.url,
  latex: run.formula?.latex,
});

function isSpaced(previous: Run, run: Run, gap: number): boolean {
  const size = max(previous.size, run.size);
  // Runs that touch are spaced only if both say so, since one may have been drawn into the other's space.
  if (Math.abs(gap) < TOUCHING * size) return previous.spaceAfter && run.spaceBefore;
  if (previous.spaceAfter || run.spaceBefore) return true;
  if (gap <= WORD_GAP * size) return false;
  if (gap > IDEOGRAPH_GAP * size) return true;
  return !isIdeographic(lastCode(previous.text)) || !isIdeographic(run.text.charCodeAt(0));
}

function visualSpans(runs: Run[], line: LinePlace, setting: TextSetting): Span[] {
  let span = spanOf(runs[0]!, line, setting);
  let right = runs[0]!.right;
  const spans = [span];
  for (let index = 1; index < runs.length; index++) {
    const run = runs[index]!;
    if (isSpaced(runs[index - 1]!, run, run.left - right)) span.text += " ";
    right = max(right, run.right);
    const next = spanOf(run, line, setting);
    if (sameStyle(next, span)) span.text += next.text;
    else {
      span = next;
      spans.push(span);
    }
  }
  return spans;
}

/** The text of runs that stand on one line from left to right, as it is read. `rtl` is the direction of its column. */
export function lineSpans(runs: Run[], line: LinePlace, rtl: boolean, setting: TextSetting): Span[] {
  let spans = visualSpans(setting.plain ? runs : closeUpSyllables(runs), line, setting);
  if (setting.hasRtl && spans.some((span) => HAS_RTL.test(span.text)))
    spans = logicalSpans(spans, rtl || isMostlyRtl(runs));
  for (let index = 0; index < spans.length; index++) {
    const span = spans[index]!;
    if (!setting.plain) span.text = foldText(span.text);
    if (TWO_DOTS.test(span.text)) span.text = span.text.replace(DOTS, LEADER);
  }
  return setting.plain ? spans : spans.filter((span) => span.text !== "");
}
