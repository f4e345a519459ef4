import { checkOptions, checkPage, choosePages } from "./check-options.ts";
import { createRunner } from "./create-runner.ts";
import { ExtractError } from "./errors.ts";
import { MAX_SHEET_PAGES } from "./limits.ts";
import { Operation } from "./operation.ts";
import { readPages } from "./read-pages.ts";
import type { OpenOptions, PdfDocument, ReadOptions } from "./types.ts";

/** `bytes` must not change until the document is closed. `options.signal` covers everything done with it. */
export async function openPdf(bytes: Uint8Array, options: OpenOptions = {}): Promise<PdfDocument> {
  const runner = createRunner(bytes, options);
  const closing = new AbortController();
  const begin = (signal?: AbortSignal): Operation =>
    new Operation([signal, options.signal, closing.signal], options.timeoutMs);

  async function close(): Promise<void> {
    closing.abort(new ExtractError("closed", "the document is closed"));
    runner.close();
  }

  const { pageCount, cutShort } = await begin()
    .run((signal) => runner.run({ kind: "open" }, signal))
    .catch(async (error) => {
      await close();
      throw error;
    });

  return {
    pageCount,
    cutShort,
    info: () => begin().run((signal) => runner.run({ kind: "info" }, signal)),

    async *pages(readOptions = {}) {
      checkOptions(readOptions);
      const numbers = choosePages(readOptions, pageCount);
      const operation = begin(readOptions.signal);
      // A page may wait for later ones, each of which has the deadline for itself.
      const onProgress: ReadOptions["onProgress"] = (progress) => {
        operation.renew();
        readOptions.onProgress?.(progress);
      };
      const pages = readPages(runner, {
        ...readOptions,
        numbers,
        fileBytes: bytes.length,
        onProgress,
        signal: operation.signal,
      });
      try {
        for (;;) {
          const { done, value } = await operation.step(() => pages.next());
          if (done) return;
          yield value;
        }
      } finally {
        operation.end();
      }
    },

    async render(page, renderOptions = {}) {
      checkOptions(renderOptions);
      checkPage(page, pageCount);
      const { pixels, region: box } = renderOptions;
      // Only plain data can be sent to a worker.
      const region = box && { left: box.left, top: box.top, right: box.right, bottom: box.bottom };
      return begin(renderOptions.signal).run((signal) => runner.run({ kind: "render", page, pixels, region }, signal));
    },

    async contactSheet(pages, sheetOptions = {}) {
      checkOptions({ ...sheetOptions, pages: pages ?? [] });
      const numbers = choosePages({ pages }, pageCount);
      if (numbers.length > MAX_SHEET_PAGES)
        throw new ExtractError(
          "invalid_option",
          `a contact sheet holds at most ${MAX_SHEET_PAGES} pages, not ${numbers.length}`,
        );
      return begin(sheetOptions.signal).run((signal) => runner.run({ kind: "render-sheet", pages: numbers }, signal));
    },

    close,
    [Symbol.asyncDispose]: close,
  };
}
