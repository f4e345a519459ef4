import { lastOf, max, min } from "../../../inlined.ts";
import type { TextRun } from "../../../read/page-content.ts";
import { changeRun } from "../../runs/run.ts";
import { startsInLowerCase } from "../../text/scripts.ts";
import { endsInLeader, hasWords, isCurrency, isLeader, isSuffix, isValue } from "./wording.ts";

/** Runs that stand close together on one line. A phrase lies in one cell. */
export interface Phrase {
  runs: TextRun[];
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** Its place in drawing order. */
  order: number;
}

// In ems.
const WORD_GAP = 0.75;
const MONOSPACE_WORD_GAP = 0.95;
const MAX_STRETCHED_SPACE = 0.95;
const MAX_DRAWN_SPACE = 1.5;
const NUMBER_GAP = 0.36;
const SPACE = 0.12;
const OVERLAP = 0.6;
const SCRIPT_SHIFT = 0.6;
const MIN_PROSE_WIDTH = 8;

const MIN_PROSE_WORDS = 3;
const SPACE_CODE = 32;
/** The currency signs that always precede their number. */
const SIGN = /^[$£¥]$/;

export const isBold = (phrase: Phrase): boolean => phrase.runs[0]!.bold;

export const isProse = ({ left, right, size, text }: Phrase): boolean =>
  right - left >= MIN_PROSE_WIDTH * size && hasWords(text, MIN_PROSE_WORDS) && !endsInLeader(text);

function phraseOf(run: TextRun, order: number): Phrase {
  const { text, left, right, baseline, size } = run;
  return { runs: [run], text, left, right, baseline, size, order };
}

/** Whether `next` goes on where `phrase` ends. Numbers may stand closer than the words of a justified line. */
export function adjoins(phrase: Phrase, next: Phrase | TextRun): boolean {
  const size = max(phrase.size, next.size);
  const gap = (next.left - phrase.right) / size;
  if (gap < -OVERLAP || gap > MONOSPACE_WORD_GAP) return false;
  if (Math.abs(next.baseline - phrase.baseline) > SCRIPT_SHIFT * size) return false;
  const last = lastOf(phrase.runs)!;
  if (gap > SPACE && endsInLeader(last.text)) return isLeader(next.text);
  if (gap <= NUMBER_GAP) return true;
  if (last.font.monospace) return true;
  return gap <= WORD_GAP && !(isValue("runs" in next ? next.runs[0]!.text : next.text) && isValue(phrase.text));
}

/** Justified lines and OCR layers have wide spaces, but the sentence goes on across them. */
function isNextWord(phrase: Phrase, run: TextRun): boolean {
  const last = lastOf(phrase.runs)!;
  const gap = (run.left - phrase.right) / run.size;
  if (gap < 0 || gap > MAX_DRAWN_SPACE || Math.abs(run.baseline - last.baseline) > SPACE * run.size) return false;
  return (
    (last.spaceAfter || run.spaceBefore || gap < MAX_STRETCHED_SPACE) &&
    startsInLowerCase(run.text) &&
    !isValue(run.text) &&
    !endsInLeader(last.text)
  );
}

function append(phrase: Phrase, run: TextRun): void {
  phrase.text += run.left - phrase.right > SPACE * run.size ? ` ${run.text}` : run.text;
  phrase.runs.push(run);
  phrase.right = max(phrase.right, run.right);
  if (run.size > phrase.size) {
    phrase.size = run.size;
    phrase.baseline = run.baseline;
  }
}

/** Moves the runs of `next` to the end of `phrase`. */
export function absorb(phrase: Phrase, next: Phrase): void {
  for (const run of next.runs) append(phrase, run);
}

export function joinRuns(runs: TextRun[], order: number): Phrase {
  const phrase = phraseOf(runs[0]!, order);
  for (const run of runs.slice(1)) append(phrase, run);
  return phrase;
}

export function toPhrases(runs: TextRun[]): Phrase[] {
  const phrases: Phrase[] = [];
  let open: Phrase | undefined;
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index]!;
    if (
      open &&
      (adjoins(open, run)
        ? !(run.text.length === 1 && SIGN.test(run.text) && run.left > open.right)
        : isNextWord(open, run))
    )
      append(open, run);
    else {
      open = phraseOf(run, phrases.length);
      phrases.push(open);
    }
  }
  return phrases;
}

function cutRun(run: TextRun, space: number): [TextRun, TextRun] {
  let at = -1;
  for (let count = 0; count <= space; count++) at = run.text.indexOf(" ", at + 1);
  const { text, spaces } = run;
  return [
    changeRun(run, {
      text: text.slice(0, at),
      right: spaces[2 * space]!,
      spaces: spaces.slice(0, 2 * space),
      spaceAfter: true,
    }),
    changeRun(run, {
      text: text.slice(at + 1),
      left: spaces[2 * space + 1]!,
      spaces: spaces.slice(2 * space + 2),
      spaceBefore: true,
    }),
  ];
}

/** Cuts off a currency sign that ends a run after a number: it opens the next cell. */
export function freeSigns(runs: TextRun[]): TextRun[] {
  const endsInSign = ({ text }: TextRun): boolean =>
    text.length > 2 && text.charCodeAt(text.length - 2) === SPACE_CODE && SIGN.test(text.slice(-1));
  if (!runs.some(endsInSign)) return runs;
  return runs.flatMap((run) => (endsInSign(run) ? cutRun(run, run.spaces.length / 2 - 1) : run));
}

/** Cuts at the gap between runs or words that covers most of `from`..`to`, if one touches it. Signs stay with their number. */
export function cutPhrase(phrase: Phrase, from: number, to: number): [Phrase, Phrase] | undefined {
  const { runs, order } = phrase;
  let best = { cover: 0, index: -1, space: -1 };
  const consider = (left: number, right: number, index: number, space: number): void => {
    const cover = min(right, to) - max(left, from);
    if (cover > best.cover) best = { cover, index, space };
  };
  for (let index = 0; index < runs.length; index++) {
    const { left, spaces } = runs[index]!;
    if (index > 0) consider(runs[index - 1]!.right, left, index, -1);
    for (let at = 0; at < spaces.length; at += 2) consider(spaces[at]!, spaces[at + 1]!, index, at / 2);
  }
  const { index, space } = best;
  if (index < 0) return undefined;
  const [head, tail] = space < 0 ? [[], [runs[index]!]] : cutRun(runs[index]!, space).map((run) => [run]);
  const before = joinRuns([...runs.slice(0, index), ...head!], order);
  const after = joinRuns([...tail!, ...runs.slice(index + 1)], order);
  const partsAmount = isCurrency(before.text) ? isValue(after.text) : isSuffix(after.text) && isValue(before.text);
  return partsAmount ? undefined : [before, after];
}

/** Cuts off the first word or the last. */
export function cutWord(phrase: Phrase, end: "first" | "last"): [Phrase, Phrase] | undefined {
  const gaps = phrase.runs.flatMap(({ left, spaces }, index) => {
    const before = phrase.runs[index - 1];
    return before && left - before.right > phrase.size / 10 ? [before.right, left, ...spaces] : spaces;
  });
  const [from, to] = end === "first" ? gaps : gaps.slice(-2);
  return from === undefined ? undefined : cutPhrase(phrase, from, to!);
}
