import { type Block, blockText, type TableCell } from "../blocks.ts";
import { captionOwner } from "../captions.ts";
import type { Page } from "../types.ts";

export interface TableRow {
  /** The page that its cells' boxes are on. */
  page: number;
  /** As in HTML, the cells that start in this row. */
  cells: TableCell[];
}

/** A whole table, however many pages it runs over. */
export interface Table {
  pages: number[];
  caption?: string;
  /** How many of the first rows are the header. It is there once. */
  headerRows: number;
  rows: TableRow[];
}

function captionOf(blocks: Block[], index: number): string | undefined {
  const at = [index - 1, index + 1].find((beside) => captionOwner(blocks, beside) === index);
  return at === undefined ? undefined : blockText(blocks[at]!);
}

/** Gives the tables of some pages, each as soon as it has ended. Only one table is held at a time. */
export async function* joinTables(
  pages: Iterable<Pick<Page, "number" | "blocks">> | AsyncIterable<Pick<Page, "number" | "blocks">>,
): AsyncGenerator<Table> {
  let open: Table | undefined;
  for await (const { number, blocks } of pages) {
    for (const [index, block] of blocks.entries()) {
      if (block.type !== "table") continue;
      const rows = block.rows.map((cells) => ({ page: number, cells }));
      if (block.continued && open?.pages.at(-1) === number - 1) {
        open.pages.push(number);
        for (const row of rows.slice(block.headerRows)) open.rows.push(row);
      } else {
        if (open) yield open;
        open = { pages: [number], headerRows: block.headerRows, rows };
      }
      const caption = open.caption ?? captionOf(blocks, index);
      if (caption) open.caption = caption;
    }
    if (open && open.pages.at(-1) !== number) {
      yield open;
      open = undefined;
    }
  }
  if (open) yield open;
}
