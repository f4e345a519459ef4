import { textOf } from "../blocks.ts";
import type { DocumentInfo, Page } from "../types.ts";
import { visitInTurns } from "./indexed-text.ts";
import { withAsciiDigits } from "./words.ts";

/** A number, perhaps after the letter of a part, as in `F-12`. */
const PAGE_NUMBER = /(?<![A-Za-z\d.,])([A-Z]-)?(\d{1,5})(?![.,]?\d)/g;
const MAX_MARGIN_LENGTH = 150;
/** Numbering is believed where it carries on within this many pages. */
const MAX_UNNUMBERED_RUN = 3;

/** Each way that the page could be numbered, as a prefix and the difference from its place in the file. */
function numberingsOf({ number, headers, footers, blocks }: Page): Map<string, { prefix: string; shift: number }> {
  const edges = [blocks.at(-1), blocks[0]].flatMap((block) =>
    block && "spans" in block && block.type !== "figure" ? textOf(block.spans) : [],
  );
  const margins = [...footers, ...headers];
  const found = margins.concat(edges).flatMap((text) => {
    if (text.length > MAX_MARGIN_LENGTH) return [];
    return Array.from(withAsciiDigits(text).matchAll(PAGE_NUMBER), ([, prefix = "", digits]) => ({
      prefix,
      shift: Number(digits) - number,
    }));
  });
  return new Map(found.map((numbering) => [`${numbering.prefix}${numbering.shift}`, numbering]));
}

/** By page number: the file's own labels, or else the numbers that count up in the margins. */
export async function printedLabels(
  pages: readonly Page[],
  { pageLabels }: DocumentInfo,
): Promise<Map<number, string>> {
  if (pageLabels?.some((label, at) => label !== String(at + 1)))
    return new Map(pageLabels.map((label, at) => [at + 1, label]));
  const labels = new Map<number, string>();
  const lastSeen = new Map<string, number>();
  await visitInTurns(pages, (page) => {
    for (const [key, { prefix, shift }] of numberingsOf(page)) {
      const since = lastSeen.get(key) ?? -Infinity;
      lastSeen.set(key, page.number);
      if (page.number - since > MAX_UNNUMBERED_RUN) continue;
      for (let number = since; number <= page.number; number++)
        if (!labels.has(number)) labels.set(number, `${prefix}${number + shift}`);
    }
  });
  return labels;
}
