import type { Block } from "../blocks.ts";
import type { Page } from "../types.ts";
import type { BrokenWord } from "./text/hyphens.ts";

export interface TypeStyle {
  size: number;
  bold: boolean;
}

/** How a block that may be a heading is set. Whether it is one depends on the body text of the pages around it. */
export interface HeadingLook extends TypeStyle {
  /** It stands out by more than size and weight: by capitals, colour or typeface, with a section number or without. */
  distinct: boolean;
  /** The level that the tag tree gives it. */
  taggedLevel?: number;
}

/** A block at the edge of the page, which is furniture if the pages around it have it too. */
export interface MarginPlace {
  edge: "top" | "bottom" | "side";
  size: number;
  /** The producer marked it as furniture. */
  artifact: boolean;
  /** A number that stands apart at either end of it. */
  folio?: number;
  /** It is this page number, or follows it, at the end of the page's text. */
  closingNumber?: number;
}

export interface DraftBlock {
  block: Block;
  look?: HeadingLook;
  margin?: MarginPlace;
  /** For a figure that is a logo if the pages around it have one with the same. */
  likeness?: string;
}

/** A page laid out on its own, as plain data. Fields that are also in `Page` pass through `finishPages` unchanged. */
export interface PageDraft
  extends Omit<Page, "text" | "blocks" | "headers" | "footers" | "marginBoxes" | "runningText"> {
  blocks: DraftBlock[];
  brokenWords?: BrokenWord[];
  /** The style of most of its text, and how many characters have it. */
  body?: TypeStyle & { characters: number };
}
