import { createPageWriter, pageMarker } from "@openclaw/document-extract";
import { parsePages } from "@openclaw/page-spec";
import { isPartial, omissionSentences, TextReading } from "@openclaw/pdf-reader";
import { type Extraction, extraction, extractParameters } from "../schemas.ts";
import type { Endpoint } from "./endpoint.ts";
import { collectFigures } from "./figure-files.ts";
import { withDocument } from "./with-document.ts";

export const extract: Endpoint<typeof extractParameters> = {
  path: "/v1/extract",
  summary: "Read a PDF as Markdown",
  parameters: extractParameters,
  replies: { "application/json": extraction },

  handle(call) {
    const ranges = parsePages(call.parameters.pages ?? "");
    return withDocument(call, async (reader) => {
      const selection = await reader.select(ranges);
      const reading = new TextReading(reader, selection);
      const all = await reading.all();
      const { figureFolder } = call.parameters;
      const { pages: read, figures } = figureFolder ? await collectFigures(reader, all, figureFolder) : { pages: all };
      const pages = read.map(
        ({
          blocks: _blocks,
          fields: _fields,
          iconArea: _iconArea,
          marginBoxes: _marginBoxes,
          runningText: _runningText,
          ...page
        }) => page,
      );
      const coverage = await reading.coverage();
      const report = { ...coverage, partial: isPartial(coverage), warnings: omissionSentences(coverage, selection) };
      const write = createPageWriter();
      const text = read.flatMap((page) => [pageMarker(page.number), write(page)].filter(Boolean)).join("\n\n");
      return call.c.json({ ...report, text, pages, figures } satisfies Extraction);
    });
  },
};
