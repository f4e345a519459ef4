import type { Box } from "../../geometry.ts";
import type { FontStyle } from "../../read/page-content.ts";
import type { Graphics } from "../regions.ts";
import type { Bars } from "./bars.ts";
import type { Passage, Wording } from "./wording.ts";

/** The main frame of a page, as the search for figures needs it. */
export interface Scene extends Wording {
  sheet: Box;
  em: number;
  bodyFont?: FontStyle;
  graphics: Graphics;
  pictures: Box[];
  bars: Bars[];
  /** Plots and diagrams that are made of rules and boxes alone. */
  ruled: Box[];
  /** Artwork that the author has tagged as a figure and described. */
  described: (Box & { alt: string })[];
}

export interface FoundFigure {
  box: Box;
  /** It has a chart or a diagram. */
  drawn: boolean;
  /** It is a listing, a table or a frame of prose that has a figure's caption. Its text stays what it is. */
  isText?: boolean;
  caption?: Passage;
  /** The heading of a chart that has no caption. It is inside the box. */
  title?: Passage;
}
