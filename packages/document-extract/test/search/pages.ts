import { createPageIndex } from "../../src/search/page-index.ts";

const box = { left: 0, top: 0, right: 1, bottom: 1 };

export const block = (type, text, style = {}) => ({ type, box, level: 1, marker: "(b)", spans: [{ text, ...style }] });
export const table = (...rows) => ({
  type: "table",
  box,
  headerRows: 1,
  rows: rows.map((row) => row.map((text) => ({ spans: [{ text }] }))),
});

/** Indexes pages without the detour through a font. A page is a text, a list of texts and blocks, or its fields. */
export function indexOf(contents, info = {}) {
  const pages = contents.map((content, at) => {
    const { blocks = [], ...fields } =
      typeof content === "string" || Array.isArray(content) ? { blocks: [content].flat() } : content;
    const typed = blocks.map((each) => (typeof each === "string" ? block("paragraph", each) : each));
    return { number: at + 1, text: "", blocks: typed, headers: [], footers: [], ...fields };
  });
  return createPageIndex(pages, { pageCount: pages.length, outline: [], ...info });
}

export const found = async (contents, query) => (await indexOf(contents)).search(query).map(({ page }) => page);

/** Words that no query asks for. */
export const filler = (count) => Array(count).fill("calm").join(" ");
