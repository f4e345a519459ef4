import { buildPdf } from "@openclaw/pdf-fixtures";
import { chartPage, formulaPage, reportPage, scanOf, slidePage, times } from "../generated-pages.ts";
import type { Operations } from "./interface.ts";

export interface Feature {
  operation: keyof Operations;
  /** Of the small case. The large one is `LARGE` times that. */
  size: number;
  unit: "pages" | "files";
  generate(size: number): Promise<Uint8Array[]>;
  /** What the output has only if the feature was at work. */
  proof?: RegExp;
}

export const LARGE = 10;
const PAGES_IN_A_FILE = 5;

const onPages = (operation: Feature["operation"], size: number, page: typeof reportPage, proof?: RegExp): Feature => ({
  operation,
  size,
  unit: "pages",
  generate: async (count) => [buildPdf(times(count, page))],
  proof,
});

export const features: Record<string, Feature> = {
  extract: onPages("extract", 20, reportPage, /\| -/),
  search: onPages("search", 50, reportPage, /dredging/),
  render: onPages("render", 20, reportPage),
  ask: onPages("ask", 2, reportPage, /0 images, no plan/),
  planning: onPages("ask", 50, reportPage, /after a plan/),
  figures: onPages("exportFigures", 4, chartPage, /p4-1\.png/),
  crops: onPages("ask", 2, chartPage, /[1-9]\d* images/),
  formulas: onPages("extract", 20, formulaPage, /\\frac/),
  ocr: {
    ...onPages("extract", 1, slidePage, /harbour|channel|vessel/),
    generate: async (count) => [await scanOf(buildPdf(times(count, slidePage)))],
  },
  schemas: onPages("list", 20, reportPage, /"pointer": ?"\/rows\/0\/amount",\s*"pdf"/),
  chunks: onPages("chunk", 20, reportPage, /"headings"/),
  batches: {
    operation: "askEach",
    size: 5,
    unit: "files",
    generate: async (count) => times(count, () => buildPdf(times(PAGES_IN_A_FILE, reportPage))),
    proof: /no plan/,
  },
};
