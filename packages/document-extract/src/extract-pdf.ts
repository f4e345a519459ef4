import { Allowance } from "./allowance.ts";
import { attachImages } from "./attach-images.ts";
import { choosePages } from "./check-options.ts";
import { createRunner } from "./create-runner.ts";
import { exportFigures, inFolder } from "./export-figures.ts";
import { DEFAULT_MAX_RESULT_MB, MEGABYTE } from "./limits.ts";
import { mapAhead } from "./map-ahead.ts";

import { pageMarker } from "./markdown/page-marker.ts";
import { createPageWriter } from "./markdown/page-writer.ts";
import { Operation } from "./operation.ts";
import { readPages } from "./read-pages.ts";
import type { ExtractedPage, ExtractedPdf, ExtractOptions, FigureFile } from "./types.ts";
import type { Runner } from "./work/task.ts";

const DEFAULT_MAX_PIXELS = 4_000_000;

async function linkFigures(
  runner: Runner,
  pages: ExtractedPage[],
  folder: string,
  maxMb: number,
  signal: AbortSignal,
): Promise<FigureFile[]> {
  const memory = new Allowance(maxMb * MEGABYTE, `the figures take more than ${maxMb} MB; ask for fewer pages`);
  const link = async (page: ExtractedPage): Promise<FigureFile[]> => {
    const exported = await exportFigures(page, inFolder(folder), (number, options) =>
      runner.run({ kind: "render", page: number, ...options }, signal),
    );
    for (const { image } of exported.files) memory.spend(image?.data.length ?? 0);
    Object.assign(page, exported.page);
    return exported.files;
  };
  return (await Array.fromAsync(mapAhead(pages, 2 * runner.width, link))).flat();
}

async function extract(
  runner: Runner,
  fileBytes: number,
  options: ExtractOptions,
  signal: AbortSignal,
): Promise<ExtractedPdf> {
  const { images = "never", maxPixels = DEFAULT_MAX_PIXELS, maxResultMb = DEFAULT_MAX_RESULT_MB, onProgress } = options;
  const opening = runner.run({ kind: "open" }, signal);
  // Asked for at once, so that a second worker opens the file while the first does. `readPages` awaits it.
  const info = runner.run({ kind: "info" }, signal);
  info.catch(() => {});
  const { pageCount } = await opening;
  const numbers = choosePages(options, pageCount);
  const pages: ExtractedPage[] = await Array.fromAsync(
    readPages(runner, { ...options, numbers, fileBytes, info, signal, maxResultMb }),
  );
  if (images !== "never") await attachImages(runner, pages, { images, maxPixels, signal, onProgress });
  const figures =
    options.figureFolder === undefined
      ? undefined
      : await linkFigures(runner, pages, options.figureFolder, maxResultMb, signal);
  const write = createPageWriter();
  const text = pages.map((page) => [pageMarker(page.number), write(page)].filter(Boolean).join("\n\n")).join("\n\n");
  const { cutShort, attachments, unreadContent } = await info;
  return {
    pageCount,
    text,
    pages,
    ...(figures && { figures }),
    fields: pages.flatMap((page) => page.fields ?? []),
    attachments,
    ...(cutShort && { cutShort }),
    ...(unreadContent && { unreadContent }),
  };
}

/** Reads a PDF as Markdown, with images of its pages if asked. `bytes` is never changed or detached. */
export async function extractPdf(bytes: Uint8Array, options: ExtractOptions = {}): Promise<ExtractedPdf> {
  const runner = createRunner(bytes, options);
  try {
    return await new Operation([options.signal], options.timeoutMs).run((signal) =>
      extract(runner, bytes.length, options, signal),
    );
  } finally {
    runner.close();
  }
}
