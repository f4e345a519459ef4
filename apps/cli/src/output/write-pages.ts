import { createPageWriter, type Page, pageMarker } from "@openclaw/document-extract";
import type { OpenInput } from "../input/with-document.ts";
import { inert, inertJson } from "../terminal/inert-text.ts";
import { type GapReport, Gaps } from "./gaps.ts";

interface PageFormat {
  extension: string;
  opening?(input: OpenInput): string;
  /** Gives the function that writes the pages of one file in turn. */
  writer(): (page: Page) => string;
  separator: string;
  closing?(report: GapReport): string;
}

export const FORMATS = {
  markdown: {
    extension: ".md",
    writer() {
      const write = createPageWriter("markdown");
      return (page) => `${[pageMarker(page.number), inert(write(page))].filter(Boolean).join("\n\n")}\n`;
    },
    separator: "\n",
  },
  text: {
    extension: ".txt",
    writer() {
      const write = createPageWriter("text");
      return (page) => `${inert(write(page))}\n`;
    },
    separator: "\f",
  },
  json: {
    extension: ".json",
    opening: ({ source, document }) =>
      `{"pdf":${inertJson(source.display)},"pageCount":${document.pageCount},"pages":[\n`,
    writer: () => inertJson,
    separator: ",\n",
    closing: ({ warnings, incomplete }) => `\n],"warnings":${inertJson(warnings)},"incomplete":${incomplete}}\n`,
  },
} satisfies Record<string, PageFormat>;

export type FormatName = keyof typeof FORMATS;

/** Hands each page to `write` as it is read. Nothing is written for a file whose pages all fail. */
export async function writePages(
  input: OpenInput,
  pages: AsyncIterable<Page>,
  formatName: FormatName,
  write: (piece: string) => unknown,
): Promise<GapReport> {
  const format: PageFormat = FORMATS[formatName];
  const gaps = new Gaps();
  const pageText = format.writer();
  let lead = format.opening?.(input) ?? "";
  for await (const page of pages) {
    gaps.note(page);
    await write(lead + pageText(page));
    lead = format.separator;
  }
  const report = gaps.report(await input.document.info(), input.warnings);
  if (format.closing) await write(format.closing(report));
  return report;
}
