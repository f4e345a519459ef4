import { type Block, blockText } from "../../blocks.ts";
import type { OutlineEntry } from "../../types.ts";
import type { DraftBlock, HeadingLook, TypeStyle } from "../page-draft.ts";
import { startsInLowerCase } from "../text/scripts.ts";
import { inCapitals, SECTION_NUMBER } from "../text/wording.ts";
import { bylines, isLabel, isStep } from "./heading-lookalikes.ts";

export interface Heading {
  /** Orders the styles of headings: the higher, the more prominent. */
  rank: number;
  /** The level that the outline or the tag tree gives it. */
  statedLevel: number | undefined;
  /** It is large enough for the first level, if no style is above it. */
  mayBeTitle: boolean;
}

// Of the body size.
const LARGER = 1.13;
const TITLE = 1.35;
const NO_SMALLER = 0.88;
const LONGEST_PLAIN_HEADING = 120;
/** Such as "Article 5.", which ends like a sentence and is none. */
const LONGEST_LABEL = 16;
const NUMBERED_LABEL = /^\S* ?\S{1,5}\.( |$)/;
/** This many blocks in a row in one style are a list of names or labels. One fewer is enough if only their size stands out. */
const TOO_MANY_IN_A_ROW = 4;

const titleKey = (text: string): string =>
  text
    .replace(SECTION_NUMBER, "")
    .toLowerCase()
    .replace(/[\s.,:;’'“”"–—-]+/g, "");

function standsOut(look: HeadingLook, text: string, body: TypeStyle): boolean {
  const isSentence = /[.,;。，、]$/.test(text);
  if (look.size >= LARGER * body.size) {
    if (isSentence) return text.length < (look.bold ? LONGEST_PLAIN_HEADING / 2 : LONGEST_LABEL);
    return (
      look.bold || look.size >= TITLE * body.size || (text.length <= LONGEST_PLAIN_HEADING && !startsInLowerCase(text))
    );
  }
  if (look.size < NO_SMALLER * body.size || text.length > LONGEST_PLAIN_HEADING || startsInLowerCase(text))
    return false;
  if (text.startsWith("(") && text.endsWith(")")) return false;
  const bolder = look.bold && !body.bold;
  return isSentence ? bolder && NUMBERED_LABEL.test(text) : bolder || look.distinct;
}

function rankOf({ size, bold }: HeadingLook, text: string): number {
  const depth = SECTION_NUMBER.exec(text)?.[1]!.split(".").length ?? 1;
  return Math.round(size * 2) * 100 - depth * 10 + (bold ? 2 : 0) + (inCapitals(text) ? 1 : 0);
}

/** The level of each block that the outline names. Where a list of contents repeats a title, the larger one is meant. */
function outlineLevels(blocks: DraftBlock[], outline: OutlineEntry[]): Map<DraftBlock, number> {
  const levels = new Map<DraftBlock, number>();
  if (outline.length === 0) return levels;
  const candidates = blocks.filter((draft) => draft.look).sort((a, b) => b.look!.size - a.look!.size);
  const byTitle = Map.groupBy(candidates, ({ block }) => titleKey(blockText(block)));
  for (const { title, level } of outline) {
    const draft = byTitle.get(titleKey(title))?.shift();
    if (draft) levels.set(draft, level);
  }
  return levels;
}

/** Takes out the headings that follow one another in one style with no text between, as names in a list do. */
function dropRows(blocks: DraftBlock[], headings: Map<DraftBlock, Heading>): void {
  let row: DraftBlock[] = [];
  for (const draft of blocks) {
    const heading = headings.get(draft);
    const inRow = heading !== undefined && heading.statedLevel === undefined;
    if (!inRow || row[0]?.look!.size !== draft.look!.size) row = [];
    if (inRow) row.push(draft);
    const tooMany = row.slice(-TOO_MANY_IN_A_ROW).every(({ look }) => !look!.bold && !look!.distinct)
      ? TOO_MANY_IN_A_ROW - 1
      : TOO_MANY_IN_A_ROW;
    if (row.length >= tooMany) for (const label of row.slice(-tooMany)) headings.delete(label);
  }
}

/** The blocks of a page that are headings. `outline` has the entries that lead to this page. */
export function findHeadings(blocks: DraftBlock[], body: TypeStyle, outline: OutlineEntry[]): Map<DraftBlock, Heading> {
  const levels = outlineLevels(blocks, outline);
  const headings = new Map<DraftBlock, Heading>();
  const authors = bylines(blocks);
  for (const [index, draft] of blocks.entries()) {
    const { look, block } = draft;
    if (!look) continue;
    const text = blockText(block);
    const statedLevel = look.taggedLevel ?? levels.get(draft);
    const mayBeTitle = look.size >= TITLE * body.size;
    if (statedLevel === undefined) {
      if (!standsOut(look, text, body) || authors.has(draft) || (!mayBeTitle && isLabel(text))) continue;
      // On a page that is read alone, a running foot is known only by its page number.
      if (draft.margin?.edge === "bottom" && draft.margin.folio !== undefined) continue;
      if (look.size < LARGER * body.size && (/[:：]$/.test(text) || isStep(blocks, index))) continue;
    }
    headings.set(draft, { rank: rankOf(look, text), statedLevel, mayBeTitle });
  }
  dropRows(blocks, headings);
  return headings;
}

export function asHeading(block: Block, level: number): Block {
  if (!("spans" in block)) return block;
  const spans = block.type === "listItem" ? [{ text: `${block.marker} ` }, ...block.spans] : block.spans;
  return { type: "heading", box: block.box, spans, level };
}
