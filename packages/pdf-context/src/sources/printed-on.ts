import { lacksText } from "@openclaw/document-extract";
import { DocumentError } from "@openclaw/pdf-reader";
import type { Reading } from "../report/reading.ts";
import { PrintedText } from "./printed-text.ts";

/** Indexes these pages of each file. A file that cannot be read here, as a provider could, just has no text. */
export async function printedOn(
  wanted: readonly (readonly [Reading, number[]])[],
): Promise<{ printed: PrintedText; hasText(pdf: string, page: number): boolean }> {
  const printed = new PrintedText();
  const withText = new Map<string, Set<number>>();
  for (const [{ coverage, pages }, numbers] of wanted) {
    if (numbers.length === 0) continue;
    const read = await pages(numbers).catch((error) => (error instanceof DocumentError ? [] : Promise.reject(error)));
    await printed.add(coverage.pdf, read);
    withText.set(coverage.pdf, new Set(read.filter((page) => !lacksText(page)).map(({ number }) => number)));
  }
  return { printed, hasText: (pdf, page) => withText.get(pdf)?.has(page) ?? false };
}
