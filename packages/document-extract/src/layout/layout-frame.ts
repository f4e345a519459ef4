import type { Block } from "../blocks.ts";
import type { Box } from "../geometry.ts";
import { turnBox } from "../matrix.ts";
import { claimFigures } from "./figures/claim-figures.ts";
import { draftBlocks, type PlacedBlock } from "./flow/draft-blocks.ts";
import { buildFlow } from "./flow/flow.ts";
import { addDrawnBullets } from "./flow/list-markers.ts";
import { claimDisplays, isUnread, unreadFormulas } from "./formulas/claim-displays.ts";
import { gatherFormulas } from "./formulas/gather-formulas.ts";
import { gatherOptions } from "./order/options.ts";
import { gatherPanels } from "./order/panels.ts";
import { blockPiece, chainPieces } from "./order/pieces.ts";
import { readingOrder } from "./order/reading-order.ts";
import { inlineRuby } from "./order/ruby.ts";
import type { PageLayout } from "./page-layout.ts";
import { claimRegions, type RegionFinder } from "./regions.ts";
import { isMostlyRtl } from "./runs/bidi.ts";
import { spellUnderscores } from "./runs/drawn-underscores.ts";
import type { Frame } from "./runs/frames.ts";
import { markInlineIcons } from "./runs/inline-icons.ts";
import { closeStretchedSpaces } from "./runs/justified-lines.ts";
import { markRuns } from "./runs/marked-runs.ts";
import { claimTables } from "./tables/claim-tables.ts";

/** Each is offered what those before it have left. */
const REGION_FINDERS: RegionFinder[] = [claimFigures, claimTables, claimDisplays];

function turnBlock(block: Block, angle: number): void {
  block.box = turnBox(block.box, angle);
  if (block.type === "table") for (const cell of block.rows.flat()) cell.box &&= turnBox(cell.box, angle);
}

const withUnreadFormulas = (placed: PlacedBlock): PlacedBlock[] => [
  placed,
  ...unreadFormulas(placed.lines.flatMap((line) => line.runs)).map((block) => ({ draft: { block }, lines: [] })),
];

/** Lays out the text that runs in one direction. Its regions may take turned text from the frames after it. */
export function layoutFrame(frame: Frame, index: number, frames: Frame[], page: PageLayout): PlacedBlock[] {
  const isMain = index === 0;
  if (frame.runs.length === 0 && !isMain) return [];
  const { content } = page;
  const { angle } = frame;
  // Slanted text has no rules, tables or links of its own.
  const inFrame = <Shape extends Box>(shapes: Shape[]): Shape[] =>
    angle === 0 ? shapes : angle % 90 === 0 ? shapes.map((shape) => ({ ...shape, ...turnBox(shape, angle) })) : [];
  const spelled = spellUnderscores(frame.runs, inFrame(content.rules));
  const gathered = gatherFormulas(spelled.runs, spelled.rules, content);
  const graphics = {
    rules: gathered.rules,
    shades: inFrame(content.shades),
    drawings: inFrame(content.drawings),
  };
  const strikeouts = inFrame(content.annotations.flatMap(({ kind, marked }) => (kind === "strikeout" ? marked : [])));

  const marked = markRuns(
    closeStretchedSpaces(gathered.runs),
    { links: inFrame(content.links), strikeouts, rules: graphics.rules },
    page.placedLinks,
  );
  const start = { angle, runs: page.plain ? marked : inlineRuby(marked, page.body.size), graphics, inFrame, isMain };
  const claim = claimRegions(REGION_FINDERS, start, frames.slice(index + 1), page);
  const pictures = inFrame(content.images);
  const runs = addDrawnBullets(
    markInlineIcons(claim.rest, graphics.drawings.concat(pictures)),
    graphics.drawings.concat(graphics.shades, pictures),
  );

  const em = page.body.size;
  const pieces = gatherOptions(gatherPanels(chainPieces(runs), graphics, em)).concat(
    claim.blocks.map((block) => blockPiece(block, em)),
  );
  const flow = buildFlow(readingOrder(pieces, { em, rtl: page.hasRtl && isMostlyRtl(runs) }), page.body, page);

  const drafted = draftBlocks(flow, page);
  const blocks = runs.some(isUnread) ? drafted.flatMap(withUnreadFormulas) : drafted;
  if (angle !== 0) for (const { draft } of blocks) turnBlock(draft.block, -angle);
  return blocks;
}
