import {
  type ChunkOptions,
  chunkPages,
  createPageWriter,
  joinTables,
  type Page,
  pageMarker,
  tableCsv,
} from "@openclaw/document-extract";
import type { Reading } from "../input/read-text.ts";
import { announce } from "../report.ts";
import { inert, inertJson } from "../terminal/inert-text.ts";
import type { FormatName } from "./format-names.ts";

/** Gives the output in pieces as the pages are read. Each piece is inert, since it may go to a terminal. */
type Format = (reading: Reading, options: ChunkOptions) => AsyncIterable<string>;

/** The opening goes with the first page, so that nothing is written for a file whose pages all fail. */
async function* joined(
  pages: AsyncIterable<Page>,
  write: (page: Page) => string,
  separator: string,
  opening = "",
): AsyncGenerator<string> {
  let lead = opening;
  for await (const page of pages) {
    yield lead + write(page);
    lead = separator;
  }
}

export const FORMATS: Record<FormatName, Format> = {
  markdown({ pages }) {
    const body = createPageWriter("markdown");
    return joined(
      pages,
      (page) => `${[pageMarker(page.number), inert(body(page))].filter(Boolean).join("\n\n")}\n`,
      "\n",
    );
  },

  text({ pages }) {
    const body = createPageWriter("text");
    return joined(pages, (page) => `${inert(body(page))}\n`, "\f");
  },

  async *json({ pages, reader, info, report }) {
    const opening = `{"pdf":${inertJson(reader.source.display)},"pageCount":${info.pageCount},"pages":[\n`;
    yield* joined(pages, (page) => inertJson(page), ",\n", opening);
    yield `\n],${inertJson(await report()).slice("{".length)}\n`;
  },

  async *chunks({ pages, reader }, { chunkSize }) {
    for await (const chunk of chunkPages(pages, { chunkSize }))
      yield `${inertJson({ pdf: reader.source.display, ...chunk })}\n`;
  },

  async *csv({ pages, reader }) {
    let tables = 0;
    for await (const table of joinTables(pages)) {
      // Without the byte order mark, Excel does not read the file as UTF-8.
      yield (tables++ === 0 ? "\ufeff" : "\r\n") + tableCsv(table).split("\r\n").map(inert).join("\r\n");
    }
    if (tables === 0) announce(reader.source.display, ["No tables were found."]);
  },
};
