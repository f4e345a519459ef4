import { type Block, type TableCell, textOf } from "../blocks.ts";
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

/** A caption is above its table or below it. One that stands between two tables goes to the nearer. */
function captionOf(blocks: Block[], index: number): string | undefined {
  const gapBetween = (a: number, b: number): number => {
    const [first, second] = [blocks[a]!.box, blocks[b]!.box];
    return Math.max(first.top - second.bottom, second.top - first.bottom);
  };
  for (const step of [-1, 1]) {
    const at = index + step;
    const block = blocks[at];
    if (block?.type !== "caption") continue;
    const beyond = blocks[at + step];
    const hasRival = beyond !== undefined && ["table", "figure"].includes(beyond.type);
    if (!hasRival || gapBetween(at, index) <= gapBetween(at, at + step)) return textOf(block.spans);
  }
  return undefined;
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
