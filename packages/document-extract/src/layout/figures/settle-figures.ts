import { blockText, type FigureBlock } from "../../blocks.ts";
import { type Box, heightOf } from "../../geometry.ts";
import type { DraftBlock } from "../page-draft.ts";
import { holdsMiddle } from "./boxes.ts";
import { logoChance } from "./logos.ts";

/** What is kept of a figure until the text around it has been laid out. Boxes are on the page. */
export interface PendingFigure {
  /** Until then, its block's box is the place at which it is read. */
  box: Box;
  /** The first line of its caption. */
  caption?: Box;
  /** The same for two figures that look the same. */
  likeness: string;
}

const startsWith = (block: Box, line: Box): boolean =>
  holdsMiddle(block, line) && line.top - block.top < heightOf(line) / 2;

/** Gives each figure its box, its caption and its name, and leaves out the logos that show on one page alone. */
export function settleFigures(
  drafts: DraftBlock[],
  pending: Map<FigureBlock, PendingFigure>,
  page: { number: number; width: number; height: number },
): DraftBlock[] {
  if (pending.size === 0) return drafts;
  const texts = drafts.filter(({ block }) => block.type !== "figure" && block.type !== "table");
  const captions = [...pending.values()].flatMap(({ caption }) => caption ?? []);
  const logos = new Set<DraftBlock>();
  const figures = drafts.flatMap((draft) => {
    const { block } = draft;
    if (block.type !== "figure") return [];
    const { box, caption, likeness } = pending.get(block)!;
    block.box = box;
    const written = caption && texts.find((text) => startsWith(text.block.box, caption));
    // The block has the whole caption, unless it has run two together.
    if (written && captions.filter((line) => holdsMiddle(written.block.box, line)).length === 1)
      block.caption = blockText(written.block);
    const chance = logoChance(block, page);
    if (chance === "certain") logos.add(draft);
    else if (chance) draft.likeness = likeness;
    return logos.has(draft) ? [] : { block, mayGo: chance !== undefined };
  });
  // Those that the neighbouring pages may show to be logos come last, so that no name depends on the pages read.
  figures.sort((a, b) => Number(a.mayGo) - Number(b.mayGo));
  for (const [index, { block }] of figures.entries()) block.id = `p${page.number}-${index + 1}`;
  return drafts.filter((draft) => !logos.has(draft));
}
