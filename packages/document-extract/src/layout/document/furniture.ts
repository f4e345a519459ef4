import { MARGIN_SHARE } from "../margins.ts";
import type { PageDraft } from "../page-draft.ts";
import { distances, type MarginText } from "./margin-texts.ts";
import { HIGHEST_LONE_NUMBER, PAGE_NUMBER } from "./page-counters.ts";

/** How far, in points, a running head may shift from page to page. Scans shift most. */
const SAME_PLACE = 8;
/** Type larger than the body by this factor is a title, even if it repeats. */
const TITLE_SIZE = 1.25;
/** The least gap, in ems, between the body and a running head. */
const CLEARANCE = 0.7;

function repeats(text: MarginText, other: MarginText): boolean {
  if (text.edge !== other.edge || text.page === other.page || Math.abs(text.size - other.size) > 1) return false;
  const pagesApart = other.page - text.page;
  const samePlace = Math.abs(text.near - other.near) < SAME_PLACE;
  if (samePlace && text.folio !== undefined && other.folio === text.folio + pagesApart) return true;
  if (text.pattern !== other.pattern) return false;
  const steps = text.numbers.map((value, index) => other.numbers[index]! - value);
  if (!steps.every((step) => step === 0 || step === pagesApart)) return false;
  // "Article 5" may open one page and "Article 6" the next, but a running head is not set like a heading.
  if (steps.includes(pagesApart) && text.draft.look?.bold && !PAGE_NUMBER.test(text.text) && text.pattern.length < 16) {
    return false;
  }
  const countsOn = text.closingNumber !== undefined && other.closingNumber === text.closingNumber + pagesApart;
  return samePlace || countsOn || (text.pattern === "#" && steps[0] !== 0);
}

/** A label such as "Note" may open several pages, but it stands close to the text that it belongs to. */
function touchesBody(text: MarginText, furniture: MarginText[], { blocks, height }: PageDraft): boolean {
  if (text.edge === "side" || text.artifact || text.numbers.length > 0) return false;
  return blocks.some((draft) => {
    const gap = distances(text.edge, draft.block.box, height)[0] - text.far;
    return gap > -text.size / 2 && gap < CLEARANCE * text.size && !furniture.some((other) => other.draft === draft);
  });
}

/** The running heads, running feet and page numbers of a page, given the margins of the pages around it. */
export function findFurniture(
  own: MarginText[],
  around: MarginText[],
  page: PageDraft,
  bodySize: number,
): MarginText[] {
  const furniture: MarginText[] = [];
  const bodyStarts = { top: Infinity, bottom: Infinity, side: Infinity };
  for (const text of own) {
    if (text.near >= bodyStarts[text.edge]) continue;
    const isPageNumber = PAGE_NUMBER.test(text.text);
    // A note such as "(in millions)" repeats too, and the figures under it mean nothing without it.
    const mayRun = isPageNumber || (text.size <= TITLE_SIZE * bodySize && !/^\(.{7,}\)$/.test(text.text));
    const isLoneNumber =
      isPageNumber &&
      text.size <= TITLE_SIZE * bodySize &&
      text.numbers.every((value) => value <= HIGHEST_LONE_NUMBER) &&
      text.far < MARGIN_SHARE * page.height;
    if (isLoneNumber || (mayRun && (text.artifact || around.some((other) => repeats(text, other)))))
      furniture.push(text);
    else if (text.edge !== "side") bodyStarts[text.edge] = Math.min(bodyStarts[text.edge], text.far);
  }
  // A page with nothing else keeps this text as its body.
  if (furniture.length === page.blocks.length) return furniture.filter((text) => text.artifact);
  return furniture.filter((text) => !touchesBody(text, furniture, page));
}
