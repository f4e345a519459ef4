import type { Span } from "../../blocks.ts";
import { HAS_RTL, RTL_RANGES } from "../text/scripts.ts";
import { changeRun, type Run } from "./run.ts";

// A page stores the result of the bidirectional algorithm. These undo it on a string of one class for each code unit:
// R and L for letters, N for digits, "," and "-" for what joins digits, "%" for what clings to them, " " for the rest.
const NUMBER = "%*N+(?:[,-]N+)*%*";
const LTR_STRETCH = new RegExp(`(?:N+(?=L))?L(?:[^R]*[LN]%*)?|${NUMBER}`, "g");
const RTL_STRETCH = /R(?:[^L]*R)?/g;
const ARABIC = /[\u0600-\u08ff\ufb50-\ufefc]/;
const OPENING = "([{«‹<";
const CLOSING = ")]}»›>";

function classesOf(text: string): string {
  // After Arabic letters a hyphen parts two numbers, and a percent sign stands on its own.
  const arabic = ARABIC.test(text);
  let classes = "";
  for (const character of text) {
    if (character.length > 1) classes += "LL";
    else if (HAS_RTL.test(character)) classes += "R";
    else if (/[\d\u0660-\u0669\u06f0-\u06f9]/.test(character)) classes += "N";
    else if (/[.,:/\u066b\u066c]/.test(character)) classes += ",";
    else if (/[-+]/.test(character)) classes += arabic ? " " : "-";
    else if (/[%$€£₪°#]/.test(character)) classes += arabic ? " " : "%";
    else classes += /\p{L}/u.test(character) ? "L" : " ";
  }
  return classes;
}

function reverse(order: number[], start: number, end: number): void {
  for (let [low, high] = [start, end - 1]; low < high; low++, high--) {
    [order[low], order[high]] = [order[high]!, order[low]!];
  }
}

/** The visual index of each character in reading order. Where the text runs from the right, it is `~index`. */
function logicalOrder(text: string, rtl: boolean): number[] {
  const classes = classesOf(text);
  const order = Array.from(classes, (_, index) => index);
  const turn = (start: number, end: number): void => {
    for (let index = start; index < end; index++) order[index] = ~index;
    for (const match of classes.slice(start, end).matchAll(LTR_STRETCH)) {
      const from = start + match.index;
      let to = from + match[0].length;
      // A bracket that was opened inside the stretch closes inside it.
      if (text[to] === ")" && /\([^)]*$/.test(text.slice(from, to))) to++;
      for (let index = from; index < to; index++) order[index] = index;
      reverse(order, from, to);
    }
    reverse(order, start, end);
  };
  if (rtl) turn(0, text.length);
  else for (const match of classes.matchAll(RTL_STRETCH)) turn(match.index, match.index + match[0].length);
  return order;
}

/** Producers disagree on whether a mirrored bracket is stored as it looks or as it was typed; its neighbours tell. */
function facingBracket(character: string, before = " ", after = " "): string {
  const pair = Math.max(OPENING.indexOf(character), CLOSING.indexOf(character));
  if (pair < 0) return character;
  const [freeBefore, freeAfter] = [/[\s([]/.test(before), /[\s.,:;!?،؛؟)\]]/.test(after)];
  const opens = freeBefore === freeAfter || /[<>]/.test(character) ? CLOSING.includes(character) : freeBefore;
  return (opens ? OPENING : CLOSING)[pair]!;
}

/** Puts the spans of one line, given as they stand from left to right, in the order in which they are read. */
export function logicalSpans(spans: Span[], rtl: boolean): Span[] {
  // A formula reads from the left as a whole.
  const texts = spans.map((span) => (span.latex ? span.text.replace(/\S(?:.*\S)?/, "x") : span.text));
  const text = texts.join("");
  const owners = spans.flatMap((span, index) => Array<Span>(texts[index]!.length).fill(span));
  const order = logicalOrder(text, rtl);
  const visualAt = (position: number): number => (order[position]! < 0 ? ~order[position]! : order[position]!);
  const result: Span[] = [];
  for (let position = 0; position < order.length; position++) {
    const index = visualAt(position);
    const character =
      order[position]! < 0
        ? facingBracket(text[index]!, text[visualAt(position - 1)], text[visualAt(position + 1)])
        : text[index]!;
    const owner = owners[index]!;
    if (owner.latex) result.push(character === " " ? { text: " " } : { ...owner, text: owner.text.trim() });
    else if (position > 0 && owner === owners[visualAt(position - 1)]) result.at(-1)!.text += character;
    else result.push({ ...owner, text: character });
  }
  return result;
}

/** Typed text as it would stand on a page. Reordering is its own inverse. */
export function visualText(text: string): string {
  if (!HAS_RTL.test(text)) return text;
  return logicalOrder(text, true)
    .map((index) => text[index < 0 ? ~index : index])
    .join("");
}

const NOT_RTL = new RegExp(`[^${RTL_RANGES}]+`, "g");

export function isMostlyRtl(runs: Run[]): boolean {
  if (!runs.some((run) => HAS_RTL.test(run.text))) return false;
  let lead = 0;
  for (const { text } of runs) {
    const rtl = text.replace(NOT_RTL, "").length;
    lead += 2 * rtl - text.replace(/\P{L}+/gu, "").length;
  }
  return lead > 0;
}

// Final letter forms and the Arabic article show which way round a word is stored.
const AS_TYPED =
  /[\u05d0-\u05ea][ךםןףץ](?![\u0590-\u05f4])|[\u0621-\u064a]ة(?![\u0621-\u065f])|(?<![\u0621-\u065f])ال[\u0621-\u064a]{3}/g;
const AS_SEEN =
  /(?<![\u0590-\u05f4])[ךםןףץ][\u05d0-\u05ea]|(?<![\u0621-\u065f])ة[\u0621-\u064a]|[\u0621-\u064a]{3}لا(?![\u0621-\u065f])/g;
const FEWEST_TYPED_WORDS = 3;

/** Some OCR layers store each right-to-left word as it is typed, whatever its glyphs do. The spelling shows it. */
export function toVisualOrder(runs: Run[]): Run[] {
  const text = runs.map((run) => run.text).join(" ");
  const typed = text.match(AS_TYPED)?.length ?? 0;
  if (typed < FEWEST_TYPED_WORDS + 4 * (text.match(AS_SEEN)?.length ?? 0)) return runs;
  return runs.map((run) => changeRun(run, { text: visualText(run.text) }));
}
