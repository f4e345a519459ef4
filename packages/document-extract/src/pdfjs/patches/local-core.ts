import { WorkerMessageHandler } from "#pdfjs/core.js";
import { PDFWorker } from "#pdfjs/display.js";
import { patch } from "./patch.ts";

/** Has pdf.js's drawing half talk to the core that is already loaded in this process. */
export function useLocalCore(): void {
  const owner = PDFWorker as unknown as { _setupFakeWorkerGlobal: Promise<object> };
  patch(owner, "_setupFakeWorkerGlobal", Promise.resolve(WorkerMessageHandler));
}
