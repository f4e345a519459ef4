import { textOf } from "../blocks.ts";
import type { OutlineEntry, Page } from "../types.ts";
import { joinSegments, segmentsOf } from "./segments.ts";
import { wordsOf } from "./words.ts";

export type Section = Required<OutlineEntry>;

const LAST_CONTENTS_PAGE = 20;
const MIN_CONTENTS_ENTRIES = 4;
const MAX_ENTRY_LENGTH = 300;
/** A title, then white space or leader dots, then a page number. */
const ENTRY = /^(.*\p{L}[^\s.·…]*)[\s.·…]+((?:[A-Z]-)?\d{1,5})$/u;
/** How many of a title's last words must be on the page that it points to. Its number may be set apart there. */
const CHECKED_WORDS = 3;

/** The lines of the opening pages that end in the number of a page that has their title, or is a scan. */
function contentsEntries(pages: readonly Page[], labels: ReadonlyMap<number, string>): Section[] {
  const byLabel = new Map(pages.toReversed().map((page) => [labels.get(page.number) ?? `#${page.number}`, page]));
  const wording = new Map<Page, string>();
  const hasTitle = (page: Page, title: string): boolean => {
    if (page.imageNeed?.reason === "scan") return true;
    if (!wording.has(page)) wording.set(page, wordsOf(joinSegments(segmentsOf(page))).join(" "));
    return wording.get(page)!.includes(wordsOf(title).slice(-CHECKED_WORDS).join(" "));
  };
  return pages.slice(0, LAST_CONTENTS_PAGE).flatMap((contents) => {
    const lines = joinSegments(segmentsOf(contents)).split("\n");
    const numbered = lines
      .map((line) => line.length <= MAX_ENTRY_LENGTH && /\d$/.test(line) && ENTRY.exec(line))
      .filter((match) => !!match);
    const entries = numbered.flatMap(([, title = "", label = ""]) => {
      const page = byLabel.get(label) ?? byLabel.get(`#${label}`);
      if (!page || page.number <= contents.number || !hasTitle(page, title)) return [];
      return { title: title.replaceAll("\t", " "), level: 1, page: page.number };
    });
    return entries.length >= Math.max(MIN_CONTENTS_ENTRIES, numbered.length / 2) ? entries : [];
  });
}

/** The sections that the document lists, in its bookmarks or else on its contents page. */
export function listedSections(
  pages: readonly Page[],
  outline: OutlineEntry[],
  labels: ReadonlyMap<number, string>,
): Section[] {
  const bookmarks = outline.filter((entry): entry is Section => entry.page !== undefined);
  return (bookmarks.length > 1 ? bookmarks : contentsEntries(pages, labels)).sort((a, b) => a.page - b.page);
}

export const headedSections = (pages: readonly Page[]): Section[] =>
  pages.flatMap(({ number, blocks }) =>
    blocks.flatMap((block) =>
      block.type === "heading" ? { title: textOf(block.spans), level: block.level, page: number } : [],
    ),
  );
