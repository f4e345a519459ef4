import { basename, dirname, join, relative, sep } from "node:path";
import type { Page } from "@openclaw/document-extract";
import { withFigureFiles } from "@openclaw/pdf-reader";
import type { Reading } from "../input/read-text.ts";
import { outliveReader } from "../terminal/print.ts";
import { saveFile, typedPath } from "./files.ts";

export interface FigureTarget {
  /** As `--images` gives it. */
  folder: string;
  /** What the document's files start with, perhaps after subfolders. */
  name: string;
  /** The file that will link to them. Without it, links are from the current folder. */
  linkedFrom?: string;
  replace: boolean;
}

/** Writes the figures of each page as it is read, and links them from its text. */
export function savingFigures(reading: Reading, { folder, name, linkedFrom, replace }: FigureTarget): Reading {
  const start = join(typedPath(folder), `${name}-`);
  const prefix = (linkedFrom ? relative(dirname(linkedFrom), start) : start).replaceAll(sep, "/");
  const failures: string[] = [];
  outliveReader();

  async function* pages(): AsyncGenerator<Page> {
    for await (const { page, files } of withFigureFiles(reading.reader, reading.pages, prefix)) {
      for (const { id, path, image, error } of files) {
        if (image) saveFile(join(dirname(start), basename(path)), image.data, { replace });
        if (!image || image.missingPictures)
          failures.push(image ? `Figure ${id} is incomplete.` : `Figure ${id} was not written: ${error}`);
      }
      yield page;
    }
  }

  return {
    ...reading,
    pages: pages(),
    async report() {
      const report = await reading.report();
      return failures.length > 0
        ? { warnings: [...report.warnings, ...failures], partial: true, incomplete: true }
        : report;
    },
  };
}
