import type { SuggestedCall } from "@openclaw/pdf-tool";

/** A call as it is typed in a shell. `--pages` needs no `--mode` beside it. */
export function asArguments({ pdfs = [], pages, maxPages }: SuggestedCall): string {
  const files = pdfs.map((pdf) => `'${pdf.replaceAll("'", String.raw`'\''`)}'`);
  return [...files, pages && `--pages ${pages}`, maxPages && `--max-pages ${maxPages}`].filter(Boolean).join(" ");
}
