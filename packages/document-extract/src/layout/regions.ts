import type { Block } from "../blocks.ts";
import type { Box } from "../geometry.ts";
import type { PageContent } from "../read/page-content.ts";
import type { PageLayout } from "./page-layout.ts";
import type { Frame } from "./runs/frames.ts";
import type { Run } from "./runs/run.ts";

export type Graphics = Pick<PageContent, "rules" | "shades" | "drawings">;

/** What the finders before have left of one frame. Positions are in that frame, where its text is upright. */
export interface Unclaimed extends Frame {
  graphics: Graphics;
  /** Brings other shapes of the page, such as its pictures, into the frame. */
  inFrame<Shape extends Box>(shapes: Shape[]): Shape[];
  /** This frame has most of the page's text. It is laid out first, and even if the page has no text. */
  isMain: boolean;
  /** The runs of the frames still to come, such as a turned column head or an axis title, each in its own frame. */
  turned: Run[];
  /** The blocks of the finders before. */
  claimed: Block[];
}

export interface Claim {
  /** Each is read as a whole, where its box stands among the text. */
  blocks: Block[];
  /** The runs that are left, still in drawing order. */
  rest: Run[];
  /** Those of the turned runs that went into the blocks. */
  takenTurned?: ReadonlySet<Run>;
}

/** Finds one kind of block that is not running text. Gives nothing if the frame has none. */
export type RegionFinder = (unclaimed: Unclaimed, page: PageLayout) => Claim | undefined;

/** Lets each finder claim its regions in turn, and takes their runs out of `later`. */
export function claimRegions(
  finders: RegionFinder[],
  start: Omit<Unclaimed, "turned" | "claimed">,
  later: Frame[],
  page: PageLayout,
): Claim {
  let { runs } = start;
  let claimed: Block[] = [];
  for (const find of finders) {
    const claim = find({ ...start, runs, claimed, turned: later.flatMap((frame) => frame.runs) }, page);
    if (!claim) continue;
    const { blocks, rest, takenTurned } = claim;
    runs = rest;
    claimed = claimed.concat(blocks);
    if (takenTurned) for (const frame of later) frame.runs = frame.runs.filter((run) => !takenTurned.has(run));
  }
  return { blocks: claimed, rest: runs };
}
