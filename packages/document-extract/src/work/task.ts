import type { OcrPage } from "@openclaw/ocr";
import type { ExtractError } from "../errors.ts";
import type { Box } from "../geometry.ts";
import type { PageDraft } from "../layout/page-draft.ts";
import type { OcrResults, OcrTask } from "../ocr/ocr-task.ts";
import type { DocumentInfo, OcrMode, PageImage } from "../types.ts";

/** The unit of work on an open document. Tasks and results are plain data, so they can cross between processes. */
export type Task =
  | { kind: "open" }
  | { kind: "info" }
  | { kind: "read"; page: number; ocr?: OcrMode; recognized?: OcrPage }
  | OcrTask
  | { kind: "render"; page: number; pixels?: number; region?: Box; needed?: number }
  | { kind: "render-sheet"; pages: number[] };

/** It draws or recognises, which takes a worker far longer than opening the file does. */
export const isHeavy = ({ kind }: Task): boolean => kind.startsWith("render") || kind.startsWith("ocr-");

/** Neither it nor its result holds anything that JSON cannot. */
export const isPlain = (task: Task): boolean => !isHeavy(task) && !("recognized" in task);

export interface PageReading {
  draft: PageDraft;
  needsOcr?: boolean;
  /** The memory that the draft takes. */
  bytes: number;
  /** Set when nothing of the page could be read. */
  failure?: ExtractError["code"];
}

interface Results extends OcrResults {
  open: { pageCount: number; cutShort: boolean };
  info: DocumentInfo;
  read: PageReading;
  render: PageImage;
  "render-sheet": PageImage;
}

export type ResultOf<T extends Task> = Results[T["kind"]];

/** Runs one document's tasks, in the pool or in this process. */
export interface Runner {
  /** How many tasks keep it busy. */
  readonly width: number;
  /** Rejects with the signal's reason as soon as it aborts. */
  run<T extends Task>(task: T, signal: AbortSignal): Promise<ResultOf<T>>;
  close(): void;
}
