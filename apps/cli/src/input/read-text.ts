import type { Page, ReadOptions } from "@openclaw/document-extract";
import { isIncomplete, isPartial, omissionSentences, TextReading } from "@openclaw/pdf-reader";
import type { Report } from "../report.ts";
import { showProgress } from "../terminal/progress.ts";
import type { OpenInput } from "./with-document.ts";

const SEE_IMAGES = "Use render to see such pages, or ask with a model that reads images.";

export interface Reading extends OpenInput {
  pages: AsyncIterable<Page>;
  /** In place of `pages`, for a command that needs them all in memory. */
  allPages(): Promise<Page[]>;
  /** What the text left out. Call it after the last page. */
  report(): Promise<Report & { partial: boolean }>;
}

export function readText(opened: OpenInput): Reading {
  const { reader, selection, inBatch } = opened;
  const reading = new TextReading(reader, selection);
  const onProgress: ReadOptions["onProgress"] = ({ done, total, ocr }) => {
    if (!inBatch) showProgress(`Reading ${reader.source.name}: page ${done} of ${total}${ocr ? ", by OCR" : ""}`);
  };
  return {
    ...opened,
    pages: reading.pages(onProgress),
    allPages: () => reading.all(onProgress),
    async report() {
      const coverage = await reading.coverage();
      const advice = coverage.gaps?.some(({ cause }) => cause !== "damaged") ? [SEE_IMAGES] : [];
      const warnings = [...omissionSentences(coverage, selection), ...advice];
      return { warnings, partial: isPartial(coverage), incomplete: isIncomplete(coverage) };
    },
  };
}
