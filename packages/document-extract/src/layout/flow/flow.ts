import type { Block } from "../../blocks.ts";
import type { Piece } from "../order/pieces.ts";
import type { TextSetting } from "../runs/line-spans.ts";
import { byBaseline, sortBy } from "../sort-by.ts";
import type { BodyStyle } from "./body-style.ts";
import { isCodeLine } from "./code-blocks.ts";
import { buildLines, type Line, splitByDirection } from "./lines.ts";
import { isBullet } from "./list-markers.ts";
import { sameSize, usualPitch } from "./measure.ts";
import { groupParagraphs, type Paragraph, resumes } from "./paragraphs.ts";
import { isCaption, isTitleOf, looksLikeNote } from "./roles.ts";

export interface TextItem extends Paragraph {
  role: "paragraph" | "caption" | "footnote" | "code";
}

export type FlowItem = TextItem | Block;

export const isText = (item: FlowItem): item is TextItem => "lines" in item;

/** How many captions, labels and tables may stand between the two parts of a paragraph. */
const LONGEST_INTERRUPTION = 12;
/** Footnotes start below the first of these shares of the height of the text, and end below the second. */
const NOTES_START = 0.5;
const NOTES_END = 0.8;

/** Cuts a passage at its claimed blocks. */
function partsOf(pieces: Piece[], setting: TextSetting): (Line[] | Block)[] {
  const parts: (Line[] | Block)[] = [];
  let text: Piece[] = [];
  for (const piece of sortBy(pieces, byBaseline)) {
    if (piece.block) {
      parts.push(buildLines(text, setting), piece.block);
      text = [];
    } else text.push(piece);
  }
  parts.push(buildLines(text, setting));
  return setting.hasRtl
    ? parts.flatMap<Line[] | Block>((part) => (Array.isArray(part) ? splitByDirection(part) : part))
    : parts;
}

function assignRoles(paragraphs: Paragraph[], body: BodyStyle, depthOf: (line: Line) => number): TextItem[] {
  const items: TextItem[] = [];
  for (const paragraph of paragraphs) {
    const { lines, marker, measure } = paragraph;
    const previous = items.at(-1);
    const role =
      lines.every(isCodeLine) && !(marker && isBullet(marker))
        ? "code"
        : isCaption(paragraph)
          ? "caption"
          : "paragraph";
    const goesOn =
      role === "code" ? previous?.role === "code" : previous?.role === "caption" && isTitleOf(previous, paragraph);
    if (previous && goesOn) for (const line of lines) previous.lines.push(line);
    else items.push({ lines, marker, measure, role });
  }
  // Footnotes are the small print that ends a column, from the first note mark on.
  let first = items.length;
  const reachesFoot = items.length > 0 && depthOf(items.at(-1)!.lines.at(-1)!) > NOTES_END;
  for (let index = items.length - 1; index >= 0 && reachesFoot; index--) {
    const line = items[index]!.lines[0]!;
    if (depthOf(line) < NOTES_START || (line.size > 0.95 * body.size && index < items.length - 1)) break;
    if (looksLikeNote(items[index]!, body)) first = index;
  }
  for (const item of items.slice(first)) {
    if (item.role === "paragraph" && sameSize(item.lines[0]!, items[first]!.lines[0]!)) item.role = "footnote";
  }
  return items;
}

/** The earlier paragraph that `item` continues. Captions, tables and smaller type may stand between them. */
function interrupted(flow: FlowItem[], item: TextItem): TextItem | undefined {
  const last = flow.length - 1;
  let passed = false;
  for (let index = last; index >= 0 && index >= last - LONGEST_INTERRUPTION; index--) {
    const earlier = flow[index]!;
    if (!isText(earlier) && earlier.type === "formula") return undefined;
    if (!isText(earlier) || earlier.role !== "paragraph") continue;
    const line = earlier.lines.at(-1)!;
    if (line.size < item.lines[0]!.size && !sameSize(line, item.lines[0]!)) continue;
    // Only a paragraph that ends in a hyphen may go on past another paragraph, such as a boxed listing.
    const adjacent = !passed || line.text.endsWith("-");
    if (earlier.measure !== item.measure && adjacent && resumes(earlier, item)) return earlier;
    passed = true;
  }
  return undefined;
}

/** Turns passages into paragraphs and claimed blocks. Paragraphs are whole again, and footnotes come last. */
export function buildFlow(passages: Piece[][], body: BodyStyle, setting: TextSetting): FlowItem[] {
  const parts = passages.flatMap((pieces) => partsOf(pieces, setting));
  const pitch = usualPitch(parts.filter((part) => Array.isArray(part)));
  let top = Infinity;
  let bottom = -Infinity;
  for (const pieces of passages) {
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index]!;
      top = Math.min(top, piece.top);
      bottom = Math.max(bottom, piece.bottom);
    }
  }

  const depthOf = (line: Line): number => (line.bottom - top) / (bottom - top);

  const flow: FlowItem[] = [];
  const footnotes: FlowItem[] = [];
  for (const part of parts) {
    if (!Array.isArray(part)) {
      flow.push(part);
      continue;
    }
    const items = assignRoles(groupParagraphs(part, pitch, body.size), body, depthOf);
    for (const item of items) {
      const earlier = item.role === "paragraph" ? interrupted(flow, item) : undefined;
      if (earlier) {
        earlier.lines = earlier.lines.concat(item.lines);
        earlier.measure = item.measure;
      } else (item.role === "footnote" ? footnotes : flow).push(item);
    }
  }
  return flow.concat(footnotes);
}
