import { checkSpelling } from "./check-spelling.ts";
import type { ModelConfig } from "./config.ts";
import { positiveInteger, positiveNumber } from "./config-values.ts";

export interface PdfSettings {
  /** Size cap for each PDF. Default 10. */
  maxBytesMb: number;
  /** How many pages of each PDF are read. Default 20. */
  maxPages: number;
  /** Image budget for each PDF in each request. Default 4,000,000. */
  maxPixels: number;
}

const DEFAULTS: PdfSettings = { maxBytesMb: 10, maxPages: 20, maxPixels: 4_000_000 };

/** Reads the `agents.defaults.pdfMax*` settings. A value that makes no sense is an error, never a default. */
export function readPdfSettings(config: ModelConfig | undefined): PdfSettings {
  checkSpelling(config);
  const settings = config?.agents?.defaults;
  return {
    maxBytesMb:
      positiveNumber(settings?.pdfMaxBytesMb, "agents.defaults.pdfMaxBytesMb") ??
      positiveNumber(settings?.pdfMaxMb, "agents.defaults.pdfMaxMb") ??
      DEFAULTS.maxBytesMb,
    maxPages: positiveInteger(settings?.pdfMaxPages, "agents.defaults.pdfMaxPages") ?? DEFAULTS.maxPages,
    maxPixels: positiveInteger(settings?.pdfMaxPixels, "agents.defaults.pdfMaxPixels") ?? DEFAULTS.maxPixels,
  };
}
