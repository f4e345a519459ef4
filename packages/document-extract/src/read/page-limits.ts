import { Allowance } from "../allowance.ts";
import {
  inDigits,
  inMegabytes,
  MAX_ADDRESS_CHARACTERS,
  MAX_PAGE_ANNOTATIONS,
  MAX_PAGE_CONTENT_BYTES,
  MAX_PAGE_GLYPHS,
  MAX_PAGE_STRING_CHARACTERS,
  MAX_STRING_CHARACTERS,
} from "../limits.ts";
import { textOf } from "../pdfjs/values.ts";

/** What one page may still use. A file stores a string or a form once, and may use it any number of times. */
export class PageLimits {
  readonly content: Allowance = new Allowance(
    MAX_PAGE_CONTENT_BYTES,
    `the page's content is larger than ${inMegabytes(MAX_PAGE_CONTENT_BYTES)}`,
  );
  readonly glyphs: Allowance = new Allowance(
    MAX_PAGE_GLYPHS,
    `the page has more than ${inDigits(MAX_PAGE_GLYPHS)} bytes of text`,
  );
  readonly annotations: Allowance = new Allowance(
    MAX_PAGE_ANNOTATIONS,
    `the page has more than ${inDigits(MAX_PAGE_ANNOTATIONS)} annotations and marked places`,
  );
  readonly strings: Allowance = new Allowance(
    MAX_PAGE_STRING_CHARACTERS,
    `the page's comments, values and descriptions have more than ${inDigits(MAX_PAGE_STRING_CHARACTERS)} characters`,
  );
  /** What was left out for its length, though the rest of the page is read. */
  loss: string | undefined;

  text(value: unknown): string {
    const text = textOf(value);
    this.strings.spend(text.length);
    if (text.length > MAX_STRING_CHARACTERS)
      this.loss = `a comment, value or description is cut at ${inDigits(MAX_STRING_CHARACTERS)} characters`;
    return text;
  }

  /** A part of an address would lead elsewhere, so a long one is left out whole. */
  admitsAddress(address: unknown): boolean {
    if (typeof address !== "string" || address.length <= MAX_ADDRESS_CHARACTERS) return true;
    this.loss = `a link's address of more than ${inDigits(MAX_ADDRESS_CHARACTERS)} characters is left out`;
    return false;
  }
}
