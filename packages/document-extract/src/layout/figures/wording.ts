import { type Box, gapX, gapY, unite, widthOf } from "../../geometry.ts";
import { turnBox } from "../../matrix.ts";
import { CAPTION_LABEL } from "../flow/roles.ts";
import { chainPieces } from "../order/pieces.ts";
import type { Run } from "../runs/run.ts";
import { byBaseline, sortBy } from "../sort-by.ts";
import { MOST } from "../statistics.ts";
import { startsInLowerCase } from "../text/scripts.ts";

/** A stretch of one line, which may be a figure's label or a part of the text around it. */
export interface Phrase extends Box {
  runs: Run[];
  text: string;
  baseline: number;
  size: number;
  turned: boolean;
  passage: Passage;
}

/** Phrases that stand one under another, as the lines of a paragraph do. */
export interface Passage extends Box {
  phrases: Phrase[];
  /** A `note` is prose in small type, as under a chart or in a diagram's box. */
  role: "label" | "note" | "prose" | "caption" | "tableCaption";
}

/** In ems: from one line's baseline to the next's, and how far their edges or middles may be out of line. */
const LINE_PITCH = { least: 0.8, most: 1.75 };
const INDENT = 2.1;
const SAME_SIZE = 0.08;
/** In ems: the width from which one line is prose, and from which each of two or three are. */
const PROSE_WIDTH = [22, 13, 7];
/** Of the body size. */
const SMALL_TYPE = 0.92;
/** How many lines back a phrase looks for the one above it. */
const LOOK_BACK = 60;
const LEAST_ROWS = 3;

const TABLE_WORD = /^(?:tab|bảng|таблица|جدول|טבלה|ตาราง|표|表)/i;
/** A quick test for a run that may open a figure's caption. */
export const FIGURE_WORD: RegExp =
  /^(?:fig|chart|graph|diagram|illus|map|photo|plate|scheme|abb|gambar|hình|рис|[شא]|รูป|ภาพ|그림|[图圖図])/i;
const BULLET = /^[•◦▪‣–\uf0b7\uf0a7] ?\p{L}/u;
const NUMBER = /^[-−–+(<>~$€£¥]*\d[\d.,]*\s?[%)kKMBx×*]*$/;

export const isNumber = ({ text }: Phrase): boolean => NUMBER.test(text);

function captionRole(text: string): "caption" | "tableCaption" | undefined {
  const label = CAPTION_LABEL.exec(text)?.[0];
  // "Figure 2 shows" starts a sentence.
  if (!label || (label.endsWith(" ") && startsInLowerCase(text.slice(label.length)))) return undefined;
  return TABLE_WORD.test(label) ? "tableCaption" : "caption";
}

function phrasesOf(runs: Run[], turn: number): Phrase[] {
  return chainPieces(runs).map((piece) => {
    const { left, top, right, bottom } = turnBox(piece, turn);
    const { runs, size } = piece;
    let text = runs[0]!.text;
    for (let index = 1; index < runs.length; index++) {
      text += (runs[index]!.left - runs[index - 1]!.right > size / 8 ? " " : "") + runs[index]!.text;
    }
    const passage: Passage = { left, top, right, bottom, phrases: [], role: "label" };
    const baseline = turn === 0 ? piece.baseline : bottom;
    const phrase = { left, top, right, bottom, runs, text, baseline, size, turned: turn !== 0, passage };
    passage.phrases.push(phrase);
    return phrase;
  });
}

function follows(above: Phrase, phrase: Phrase): boolean {
  const { size } = phrase;
  if (Math.abs(above.size - size) > SAME_SIZE * size || gapX(above, phrase) >= 0) return false;
  if (phrase.baseline - above.baseline < LINE_PITCH.least * size || above.passage.phrases.at(-1) !== above)
    return false;
  // The lines of a caption may hang from its label.
  if (captionRole(above.passage.phrases[0]!.text) && widthOf(above) > PROSE_WIDTH[0]! * size) return true;
  const [left, right] = [above.left - phrase.left, above.right - phrase.right];
  return Math.min(Math.abs(left), Math.abs(right), Math.abs(left + right)) < INDENT * size;
}

function stack(phrases: Phrase[]): void {
  for (const [index, phrase] of phrases.entries()) {
    for (let back = index - 1; back >= Math.max(0, index - LOOK_BACK); back--) {
      const above = phrases[back]!;
      if (phrase.baseline - above.baseline > LINE_PITCH.most * phrase.size) break;
      if (!follows(above, phrase)) continue;
      // A caption may stand close under a label, but a paragraph may also have a line that starts like one.
      if (captionRole(phrase.text) && widthOf(above) < PROSE_WIDTH[1]! * above.size) break;
      phrase.passage = Object.assign(above.passage, unite(above.passage, phrase));
      phrase.passage.phrases.push(phrase);
      break;
    }
  }
}

const isWordy = ({ text }: Phrase): boolean => /\p{L}{3}/u.test(text);

function roleOf({ phrases }: Passage, em: number): Passage["role"] {
  const { text, size } = phrases[0]!;
  const caption = captionRole(text);
  if (caption) return caption;
  if (phrases.length === 1 && widthOf(phrases[0]!) < PROSE_WIDTH[0]! * size) return "label";
  const wide = (ems: number): Phrase[] => phrases.filter((phrase) => widthOf(phrase) >= ems * size);
  const isProse = PROSE_WIDTH.some((ems, index) => {
    const lines = wide(ems);
    return lines.length > Math.max(index, phrases.length / 4) && lines.some(isWordy);
  });
  const isList = phrases.filter((phrase) => BULLET.test(phrase.text)).length > 1;
  if (!isProse && !isList) return "label";
  return size < SMALL_TYPE * em ? "note" : "prose";
}

export interface Wording {
  phrases: Phrase[];
  passages: Passage[];
}

/** Sorts the text of a page by what it may be to a figure. `angle` is that of the frame that `runs` are in. */
export function readWording(runs: Run[], turned: Run[], angle: number, em: number): Wording {
  const upright = sortBy(phrasesOf(runs, 0), byBaseline);
  stack(upright);
  const others = turned.length > 0 ? Map.groupBy(turned, (run) => run.angle) : [];
  const phrases = upright.concat([...others].flatMap(([own, runs]) => phrasesOf(runs, angle - own)));
  const passages = [...new Set(phrases.map((phrase) => phrase.passage))];
  for (const passage of passages) if (!passage.phrases[0]!.turned) passage.role = roleOf(passage, em);
  return { phrases, passages };
}

/** Whether a phrase is set over what lies under it, and was not read out of it. */
export const isTyped = ({ runs }: Phrase): boolean => !runs[0]!.font.recognized;

/** Whether the text over a box is in the rows of a table or a form, as a figure's labels seldom are. */
export function liesUnderRows(box: Box, phrases: Phrase[]): boolean {
  const level = phrases.filter((phrase) => !phrase.turned && gapY(phrase, box) < 0);
  const rows = Map.groupBy(level, ({ baseline }) => Math.round(baseline));
  const over = [...rows.values()].filter((row) => row.some((phrase) => gapX(phrase, box) < 0));
  const split = over.filter((row) => row.length > 1);
  return split.length >= LEAST_ROWS && split.length > MOST * over.length;
}
