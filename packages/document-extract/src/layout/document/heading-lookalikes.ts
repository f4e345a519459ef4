import { blockText } from "../../blocks.ts";
import { countsOn } from "../flow/list-depths.ts";
import type { DraftBlock } from "../page-draft.ts";

const LABEL_WORDS =
  "note|notice|tip|hint|caution|warning|danger|important|attention|hinweis|tipp|achtung|vorsicht|warnung|gefahr|" +
  "wichtig|remarque|avertissement|nota|aviso|advertencia|precaución|atenção|attenzione|catatan|peringatan|" +
  "perhatian|lưu ý|примечание|внимание|หมายเหตุ|คำเตือน|注意?|警告|提示|说明|주의|경고|참고";
const LABEL = new RegExp(`^(?:\\S )?(?:${LABEL_WORDS}) ?[:：!]?$`, "i");
const STEP = /^(?:step|schritt|étape|paso|passo|langkah|bước|шаг|步骤|步驟) ?\d+/i;
/** "1. Scope." is a heading, and "1. Open the lid of the tank." a step. */
const NUMBERED_SENTENCE = /^\d{1,2}[.)] .*(?: \p{Ll}\S*){3}.*\.$/u;
/** How many blocks away the next item of a list may be. */
const ITEM_REACH = 3;

/** Two or more words, each with a capital or else a particle of names. Commas and affiliation marks may part them. */
const NAMES = /^(?:(?:\p{Lu}[\p{L}.'’-]*|by|and|&|van|von|de|der|da|di|bin|al)[\d∗*†‡§,]*(?: |$)){2,}$/u;
const AFFILIATION = /@|\b(?:univers|institut|department|college|school of|laborator|academy|hospital)/i;
const LONGEST_AFFILIATION = 300;
/** Authors are named within this many blocks of the title. */
const BYLINE_REACH = 12;

/** A word such as "NOTE" marks the paragraph under it, and opens no section. */
export const isLabel = (text: string): boolean => LABEL.test(text);

/** Whether the block is a step of some instructions, or a bold item in a list of plain ones. */
export function isStep(blocks: DraftBlock[], index: number): boolean {
  const { block } = blocks[index]!;
  const text = blockText(block);
  if (STEP.test(text) || NUMBERED_SENTENCE.test(text)) return true;
  if (block.type !== "listItem") return false;
  const plainMarkers = (from: number, to: number): string[] =>
    blocks
      .slice(Math.max(from, 0), to)
      .flatMap(({ block: other, look }) =>
        other.type === "listItem" && !look?.bold && !look?.distinct ? other.marker : [],
      );
  // The items under a numbered heading start from 1, and do not continue its number.
  const [next] = plainMarkers(index + 1, index + 1 + ITEM_REACH);
  return next === undefined
    ? plainMarkers(index - 1, index).some((marker) => countsOn(marker, block.marker))
    : countsOn(block.marker, next);
}

/** The names between a page's largest heading and an affiliation or an abstract. */
export function bylines(blocks: DraftBlock[]): Set<DraftBlock> {
  const opening = blocks.slice(0, BYLINE_REACH);
  const titleSize = Math.max(...opening.map(({ look }) => look?.size ?? 0));
  const title = opening.findIndex(({ look }) => look?.size === titleSize);
  const texts = opening.map(({ block }) => ("spans" in block ? blockText(block) : ""));
  const endsByline = (text: string): boolean =>
    /^abstract\b/i.test(text) || (text.length <= LONGEST_AFFILIATION && AFFILIATION.test(text));
  const end = texts.findIndex((text, index) => index > title && text.length > LONGEST_AFFILIATION);
  const last = texts.slice(0, end < 0 ? undefined : end + 1).findLastIndex(endsByline);
  return new Set(
    opening.filter(
      ({ look }, index) =>
        look &&
        look.size < titleSize &&
        index > title &&
        index <= last &&
        (NAMES.test(texts[index]!) || AFFILIATION.test(texts[index]!)),
    ),
  );
}
