import { join } from "node:path";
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

/** A process's first call, from before the import: the median over the files. */
export const first: Suite = async (_, folder, engine) => {
  const script = join(import.meta.dirname, "../first-call.ts");
  const outputs = pdfsIn(folder).map(({ name }) =>
    String(pipeThrough(process.execPath, [script, engine, join(folder, name)])),
  );
  return { ms: median(outputs.map((output) => Number(output.split("\n").at(-1)))) };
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
