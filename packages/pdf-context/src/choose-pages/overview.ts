import type { PageIndex } from "@openclaw/document-extract";

/** The title, the abstract and the contents. */
const OPENING_SHARE = 0.25;

/** `count` items at even steps, or all if there are no more. */
function spread(items: readonly number[], count: number): number[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / length)]!);
}

/** `count` of the candidates that show the whole document: its opening, then where its sections start, chief ones first. */
export function overviewPages(candidates: readonly number[], sections: PageIndex["sections"], count: number): number[] {
  const left = new Set(candidates);
  const chosen: number[] = [];
  const take = (pages: readonly number[]): void => {
    for (const page of spread(
      [...new Set(pages)].filter((page) => left.has(page)),
      count - chosen.length,
    )) {
      chosen.push(page);
      left.delete(page);
    }
  };
  take(candidates.slice(0, Math.ceil(count * OPENING_SHARE)));
  const levels = Map.groupBy(sections, ({ level }) => level);
  for (const [, entries] of [...levels].sort(([a], [b]) => a - b)) take(entries.map(({ page }) => page));
  take(candidates);
  return chosen;
}
