import type { Bitmap } from "@openclaw/ocr";
import { ExtractError } from "../errors.ts";
import type { PdfFile } from "../read/open-file.ts";
import type { Renderer } from "../render/open-renderer.ts";
import { surveyPage } from "../render/survey-page.ts";
import { distrustsText, ocrPixels } from "./ocr-need.ts";
import type { OcrResults, OcrTask } from "./ocr-task.ts";
import { paintOut, toGrey } from "./page-picture.ts";

const unavailable = (problem: string, cause: unknown): ExtractError =>
  new ExtractError("ocr_unavailable", problem, { cause });

async function pictureOf(file: PdfFile, renderer: Renderer, page: number): Promise<Bitmap> {
  const content = await file.readPage(page);
  const survey = surveyPage(content);
  const pixels = ocrPixels(survey);
  const picture = await renderer.paint({ page, pixels, needed: pixels }, toGrey);
  if (!distrustsText(survey)) paintOut(picture, content.runs, picture.width / content.width);
  return picture;
}

/** The only place that loads the OCR package, which is an optional peer. */
export async function runOcrTask(
  task: OcrTask,
  file: PdfFile,
  openRenderer: () => Promise<Renderer>,
): Promise<OcrResults[OcrTask["kind"]]> {
  const ocr = await import("@openclaw/ocr").catch((cause) => {
    const advice = "install it beside @openclaw/document-extract, or turn OCR off";
    throw unavailable(`page ${task.page} needs OCR, and @openclaw/ocr is not installed: ${advice}`, cause);
  });
  try {
    const engine = await ocr.openTesseract(task.dataFolder);
    switch (task.kind) {
      case "ocr-plan":
        return ocr.planPage(engine, await pictureOf(file, await openRenderer(), task.page));
      case "ocr-lines":
        return task.requests.map((request) => ocr.readLine(engine, request));
      case "ocr-finish":
        return ocr.finishPage(task.shape, task.readings);
    }
  } catch (error) {
    if (error instanceof ocr.OcrDataError) throw unavailable(error.message, error);
    const code = error instanceof ExtractError ? error.code : "render_failed";
    throw new ExtractError(code, `page ${task.page} cannot be read by OCR: ${(error as Error).message}`, {
      cause: error,
    });
  }
}
