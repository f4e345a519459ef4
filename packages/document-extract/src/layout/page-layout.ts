import type { FigureBlock } from "../blocks.ts";
import type { PageContent } from "../read/page-content.ts";
import type { PendingFigure } from "./figures/settle-figures.ts";
import type { BodyStyle } from "./flow/body-style.ts";
import type { TextSetting } from "./runs/line-spans.ts";

/** What the stages know about the page as a whole. */
export interface PageLayout extends TextSetting {
  content: PageContent;
  body: BodyStyle;
  /** Gathers the links that have found their text. */
  placedLinks: Set<string>;
  /** Gathers the figures that have been claimed. */
  figures: Map<FigureBlock, PendingFigure>;
}
