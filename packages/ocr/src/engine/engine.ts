import type { Bitmap } from "../image/bitmap.ts";

export interface EngineWord {
  text: string;
  /** Roughly, in the pixels of the line's picture. */
  left: number;
  right: number;
  /** From 0 to 1. */
  confidence: number;
  /** False in Chinese and Thai, where a word may follow another with no space. */
  spaceBefore: boolean;
}

/** All that is asked of a recogniser. What it gives for a picture must not depend on what it has read before. */
export interface Engine {
  /** Tesseract's codes, in the order in which to try them. */
  readonly languages: string[];
  /** Reads a picture of one line, black on white. */
  read(line: Bitmap, language: string): EngineWord[];
}
