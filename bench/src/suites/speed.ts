import { join } from "node:path";

import { openPdf } from "@openclaw/document-extract";
import { median } from "../metrics/statistics.ts";
import { pipeThrough } from "../programs.ts";
import { timed, unseen } from "../timing.ts";
import { type Figures, pdfsIn, type Suite } from "./suite.ts";

/** The whole folder, one file after another, 20 pages of each. */
export const speed: Suite = async (engine, folder) => {
  const files = pdfsIn(folder);
  const failed = new Set<number>();
  const { first: cold, warm } = await timed(5, () => {
    const inputs = files.map(({ bytes }) => unseen(bytes));
    return async () => {
      for (const [index, input] of inputs.entries())
        await engine.read(input, { maxPages: 20 }).catch(() => failed.add(index));
    };
  });
  return { "first ms": cold, "warm ms": warm, "files failed": failed.size };
};

/** From before the import. */
function inNewProcess(engine: string, path: string, maxPages: number): number {
  const script = join(import.meta.dirname, "../first-call.ts");
  const output = pipeThrough(process.execPath, [script, engine, path, String(maxPages)]);
  return Number(String(output).split("\n").at(-1));
}

/** A process's first call, on up to 20 pages: the median over the files. */
export const first: Suite = async (_, folder, engine) => ({
  ms: median(pdfsIn(folder).map(({ name }) => inNewProcess(engine, join(folder, name), 20))),
});

/** Every page of the folder's longest file, in a new process: the median of three. */
export const report: Suite = async (_, folder, engine) => {
  let longest = { name: "", pages: 0 };
  for (const { name, bytes } of pdfsIn(folder)) {
    await using document = await openPdf(bytes);
    if (document.pageCount > longest.pages) longest = { name, pages: document.pageCount };
  }
  const { name, pages } = longest;
  return { ms: median([1, 2, 3].map(() => inNewProcess(engine, join(folder, name), pages))), pages };
};

/** Typeset pages with figures as PNGs of about 800,000 pixels: 12 pages of each file, warm. */
export const draw: Suite = async ({ render }, folder): Promise<Figures> => {
  if (!render) return {};
  let pages = 0;
  const { warm } = await timed(1, () => {
    const inputs = pdfsIn(folder).map(({ bytes }) => unseen(bytes));
    pages = 0;
    return async () => {
      for (const input of inputs) pages += (await render(input, 800_000, 12)).length;
    };
  });
  return { "ms a page": warm / pages, pages };
};
