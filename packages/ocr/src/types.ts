import type { Box } from "./geometry.ts";

export interface OcrWord {
  /** What stands between two spaces, which in Chinese and Thai may be a whole clause. */
  text: string;
  left: number;
  right: number;
  /** From 0 to 1. */
  confidence: number;
}

/** Text on one baseline, up to a wide gap: a line of one column, or of one cell. */
export interface OcrLine {
  /** From left to right. */
  words: OcrWord[];
  baseline: number;
  /** The height of an em. Lines in like type have exactly the same. */
  size: number;
  bold: boolean;
  /** Its spaces are stretched to fill a column, so that however wide they are, none parts two cells. */
  justified?: true;
}

/** The bounds of a bar, a slice, a curve or other ink that is no rule. A very large letter may be among them. */
export interface Artwork extends Box {
  /** For a filled upright rectangle: its grey, from 0 to 255. */
  level?: number;
}

/** Lengths are in pixels of the picture once it is turned upright about its centre. */
export interface OcrPage {
  width: number;
  height: number;
  /** By how many degrees clockwise the text was turned in the picture. */
  angle: number;
  /** Each column of prose to its end, and all else row by row. */
  lines: OcrLine[];
  /** Level and upright lines, as thin boxes. */
  rules: Box[];
  artwork: Artwork[];
  /** The bounds of each group of boxes that lines join, such as a flow chart. */
  diagrams: Box[];
  /** Tesseract's codes for the languages that were read, the most used first. */
  languages: string[];
  /** Of the words in `lines`, from 0 to 1. */
  confidence: number;
  /** How much writing the page has, read or not: about its number of letters. */
  writing: number;
  /** The share of the writing that was missed: an unknown script or accents, handwriting, or print lost in a shadow. */
  unread: number;
}
