import type { Page, PageImage } from "@openclaw/document-extract";
import { DocumentError } from "../errors.ts";
import { countOf } from "../omissions/wording.ts";
import { sum } from "../sum.ts";

/** Small print fills a page with about 15,000 characters. A file with far more repeats something to swell. */
const MAX_CHARACTERS_PER_PAGE = 25_000;
/** So that a few pages may be posters or spreadsheets. */
const SPARE_CHARACTERS = 1_000_000;
/** Over 10,000 ordinary pages. */
const MAX_HELD_CHARACTERS = 40_000_000;
/** Of one file's pages, whose blocks can take far more than their text. */
export const MAX_HELD_MB = 320;
const MAX_HELD_IMAGE_BYTES = 64 * 1024 * 1024;

export const characterCount = ({ text, headers, footers }: Page): number =>
  text.length + sum([...headers, ...footers], (line) => line.length);

export const tooMuchText = (subject: string, limit: number, scope: string): DocumentError =>
  new DocumentError(
    "limit_exceeded",
    `${subject}: the text is over the limit of ${limit.toLocaleString("en")} characters for ${scope}; ask for fewer pages`,
  );

/** Refuses text that is out of all proportion to its pages. */
export function checkTextSize(pdf: string, characters: number, pageCount: number): void {
  const limit = SPARE_CHARACTERS + MAX_CHARACTERS_PER_PAGE * pageCount;
  if (characters > limit) throw tooMuchText(pdf, limit, countOf(pageCount, "page"));
}

/** What the readers of one call may hold in memory between them. */
export class Allowance {
  #characters = 0;
  #imageBytes = 0;

  holdText(pdf: string, characters: number): void {
    this.#characters += characters;
    if (this.#characters > MAX_HELD_CHARACTERS) throw tooMuchText(pdf, MAX_HELD_CHARACTERS, "one call");
  }

  /** An image that may not be held is drawn again if it is needed again. */
  mayHold(image: PageImage): boolean {
    this.#imageBytes += image.data.byteLength;
    return this.#imageBytes <= MAX_HELD_IMAGE_BYTES;
  }
}
