import type { Box } from "../geometry.ts";

/** The paper. Colours are 0xRRGGBB. */
export const WHITE = 0xffffff;

/** One object for each font, so that styles compare by identity. */
export interface FontStyle {
  name: string;
  bold: boolean;
  italic: boolean;
  monospace: boolean;
  /** It is no font of the file: OCR has read the text out of a picture. */
  recognized?: boolean;
  /** Set for a font made for formulas: the alphabet that its plain letters stand for. */
  math?: MathAlphabet;
  /** It has brackets and operators in several sizes. */
  sized?: boolean;
}

export type MathAlphabet = "upright" | "italic" | "script" | "blackboard" | "fraktur";

/**
 * Glyphs drawn one after another on one baseline in one style. A gap wider than an ordinary space ends a run.
 *
 * `left`, `right` and `baseline` are in the run's own frame: the page turned about its top left corner until the text
 * runs from left to right. For `angle` 0 that is the page itself. In general a point of the frame lies on the page at
 * `(x cos − y sin, x sin + y cos)`.
 */
export interface TextRun {
  /**
   * In visual order, as the glyphs stand from `left` to `right`: right-to-left text is backwards, also inside
   * ligatures and ActualText. Not normalised. Never empty, and with no space at either end.
   */
  text: string;
  left: number;
  right: number;
  baseline: number;
  /** The height of an em. */
  size: number;
  /** Whole degrees clockwise, 0 to 359. Text in a vertical font has 90. */
  angle: number;
  font: FontStyle;
  bold: boolean;
  /** 0xRRGGBB. */
  color: number;
  /** Where each space of `text` starts and ends, two numbers for each. */
  spaces: number[];
  /** A space was drawn directly before `left`, or after `right`. */
  spaceBefore: boolean;
  spaceAfter: boolean;
  /** The producer marked it as decoration or page furniture. */
  artifact: boolean;
  /** The argument for `PageContent.tagsOf`, or -1. */
  markedId: number;
  /** Where the ink lies, for a bracket, operator or accent whose font has it in many sizes. It is a run by itself. */
  ink?: Box;
  /** Layout sets these. They are here from the start so that all runs have one shape. */
  url?: string;
  struck?: boolean;
  formula?: Formula;
}

/** What a run that stands for a whole formula says, and how far it reaches above and below its baseline. */
export interface Formula {
  /** Absent if some of it could not be made sense of. */
  latex: string | undefined;
  /** Its characters as they are read, with no markup. */
  text: string;
  /** Where in `latex` its first relation starts, if it has one. */
  relationAt: number | undefined;
  top: number;
  bottom: number;
}

/** An element of the tag tree. */
export interface Tag {
  /** A standard structure type, such as `H2`, `P`, `LI` or `TD`. */
  role: string;
  /** The same for all content of the element. */
  id: string;
  /** The author's description of it. */
  alt?: string;
  /** A formula as its author wrote it. */
  source?: string;
}

/** A filled upright rectangle that is too thick to be a rule: a shaded cell, a bar, a banner. */
export interface Shade extends Box {
  color: number;
}

export interface Picture extends Box {
  /** Its width times its height, as stored. */
  pixels: number;
  /** The bytes that it takes in the file, which tell a picture from another of the same size. */
  storedBytes?: number;
}

export interface DrawnShape extends Box {
  /** A `box` has rounded corners or a gradient, and may be the ground of text. A `line` is one slanted stroke. */
  outline?: "box" | "line";
}

/** The bounds of the artwork in one marked-content sequence. */
export interface MarkedArtwork extends Box {
  /** The argument for `PageContent.tagsOf`. */
  markedId: number;
}

export interface FormField extends Box {
  kind: "text" | "choice" | "checkbox" | "radio" | "signature";
  name: string;
  tooltip: string;
  /** Empty for a field that is not filled in, and for ticks. */
  value: string;
  checked: boolean;
}

export interface Annotation extends Box {
  kind: "note" | "highlight" | "underline" | "strikeout";
  /** The comment. Marks on text may have none. */
  text: string;
  author: string;
  /** The stretches of text that it marks. */
  marked: Box[];
  /** The name of the file that it attaches. */
  file?: string;
}

export interface Link extends Box {
  url: string;
}

/** What one pass over a page finds. Every list is in drawing order. */
export interface PageContent {
  number: number;
  width: number;
  height: number;
  /** The text that a reader can see, and a scan's OCR layer. Text drawn twice for weight is here twice. */
  runs: TextRun[];
  /** Horizontal and vertical lines, stroked or filled, as thin boxes. A stroked rectangle gives four. */
  rules: Box[];
  shades: Shade[];
  /** The bounds of every other painted path: curves, slanted lines, polygons, gradients. */
  drawings: DrawnShape[];
  images: Picture[];
  markedArtwork?: MarkedArtwork[];
  /** What OCR has seen in a scan. It is too rough for anything but finding figures. */
  traced?: Pick<PageContent, "shades" | "drawings"> & { diagrams: Box[] };
  fields: FormField[];
  annotations: Annotation[];
  links: Link[];
  /** Characters left out of `runs` because no reader can see them. */
  hiddenCharacters: number;
  /** Characters of `runs` that are an OCR layer. */
  ocrCharacters: number;
  /** Enough of the text comes from broken font maps that only the page's image can be trusted. */
  garbled: boolean;
  /** Set when part of the page's content could not be read. */
  damage?: string;
  /** Set when something was left out for its length. */
  loss?: string;
  /** The elements that hold some marked content, innermost first. Reads the tag tree on demand. */
  tagsOf(markedId: number): Tag[];
}
