import { type Block, textOf } from "../blocks.ts";
import type { Page } from "../types.ts";
import { wordsOf } from "./words.ts";

/** A title names a part of the document; a label names a row, a column or a paragraph. */
export const Role = { body: 0, label: 1, title: 2, margin: 3 } as const;
export type Role = (typeof Role)[keyof typeof Role];

export const isName = (role: number | undefined): boolean => role === Role.title || role === Role.label;

/** A stretch of text that no phrase runs out of. */
export interface Segment {
  /** Ends with its only break: a tab between the cells of a row, and otherwise a newline. */
  text: string;
  role: Role;
  /** For a cell below a table's header, the header's last row, with tabs between its cells. */
  columns?: string;
}

/** A short paragraph that is all bold or all italic serves as a heading. */
const MAX_LABEL_LENGTH = 100;

const withoutBreaks = (text: string): string => text.replace(/[\n\t]/g, " ");
const segment = (text: string, role: Role): Segment => ({ text: `${withoutBreaks(text)}\n`, role });

function roleOf(block: Exclude<Block, { type: "table" | "figure" }>, text: string): Role {
  if (block.type === "heading" || block.type === "caption") return Role.title;
  const standsOut = text.length <= MAX_LABEL_LENGTH && block.spans.every((span) => span.bold || span.italic);
  return standsOut ? Role.label : Role.body;
}

function blockSegments(block: Block): Segment[] {
  if (block.type === "figure") {
    const labels = block.rows.flatMap((row) =>
      row.map(
        (text, at): Segment => ({ text: withoutBreaks(text) + (at < row.length - 1 ? "\t" : "\n"), role: Role.body }),
      ),
    );
    return block.alt ? [segment(block.alt, Role.label), ...labels] : labels;
  }
  if (block.type !== "table") {
    const text = textOf(block.spans);
    return [segment(block.type === "listItem" ? `${block.marker} ${text}` : text, roleOf(block, text))];
  }
  const rows = block.rows.map((row) =>
    row.map((cell) => withoutBreaks(textOf(cell.spans))).filter((text) => text !== ""),
  );
  const columns = rows[block.headerRows - 1]?.join("\t");
  return rows.flatMap((row, rowIndex) =>
    row.map((text, column): Segment => {
      const cell = text + (column < row.length - 1 ? "\t" : "\n");
      if (rowIndex < block.headerRows) return { text: cell, role: Role.label };
      return { text: cell, role: column === 0 ? Role.label : Role.body, columns };
    }),
  );
}

/** What is searched for a page: the titles under which the document lists it, its blocks, and last its margins. */
export function segmentsOf(page: Page, titles: readonly string[] = []): Segment[] {
  const body = page.blocks.flatMap(blockSegments);
  const wording = (text: string): string => wordsOf(text).join(" ");
  const headings =
    titles.length > 0 ? body.filter(({ role }) => role === Role.title).map(({ text }) => wording(text)) : [];
  const unprinted = titles.filter((title) => !headings.includes(wording(title)));
  return [
    ...unprinted.map((title) => segment(title, Role.title)),
    ...body,
    ...[...page.headers, ...page.footers].map((text) => segment(text, Role.margin)),
  ];
}

export const joinSegments = (segments: readonly Segment[]): string => segments.map(({ text }) => text).join("");
