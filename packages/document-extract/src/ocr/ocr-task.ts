import type { LineReading, LineRequest, OcrPage, PagePlan, PageShape } from "@openclaw/ocr";

/** The steps of reading one page. The lines take most of the time, so they are shared among the workers. */
export type OcrTask = { page: number; dataFolder?: string } & (
  | { kind: "ocr-plan" }
  | { kind: "ocr-lines"; requests: LineRequest[] }
  | { kind: "ocr-finish"; shape: PageShape; readings: LineReading[] }
);

export interface OcrResults {
  "ocr-plan": PagePlan;
  "ocr-lines": LineReading[];
  "ocr-finish": OcrPage;
}
