import { type Block, blockText } from "../../blocks.ts";
import type { OutlineEntry } from "../../types.ts";
import { SECTION_NUMBER } from "../flow/roles.ts";
import type { DraftBlock, HeadingLook, TypeStyle } from "../page-draft.ts";
import { startsInLowerCase } from "../text/scripts.ts";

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
/** This many blocks in a row in one style are a list of names or labels. */
const TOO_MANY_IN_A_ROW = 4;
const DEEPEST_LEVEL = 6;

const titleKey = (text: string): string =>
  text
    .replace(SECTION_NUMBER, "")
    .toLowerCase()
    .replace(/[\s.,:;’'“”"–—-]+/g, "");

function standsOut(look: HeadingLook, text: string, body: TypeStyle): boolean {
  const isSentence = /[.,;。，、]$/.test(text);
  if (look.size >= LARGER * body.size) {
    if (isSentence) return text.length < (look.bold ? LONGEST_PLAIN_HEADING / 2 : LONGEST_LABEL);
    return look.bold || look.size >= TITLE * body.size || text.length <= LONGEST_PLAIN_HEADING;
  }
  if (look.size < NO_SMALLER * body.size || text.length > LONGEST_PLAIN_HEADING || startsInLowerCase(text))
    return false;
  if (text.startsWith("(") && text.endsWith(")")) return false;
  const bolder = look.bold && !body.bold;
  return isSentence ? bolder && NUMBERED_LABEL.test(text) : bolder || look.distinct;
}

function rankOf({ size, bold }: HeadingLook, text: string): number {
  const depth = SECTION_NUMBER.exec(text)?.[1]!.split(".").length ?? 1;
  const capitals = text === text.toUpperCase() && text !== text.toLowerCase();
  return Math.round(size * 2) * 100 - depth * 10 + (bold ? 2 : 0) + (capitals ? 1 : 0);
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

/** The blocks of a page that are headings. `outline` has the entries that lead to this page. */
export function findHeadings(blocks: DraftBlock[], body: TypeStyle, outline: OutlineEntry[]): Map<DraftBlock, Heading> {
  const levels = outlineLevels(blocks, outline);
  const headings = new Map<DraftBlock, Heading>();
  let row: DraftBlock[] = [];
  for (const draft of blocks) {
    const { look, block } = draft;
    if (!look) {
      row = [];
      continue;
    }
    const text = blockText(block);
    const statedLevel = look.taggedLevel ?? levels.get(draft);
    if (statedLevel === undefined && !standsOut(look, text, body)) {
      row = [];
      continue;
    }
    headings.set(draft, { rank: rankOf(look, text), statedLevel, mayBeTitle: look.size >= TITLE * body.size });
    if (statedLevel !== undefined || row[0]?.look!.size !== look.size) row = [];
    if (statedLevel === undefined) row.push(draft);
    if (row.length >= TOO_MANY_IN_A_ROW) for (const label of row.slice(-TOO_MANY_IN_A_ROW)) headings.delete(label);
  }
  return headings;
}

/** Gives each style of heading one level for the whole document. */
export class HeadingLevels {
  readonly #counts = new Map<number, number>();
  readonly #titles = new Set<number>();
  readonly #levels = new Map<number, number>();

  /** Notes a heading of a page that is yet to be written. */
  foresee({ rank, statedLevel, mayBeTitle }: Heading): void {
    if (mayBeTitle) this.#titles.add(rank);
    this.#counts.set(rank, (this.#counts.get(rank) ?? 0) + 1);
    if (statedLevel !== undefined && !this.#levels.has(rank)) this.#levels.set(rank, statedLevel);
  }

  levelOf({ rank, statedLevel }: Heading): number {
    return Math.min(statedLevel ?? this.#levelOfRank(rank), DEEPEST_LEVEL);
  }

  /** One below the nearest style above it. Of the styles that are used once, as on a cover, only the title counts. */
  #levelOfRank(rank: number, stepsUp = 0): number {
    let level = this.#levels.get(rank);
    if (level !== undefined) return level;
    if (stepsUp === DEEPEST_LEVEL) return 1;
    const above = [...this.#counts.keys()].filter((other) => other > rank).sort((a, b) => a - b);
    const parent = above.find((other) => this.#counts.get(other)! > 1) ?? above.at(-1);
    level = parent === undefined ? (this.#titles.has(rank) ? 1 : 2) : this.#levelOfRank(parent, stepsUp + 1) + 1;
    this.#levels.set(rank, level);
    return level;
  }
}

export function asHeading(block: Block, level: number): Block {
  if (block.type === "table") return block;
  const spans = block.type === "listItem" ? [{ text: `${block.marker} ` }, ...block.spans] : block.spans;
  return { type: "heading", box: block.box, spans, level };
}
