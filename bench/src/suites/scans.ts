import { overlap } from "../metrics/statistics.ts";
import { pipeThrough } from "../programs.ts";
import { timed, unseen } from "../timing.ts";
import { type Figures, pdfsIn, type Suite } from "./suite.ts";

const words = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];

/** Legibility is the share of page one's words that Tesseract reads from the default image. */
export const scans: Suite = async ({ read, render }, folder) => {
  const figures: Figures = {};
  if (!render) return figures;
  for (const { name, bytes, beside } of pdfsIn(folder)) {
    const [kind] = name.split("-");
    const pages = beside(".txt")
      .split("\f")
      .filter((page) => page.trim());
    const { images } = await read(bytes, { maxPages: 20, images: true });
    figures[`${kind} legibility`] = overlap(
      words(pages[0] ?? ""),
      words(String(pipeThrough("tesseract", ["-", "-"], images[0]))),
    ).recall;
    const { warm } = await timed(1, () => {
      const input = unseen(bytes);
      return async () => {
        const { length } = await render(input, 800_000, pages.length);
        if (length !== pages.length) throw new Error(`${name}: ${length} images for ${pages.length} pages`);
      };
    });
    figures[`${kind} ms a page`] = warm / pages.length;
  }
  return figures;
};
