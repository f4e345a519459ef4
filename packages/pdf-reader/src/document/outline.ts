import type { OutlineEntry } from "@openclaw/document-extract";
import { sum } from "../sum.ts";
import { estimateTokens } from "../text/estimate-tokens.ts";
import { shortLine } from "../text/markup.ts";
import type { Use } from "./ocr-policy.ts";
import { PdfReader } from "./pdf-reader.ts";

const MAX_LEVEL = 6;

/** The file's bookmarks, or else its contents page, or else its headings. A lone bookmark is only a title. */
export async function outlineOf(reader: PdfReader, use: Use = "search"): Promise<readonly OutlineEntry[]> {
  const { outline } = await reader.info();
  if (outline.length > 1) return outline;
  const { sections } = await reader.index(await reader.allPages(use));
  return sections.length > 0 ? sections : outline;
}

export const outlineLine = ({ title, level, page }: OutlineEntry): string =>
  `${"  ".repeat(Math.min(level, MAX_LEVEL) - 1)}- ${shortLine(title)}${page ? ` (p. ${page})` : ""}\n`;

/** Drops the deepest levels, then thins what is left evenly, so that the outline still spans the document. */
export function shortenOutline(outline: readonly OutlineEntry[], maxTokens: number): OutlineEntry[] {
  const tokensOf = (entries: readonly OutlineEntry[]): number =>
    sum(entries, (entry) => estimateTokens(outlineLine(entry)));
  let kept = [...outline];
  for (let level = MAX_LEVEL; level >= 1 && tokensOf(kept) > maxTokens; level--) {
    const shallower = kept.filter((entry) => entry.level <= level);
    // A lone title above all the sections is no outline.
    if (shallower.length > 1) kept = shallower;
  }
  while (kept.length > 0 && tokensOf(kept) > maxTokens) {
    const share = Math.min(maxTokens / tokensOf(kept), 1 - 1 / kept.length);
    kept = kept.filter((_, index) => Math.floor((index + 1) * share) > Math.floor(index * share));
  }
  return kept;
}
