import {
  type DocumentInfo,
  type OutlineEntry,
  type Page,
  type PageIndex,
  plainText,
  wordsOf,
} from "@openclaw/document-extract";
import { estimateTokens, joinLines, outlineLine, shortenOutline, shortLine, sum } from "@openclaw/pdf-reader";

const OPENING_LENGTH = 300;
const TITLE_LENGTH = 90;
const TITLES_PER_PAGE = 5;
const MAX_KEY_TABLES = 10;
const ROW_LABELS = 4;
const ROW_LABEL_LENGTH = 40;
/** Of the map's tokens. The headings get what these two leave. */
const CONTENTS_SHARE = 0.45;
const TABLES_SHARE = 0.25;

function shorten(text: string, length: number): string {
  const line = shortLine(text);
  return line.length > length
    ? `${line
        .slice(0, length)
        .replace(/ \S{0,15}$/, "")
        .toWellFormed()}…`
    : line;
}

/** The same title may stand in the bookmarks without the number that it has on the page. */
const wordingOf = (title: string): string => wordsOf(title.replace(/^[A-Z]?[\d.]* /, "")).join(" ");

function without(entries: readonly OutlineEntry[], known: readonly OutlineEntry[]): OutlineEntry[] {
  const seen = new Set(known.map(({ title }) => wordingOf(title)));
  return entries
    .map((entry) => ({ ...entry, title: shorten(entry.title, TITLE_LENGTH) }))
    .filter(({ title }) => /\p{L}/u.test(title) && !seen.has(wordingOf(title)) && seen.add(wordingOf(title)));
}

const tokensOf = (entries: readonly OutlineEntry[]): number =>
  sum(entries, (entry) => estimateTokens(outlineLine(entry)));

/** What a model needs to guess where things are and what they are called: the opening, sections and main tables. */
export function documentMap(index: PageIndex, { metadata }: DocumentInfo, maxTokens: number): string {
  const opening = plainText(index.pages.find(({ text }) => text)?.blocks ?? []);
  const head = joinLines(
    metadata.title && `Title: ${shorten(metadata.title, TITLE_LENGTH)}`,
    opening && `Begins: ${opening.slice(0, OPENING_LENGTH).toWellFormed().replace(/\s+/g, " ")}`,
  );
  const room = maxTokens - estimateTokens(head);
  const contents = shortenOutline(without(index.sections, []), room * CONTENTS_SHARE);
  const tables = keyTables(index, room * TABLES_SHARE);
  const titles = shortenOutline(
    without(index.pages.flatMap(titlesOn), contents),
    room - tokensOf(contents) - tokensOf(tables),
  );
  const byPage = Map.groupBy([...contents, ...titles, ...tables], ({ page = 0 }) => page);
  const lines = [...byPage]
    .sort(([a], [b]) => a - b)
    .map(([page, entries]) => `p. ${page}: ${entries.map(({ title }) => title).join(" | ")}`);
  return joinLines(head, ...lines);
}

/** A page's first heading ranks above its other headings and captions. A slide with none goes by its first words. */
function titlesOn({ number, blocks }: Page): OutlineEntry[] {
  const titles = blocks.filter(({ type }) => type === "heading" || type === "caption");
  if (titles.length === 0) return [{ title: plainText(blocks.slice(0, 1)), level: 3, page: number }];
  return titles
    .slice(0, TITLES_PER_PAGE)
    .map((block, at) => ({ title: plainText([block]), level: at === 0 ? 1 : 2, page: number }));
}

/** The tables whose figures the rest of the document quotes, each by the labels of its first rows. */
function keyTables({ pages, quotedPages }: PageIndex, maxTokens: number): OutlineEntry[] {
  const entries = quotedPages.values().flatMap((page) => {
    const tables = pages[page - 1]?.blocks.filter((block) => block.type === "table") ?? [];
    const [largest] = tables.sort((a, b) => b.rows.length - a.rows.length);
    const labels = largest?.rows
      .slice(largest.headerRows)
      .map(([cell]) => shorten(cell?.spans.map(({ text }) => text).join("") ?? "", ROW_LABEL_LENGTH))
      .filter((label) => /\p{L}/u.test(label));
    return labels?.length ? [{ title: `key table: ${labels.slice(0, ROW_LABELS).join("; ")}`, level: 1, page }] : [];
  });
  const kept = entries.take(MAX_KEY_TABLES).toArray();
  while (kept.length > 0 && tokensOf(kept) > maxTokens) kept.pop();
  return kept;
}
