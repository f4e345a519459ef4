import type { FigureBlock } from "../../blocks.ts";
import { areaOf, type Box, centreOf, levelOf } from "../../geometry.ts";
import type { DraftBlock, PageDraft } from "../page-draft.ts";

type Sheet = Pick<PageDraft, "width" | "height">;

/** Shares of the page's area: the largest logo, the largest that needs no repeat to show it, and the largest sign. */
const LARGEST = { repeated: 0.12, alone: 0.02, sign: 0.01 };
/** The share of the page, from each edge, in which logos stand. */
const MARGIN = 0.13;
/** In points. */
const SAME_PLACE = 3;

const shareOf = (box: Box, { width, height }: Sheet): number => areaOf(box) / (width * height);

function isAtEdge(box: Box, { width, height }: Sheet): boolean {
  return (
    Math.abs(levelOf(box) / height - 0.5) > 0.5 - MARGIN || Math.abs(centreOf(box) / width - 0.5) > 0.5 - MARGIN / 2
  );
}

/** Whether a figure is a logo, as far as its own page tells. */
export function logoChance(figure: FigureBlock, sheet: Sheet): "certain" | "possible" | undefined {
  const { box, caption, alt, rows } = figure;
  if (caption || shareOf(box, sheet) > LARGEST.repeated) return undefined;
  const isInMargin = box.bottom < MARGIN * sheet.height || box.top > (1 - MARGIN) * sheet.height;
  return isInMargin && !alt && rows.length === 0 && shareOf(box, sheet) < LARGEST.alone ? "certain" : "possible";
}

/** A page's blocks without the figures that the pages around it repeat: logos, banners and warning signs. */
export function withoutLogos(page: PageDraft, around: PageDraft[]): DraftBlock[] {
  if (!page.blocks.some(({ likeness }) => likeness)) return page.blocks;
  const isLogo = ({ block: { box }, likeness }: DraftBlock): boolean => {
    if (!likeness) return false;
    const isTwin = (other: DraftBlock): boolean =>
      other.likeness === likeness &&
      (shareOf(box, page) < LARGEST.sign || Math.abs(other.block.box.top - box.top) < SAME_PLACE);
    const repeats = around.filter((other) => other !== page && other.blocks.some(isTwin)).length;
    // Two steps of a manual may show the same picture in the same place.
    return repeats >= (isAtEdge(box, page) ? 1 : 2);
  };
  return page.blocks.flatMap((draft): DraftBlock[] => {
    const { block } = draft;
    if (block.type !== "figure" || !isLogo(draft)) return [draft];
    const text = block.rows.flat().join(" ");
    return text ? [{ block: { type: "paragraph", box: block.box, spans: [{ text }] } }] : [];
  });
}
