import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { exportFigures, type FigureFile, type Page } from "@openclaw/document-extract";
import type { PdfReader } from "../document/pdf-reader.ts";

/** Each page with links to its figures, and the files that those lead to. Later pages are drawn meanwhile. */
export const withFigureFiles = (
  reader: PdfReader,
  pages: Iterable<Page> | AsyncIterable<Page>,
  prefix: string,
): AsyncIterable<{ page: Page; files: FigureFile[] }> =>
  Readable.from(pages, { highWaterMark: 1 }).map(
    (page: Page) => exportFigures(page, prefix, (number, options) => reader.draw(number, options)),
    { concurrency: 2 * availableParallelism() },
  );
