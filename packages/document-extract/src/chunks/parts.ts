import { type Block, type TableBlock, textOf } from "../blocks.ts";
import { captionOwner } from "../captions.ts";
import type { Box } from "../geometry.ts";
import { marginComment, trackRunningText } from "../markdown/page-writer.ts";
import { type TableLines, tableLines } from "../markdown/tables.ts";
import { type WrittenBlock, writeBlock } from "../markdown/to-markdown.ts";
import type { Page } from "../types.ts";

export type ChunkedPage = Pick<Page, "number" | "blocks" | "runningText">;

/** What no chunk ends inside: a block, a running head or foot, or some rows of a table. */
export interface Part extends WrittenBlock {
  page: number;
  box?: Box;
  headings: string[];
  isHeading?: boolean;
  /** It introduces what follows, so a chunk ends on it only for want of room. */
  leads?: boolean;
  /** It stays with the part before, whatever the size. */
  joins?: boolean;
  /** For rows: what is written around them. One object for all the rows of a table, also over several pages. */
  table?: Omit<TableLines, "rows">;
}

/** The rows under a table's header, in groups that no cell spans out of. Their boxes fill the table's. */
function rowGroups({ rows, box }: TableBlock, lines: string[]): { markdown: string; box: Box }[] {
  const body = rows.slice(rows.length - lines.length);
  const starts = [0];
  let end = 1;
  for (const [index, row] of body.entries()) {
    if (index >= end) starts.push(index);
    end = row.reduce((most, cell) => Math.max(most, index + cell.rowSpan), Math.max(end, index + 1));
  }
  const topOf = (start: number): number => (start > 0 && body[start]![0]?.box?.top) || box.top;
  return starts.map((start, index) => {
    const next = starts[index + 1];
    const bottom = (next !== undefined && body[next]![0]?.box?.top) || box.bottom;
    return { markdown: lines.slice(start, next).join("\n"), box: { ...box, top: topOf(start), bottom } };
  });
}

/** Gives a function that cuts the pages of one document, in turn, into parts. */
export function createPageCutter(): (page: ChunkedPage) => Part[] {
  const changesOn = trackRunningText();
  let path: { level: number; title: string }[] = [];
  let headings: string[] = [];
  let table: Part["table"];

  function partsOf(block: Block, page: number): Part[] {
    if (block.type === "heading") {
      path = [...path.filter(({ level }) => level < block.level), { level: block.level, title: textOf(block.spans) }];
      headings = path.map(({ title }) => title);
      return [{ ...writeBlock(block), page, box: block.box, headings, isHeading: true, leads: true }];
    }
    if (block.type !== "table") return [{ ...writeBlock(block), page, box: block.box, headings }];
    const { rows, opening, closing } = tableLines(block);
    if (!block.continued || table?.opening.join() !== opening.join()) table = { opening, closing };
    return rowGroups(block, rows).map((group) => ({ ...group, page, headings, table }));
  }

  return (page) => {
    const { number, blocks } = page;
    const { headers, footers } = changesOn(page);
    const above = headers.map((text) => ({
      markdown: marginComment("header", text),
      page: number,
      headings,
      leads: true,
    }));
    const body = blocks.flatMap((block, index) => {
      const parts = partsOf(block, number);
      parts[0]!.joins = captionOwner(blocks, index) === index - 1 || captionOwner(blocks, index - 1) === index;
      // The table of a caption that ends a page is on the next.
      if (block.type === "caption" && !parts[0]!.joins && index === blocks.length - 1) parts[0]!.leads = true;
      return parts;
    });
    const below = footers.map((text) => ({ markdown: marginComment("footer", text), page: number, headings }));
    return [...above, ...body, ...below];
  };
}
