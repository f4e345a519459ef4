import { type Span, sameStyle } from "../../blocks.ts";
import type { TextSetting } from "../runs/line-spans.ts";
import { type Joint, judgeHyphen } from "../text/hyphens.ts";
import { reorderVowelSigns } from "../text/indic.ts";
import { isHangul, isIdeographic, isUnspaced, lastCode, startsInLowerCase } from "../text/scripts.ts";
import type { Line } from "./lines.ts";

/** How the producer of a page ends its lines. */
export interface LineEndHabits {
  /** Few lines end in a hyphen, and the text is ragged or loose: it seems never to break words. */
  wholeWords: boolean;
  /** It draws the space at which it wraps a line, so a line without one ends inside a word. */
  drawsSpaces: boolean;
  /** It wraps Korean only between words. */
  keepsKoreanWords: boolean;
}

const SOFT_HYPHEN = "\u00ad";
const isHyphen = (character: string): boolean =>
  character === "-" || character === "\u2010" || character === SOFT_HYPHEN;
/** The particles and endings with which most Korean words end. */
const KOREAN_WORD_END = /[은는을를의에와과로며고다서도여된할한이가게나든록]$/;
/** The share of lines that end in a hyphen by chance. Justified text has more of them if words are broken at all. */
const RARE_HYPHENS = 0.08;
const RARE_HYPHENS_WHEN_JUSTIFIED = 0.025;

const endsInSpace = ({ runs }: Line): boolean => runs.at(-1)!.spaceAfter;

/** A typesetter that may break words does not stretch spaces this far. */
const isLoose = ({ runs, size }: Line): boolean => runs.length > 2 && runs[2]!.left - runs[1]!.right > 0.6 * size;

export function lineEndHabits(paragraphs: Line[][]): LineEndHabits {
  let wrapped = 0;
  let hyphens = 0;
  let spaces = 0;
  let flush = 0;
  let loose = 0;
  let korean = 0;
  let koreanWords = 0;
  for (const lines of paragraphs) {
    for (let index = 0; index < lines.length - 1; index++) {
      const line = lines[index]!;
      wrapped++;
      if (isHyphen(line.text[line.text.length - 1]!)) hyphens++;
      if (endsInSpace(line)) spaces++;
      if (Math.abs(line.end - lines[index + 1]!.end) < line.size / 4) flush++;
      if (isLoose(line)) loose++;
      if (!isHangul(lastCode(line.text))) continue;
      korean++;
      if (KOREAN_WORD_END.test(line.text)) koreanWords++;
    }
  }
  return {
    wholeWords:
      flush < wrapped / 4
        ? hyphens < RARE_HYPHENS * wrapped
        : loose > wrapped / 5 && hyphens < RARE_HYPHENS_WHEN_JUSTIFIED * wrapped,
    drawsSpaces: spaces > wrapped / 10,
    keepsKoreanWords: koreanWords > 0.6 * korean,
  };
}

function wrapsAtSpace(above: Line, line: Line, habits: LineEndHabits): boolean {
  const last = lastCode(above.text);
  const first = line.text.charCodeAt(0);
  if (isIdeographic(last) || isIdeographic(first)) return false;
  // A line may also break after a dash or a slash that has no space around it.
  if ((last === 0x2014 || last === 0x2013 || last === 0x2f) && above.text.at(-2) !== " ") return false;
  if (endsInSpace(above)) return true;
  if (isUnspaced(last) && isUnspaced(first)) return false;
  if (isHangul(last) && isHangul(first)) {
    return !habits.drawsSpaces && (habits.keepsKoreanWords || KOREAN_WORD_END.test(above.text));
  }
  const url = above.spans.at(-1)!.url;
  if (url && url === line.spans[0]!.url && url.includes(above.text.slice(-3) + line.text.slice(0, 3))) return false;
  if (last === 0x2e && startsInLowerCase(line.text) && /(?:\/\/|www\.|@)\S*$/.test(above.text.slice(-80))) return false;
  return true;
}

/** A copy that names only the styles that it has. */
export function sparse({ bold, italic, code, struck, script, url, latex }: Span, text: string): Span {
  const span: Span = { text };
  if (bold) span.bold = true;
  if (italic) span.italic = true;
  if (code) span.code = true;
  if (struck) span.struck = true;
  if (script) span.script = script;
  if (url) span.url = url;
  if (latex) span.latex = latex;
  return span;
}

function jointAfter({ text }: Line, next: Line, habits: LineEndHabits, setting: TextSetting): Joint | undefined {
  const last = text[text.length - 1]!;
  if (!isHyphen(last) || text[text.length - 2] === " ") return undefined;
  return judgeHyphen(text.slice(0, -1), next.text, habits.wholeWords && last !== SOFT_HYPHEN, setting.brokenWords);
}

/** The lines of a paragraph as one text, with broken words mended. */
export function joinLines(lines: Line[], habits: LineEndHabits, setting: TextSetting): Span[] {
  const spans: Span[] = [];
  let style: Span | undefined;
  let text = "";
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const next = lines[index + 1];
    const joint = next && jointAfter(line, next, habits, setting);
    for (let at = 0; at < line.spans.length; at++) {
      const part = line.spans[at]!;
      if (!style || !sameStyle(style, part)) {
        if (style && text) spans.push(sparse(style, text));
        style = part;
        text = "";
      }
      text += joint === "" && at === line.spans.length - 1 ? part.text.slice(0, -1) : part.text;
    }
    if (next && (joint === undefined ? wrapsAtSpace(line, next, habits) : joint === "- ")) text += " ";
  }
  if (style) spans.push(sparse(style, text));
  return tidySpans(spans, setting);
}

/** The last steps, for which a text must be whole. */
export function tidySpans(spans: Span[], { plain }: TextSetting): Span[] {
  if (plain) return spans;
  // A soft hyphen that was drawn and mends nothing is a hyphen that shows.
  for (const span of spans) if (span.text.includes(SOFT_HYPHEN)) span.text = span.text.replaceAll(SOFT_HYPHEN, "-");
  reorderVowelSigns(spans);
  return spans;
}
