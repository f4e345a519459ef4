import { blockText } from "../../blocks.ts";
import type { Box } from "../../geometry.ts";
import { MARGIN_SHARE } from "../margins.ts";
import type { DraftBlock, MarginPlace, PageDraft } from "../page-draft.ts";

/** A block in a margin, in the form in which it is compared with those of other pages. */
export interface MarginText extends MarginPlace {
  page: number;
  draft: DraftBlock;
  text: string;
  /** The text with its numbers taken out, and those numbers. */
  pattern: string;
  numbers: number[];
  /** Distances from its edge of the page to its near and far sides. */
  near: number;
  far: number;
}

/** How far, in points, a running head may shift from page to page. Scans shift most. */
const SAME_PLACE = 8;
/** Type larger than the body by this factor is a title, even if the next page has the same one. */
const TITLE_SIZE = 1.25;
const MOST_PER_PAGE = 24;
/** Longer text, such as a disclaimer, says something of its own, however often it repeats. */
const LONGEST_RUNNING_TEXT = 200;
/** The least gap, in ems, between the body and a running head. */
const CLEARANCE = 0.7;
const DIGITS = /[\d\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u0e50-\u0e59\uff10-\uff19]+/g;
const PAGE_NUMBER =
  /^(?:[-–—] ?)?(?:(?:page|p\.|seite|página|pagina|halaman|trang|стр\.|หน้า|صفحة|עמוד|第) ?)?(?:#|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))(?: ?(?:\/|of|von|de|dari|из|من) ?#)?(?: ?[-–—页頁])?$/;
/** A lone number this high is a year or an amount, unless the next page goes on counting. */
const HIGHEST_LONE_NUMBER = 999;

/** Each script's digits run in order from a code that ends in 0, or in 6 for Devanagari. */
const numberOf = (digits: string): number =>
  [...digits].reduce(
    (sum, digit) => sum * 10 + ((digit.charCodeAt(0) - (/[\u0966-\u096f]/.test(digit) ? 6 : 0)) & 15),
    0,
  );

function distances(edge: MarginPlace["edge"], box: Box, height: number): [number, number] {
  if (edge === "side") return [box.left, box.right];
  return edge === "top" ? [box.top, box.bottom] : [height - box.bottom, height - box.top];
}

/** From the edges of the page inwards. */
export function marginTexts({ blocks, number: page, height }: PageDraft): MarginText[] {
  const texts: MarginText[] = [];
  for (const draft of blocks) {
    if (!draft.margin) continue;
    const text = blockText(draft.block);
    if (text.length > LONGEST_RUNNING_TEXT) continue;
    const [near, far] = distances(draft.margin.edge, draft.block.box, height);
    const numbers = (text.match(DIGITS) ?? []).map(numberOf);
    const pattern = text.replace(DIGITS, "#").toLowerCase();
    const { edge, size, artifact, folio, closingNumber } = draft.margin;
    texts.push({ edge, size, artifact, folio, closingNumber, page, draft, text, pattern, numbers, near, far });
  }
  return texts.sort((a, b) => a.near - b.near).slice(0, MOST_PER_PAGE);
}

function repeats(text: MarginText, other: MarginText): boolean {
  if (text.edge !== other.edge || text.page === other.page || Math.abs(text.size - other.size) > 1) return false;
  const pagesApart = other.page - text.page;
  const samePlace = Math.abs(text.near - other.near) < SAME_PLACE;
  if (samePlace && text.folio !== undefined && other.folio === text.folio + pagesApart) return true;
  if (text.pattern !== other.pattern) return false;
  const steps = text.numbers.map((value, index) => other.numbers[index]! - value);
  if (!steps.every((step) => step === 0 || step === pagesApart)) return false;
  // "Article 5" may open one page and "Article 6" the next, but a running head is not set like a heading.
  if (
    steps.includes(pagesApart) &&
    text.draft.look?.bold &&
    !PAGE_NUMBER.test(text.pattern) &&
    text.pattern.length < 16
  ) {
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
    const isPageNumber = PAGE_NUMBER.test(text.pattern);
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
  // What is all that a page has is its content.
  if (furniture.length === page.blocks.length) return furniture.filter((text) => text.artifact);
  return furniture.filter((text) => !touchesBody(text, furniture, page));
}
