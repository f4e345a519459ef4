import { centreOf } from "../../../geometry.ts";
import { startsInLowerCase } from "../../text/scripts.ts";
import { bridges, LEFT, linesUp } from "../parts/columns.ts";
import { isBold, isProse } from "../parts/phrases.ts";
import { rulesAround, rulesBetween } from "../parts/region.ts";
import { between, coverage, type Ruling } from "../parts/rulings.ts";
import { holdsNumbers, leftOf, middleOf, pitchOf, rightOf, type TextLine } from "../parts/text-lines.ts";
import { isAside, isValue } from "../parts/wording.ts";
import {
  BLANK_LINE_PITCH,
  type Candidate,
  HEADER_REACH,
  isListItem,
  isRuledOff,
  judge,
  MAX_HEADER_PITCH,
  MAX_ROW_PITCH,
  MAX_SIZE_RATIO,
  opensCaption,
} from "./candidate.ts";

// In ems.
const MAX_WRAP_PITCH = 1.45;
/** How far from the middle of the table a centred title may be. */
const TITLE_CENTRING = 1.5;
/** From the baseline of the first line. */
const TOP_RULE_REACH = 2.2;
/** In points. */
const SAME_END = 2;
const WHOLE_WIDTH = 0.97;

/** A line above the candidate is part of it, ends the search, or is part of it only if a line further up is. */
type Verdict = "take" | "stop" | "pass";

/** One phrase over the data heads some columns if a rule says so, or if it is close and is no centred title. */
function judgeSpanner(candidate: Candidate, index: number): Verdict {
  const { lines, columns, horizontals } = candidate;
  const line = lines[index]!;
  const below = lines[index + 1]!;
  const phrase = line.phrases[0]!;
  const stub = columns[0]!;
  const isCentred = Math.abs(centreOf(phrase) - (stub.left + columns.at(-1)!.right) / 2) < TITLE_CENTRING * phrase.size;
  // A title may be underlined too, but only for the length of its words.
  const shortest = isCentred ? phrase.right - phrase.left + phrase.size / 2 : 0;
  const isUnderlined = rulesBetween(horizontals, line, below).some(
    ({ from, to }) => centreOf(stub) < from && from < phrase.right && phrase.left < to && to - from > shortest,
  );
  if (isUnderlined || (isRuledOff(candidate, index - 1) && pitchOf(lines[index - 1]!, line) < MAX_ROW_PITCH))
    return "take";
  if (isAside(phrase.text)) return "pass";
  return isCentred || pitchOf(line, below) > BLANK_LINE_PITCH ? "stop" : "take";
}

function judgeHeading(candidate: Candidate, index: number, hasHeadings: boolean): Verdict {
  const { lines, columns } = candidate;
  const stub = columns[0]!;
  const last = columns.at(-1)!;
  const line = lines[index]!;
  const { phrases } = line;
  const first = phrases[0]!;
  const pitch = pitchOf(line, lines[index + 1]!);
  if (pitch > (hasHeadings ? MAX_HEADER_PITCH : MAX_ROW_PITCH) || opensCaption(line, columns) || isListItem(line))
    return "stop";
  // Plain text in columns, such as two addresses, heads nothing if a blank line parts it from bold headings.
  const isApart = pitch > BLANK_LINE_PITCH && phrases.length > 1 && !phrases.some(isBold);
  if (isApart && lines[index + 1]!.phrases.every(isBold)) return "stop";
  // Two lines of numbers are the end of another table.
  const isRecord = (other: TextLine | undefined): boolean =>
    other !== undefined && leftOf(other) < stub.right && holdsNumbers(other);
  if (hasHeadings && [line, lines[index - 1]].every(isRecord)) return "stop";
  const isNumberedHeading = phrases.length === 2 && / \d+\w?\.$/.test(first.text) && !isValue(phrases[1]!.text);
  if (isNumberedHeading || line.size > MAX_SIZE_RATIO * lines[candidate.end]!.size) return "stop";
  const overStub = first.left < stub.right;
  if (overStub && (phrases.length === 1 || isProse(first)) && bridges(columns, first)) return "stop";
  if (rightOf(line) > last.right + (last.right - stub.left) / columns.length) return "stop";

  const onHeadings = hasHeadings && index + 1 === candidate.start;
  // Rules under groups of headings may nearly meet, but they keep clear of the labels.
  const overTopRule =
    onHeadings && isRuledOff(candidate, index) && isRuledOff({ ...candidate, columns: [stub] }, index);
  if (phrases.length > 1) {
    const isTitle = overStub && phrases.length === 2 && columns.length > 2 && !isRuledOff(candidate, index - 1);
    return overTopRule && (holdsNumbers(line) || isTitle) ? "stop" : "take";
  }
  if (!overStub) return judgeSpanner(candidate, index);
  if (overTopRule) return "stop";
  if (pitch < MAX_WRAP_PITCH) return isRuledOff(candidate, index - 1) ? "take" : "pass";
  return onHeadings ? "stop" : "pass";
}

/** Takes in the headings above the body. They may span columns, but unlike a title they keep clear of the labels. */
export function growHeader(candidate: Candidate): void {
  const body = candidate.start;
  for (let index = body - 1; candidate.free[index] && body - index <= HEADER_REACH; index--) {
    const verdict = judgeHeading(candidate, index, candidate.start < body || !holdsNumbers(candidate.lines[body]!));
    if (verdict === "stop") return;
    if (verdict === "take") candidate.start = index;
  }
}

/** Takes in all up to the table's top rule, which is as long as a rule further down. Headings may be set in any way there. */
export function growToTopRule(candidate: Candidate): void {
  const { lines, free, horizontals, columns, start, end } = candidate;
  const isDrawnAcross = (rule: Ruling): boolean =>
    !rule.shaded && coverage([rule], columns[0]!.left, columns.at(-1)!.right) > WHOLE_WIDTH;
  const own = rulesAround(horizontals, lines.slice(start, end + 1)).findLast(isDrawnAcross);
  if (!own) return;
  const isTwin = (rule: Ruling): boolean =>
    !rule.shaded && Math.abs(rule.from - own.from) < SAME_END && Math.abs(rule.to - own.to) < SAME_END;
  let headsData = false;
  for (let index = start; start - index <= HEADER_REACH; index--) {
    const line = lines[index]!;
    const above = lines[index - 1];
    const reach = Math.max(line.baseline - TOP_RULE_REACH * line.size, above?.baseline ?? -Infinity);
    const isUnderRule = between(horizontals, reach, middleOf(line)).some(isTwin);
    if (isUnderRule && headsData) candidate.start = index;
    // A rule over the first row of numbers is the one under the header.
    if (isUnderRule && (headsData || (index === start && !holdsNumbers(line)))) return;
    if (!above || !free[index - 1] || pitchOf(above, line) > MAX_HEADER_PITCH || opensCaption(above, columns)) return;
    if (leftOf(above) < own.from - SAME_END || rightOf(above) > own.to + SAME_END) return;
    if (leftOf(above) < columns[0]!.right && isProse(above.phrases[0]!)) return;
    headsData ||= above.phrases.at(-1)!.left > columns[0]!.right;
  }
}

/** Takes in the lines that finish the cells of the last row. */
export function growTail(candidate: Candidate): void {
  const { lines, free, columns } = candidate;
  for (let index = candidate.end + 1; free[index]; index++) {
    const line = lines[index]!;
    const phrase = line.phrases[0]!;
    const isLabel = phrase.left < columns[0]!.right;
    // A cell may have several paragraphs, and a label that is centred on them is drawn before the first.
    const isInRow = isLabel
      ? phrase.order < lines[index - 1]!.phrases[0]!.order && leftOf(lines[index - 1]!) > columns[0]!.right
      : isProse(phrase) && linesUp(phrase, columns.at(-1)!, LEFT) && !holdsNumbers(lines[candidate.end]!);
    if (pitchOf(lines[index - 1]!, line) > (isInRow ? MAX_HEADER_PITCH : MAX_WRAP_PITCH)) return;
    if (judge(line, columns) !== "lone" || isRuledOff(candidate, index - 1) || opensCaption(line, columns)) return;
    if (isLabel && !isInRow && !startsInLowerCase(phrase.text) && !isRuledOff(candidate, index)) return;
    candidate.end = index;
  }
}
