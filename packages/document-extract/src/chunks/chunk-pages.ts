import { checkOptions } from "../check-options.ts";
import { type Box, unite } from "../geometry.ts";
import { joinTableLines } from "../markdown/tables.ts";
import { joinBlocks, LIST_INDENT } from "../markdown/to-markdown.ts";
import { type ChunkedPage, createPageCutter, type Part } from "./parts.ts";

export interface Chunk {
  /** Markdown. */
  text: string;
  /** The titles of the sections that it is in, outermost first. */
  headings: string[];
  pages: number[];
  /** One for each block, or for the rows that it has of a table. */
  boxes: (Box & { page: number })[];
}

export interface ChunkOptions {
  /** The most characters in a chunk, unless one block or row has more. Default 2,000. */
  chunkSize?: number;
}

const DEFAULT_SIZE = 2000;

/** At most how long the parts are when written after others that have `open` as their last table. */
function lengthOf(parts: Part[], open?: Part["table"]): number {
  let length = 0;
  for (const { markdown, depth = 0, table } of parts) {
    if (table && table !== open) length += joinTableLines({ ...table, rows: [] }).length + "\n\n".length;
    length += markdown.length + (table ? "\n" : "\n\n").length + depth * LIST_INDENT.length;
    open = table ?? open;
  }
  return length;
}

function toChunk(parts: Part[]): Chunk {
  const groups = [...Map.groupBy(parts, (part) => part.table ?? part).values()];
  const blocks = groups.map((group) => {
    const { table } = group[0]!;
    return table
      ? { markdown: joinTableLines({ ...table, rows: group.flatMap((rows) => rows.markdown || []) }) }
      : group[0]!;
  });
  const boxes = groups.flatMap((group) =>
    [...Map.groupBy(group, (part) => part.page)].flatMap(([page, own]) =>
      own[0]!.box ? { page, ...own.map((part) => part.box!).reduce(unite) } : [],
    ),
  );
  const pages = [...new Set(parts.map((part) => part.page))];
  return { text: joinBlocks(blocks), headings: [...parts.at(-1)!.headings], pages, boxes };
}

/** The parts from `start` that stay together, and those that had better: the same, or all of a table. */
function stretchesAt(parts: Part[], start: number): { bound: Part[]; whole: Part[] } {
  const until = (goesOn: (part: Part, index: number) => boolean): Part[] => {
    let end = start + 1;
    while (end < parts.length && goesOn(parts[end]!, end)) end++;
    return parts.slice(start, end);
  };
  const isNextRow = ({ table }: Part, index: number): boolean =>
    table !== undefined && table === parts[index - 1]?.table;
  const bound = until((part) => part.joins === true);
  const whole = isNextRow(parts[start]!, start) ? bound : until((part, index) => part.joins || isNextRow(part, index));
  return { bound, whole };
}

/**
 * Cuts the pages of a document into pieces for retrieval. A chunk ends at the end of a block or between the rows of a
 * table, and before each heading. Only one page and one chunk are held at a time.
 */
export async function* chunkPages(
  pages: Iterable<ChunkedPage> | AsyncIterable<ChunkedPage>,
  options: ChunkOptions = {},
): AsyncGenerator<Chunk> {
  checkOptions(options);
  const { chunkSize = DEFAULT_SIZE } = options;
  const cut = createPageCutter();
  let held: Part[] = [];
  let length = 0;
  let table: Part["table"];
  const fits = (parts: Part[]): boolean => length + lengthOf(parts, table) <= chunkSize;
  const take = (count: number): Chunk => {
    const chunk = toChunk(held.slice(0, count));
    held = held.slice(count);
    length = lengthOf(held);
    table = undefined;
    return chunk;
  };
  for await (const page of pages) {
    const parts = cut(page);
    for (let start = 0; start < parts.length; ) {
      const { bound, whole } = stretchesAt(parts, start);
      const goesOn = table !== undefined && bound[0]!.table === table;
      if (bound[0]!.isHeading || !fits(goesOn ? bound : whole)) {
        const content = held.findLastIndex((part) => !part.leads) + 1;
        if (content > 0) yield take(content);
      }
      if (held.length > 0 && !fits(bound)) yield take(held.length);
      length += lengthOf(bound, table);
      table = bound.findLast((part) => part.table)?.table ?? table;
      held.push(...bound);
      start += bound.length;
    }
  }
  if (held.length > 0) yield take(held.length);
}
