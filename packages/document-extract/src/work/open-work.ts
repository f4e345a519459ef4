import { ExtractError } from "../errors.ts";
import { layoutPage } from "../layout/layout-page.ts";
import type { PageDraft } from "../layout/page-draft.ts";
import { inMegabytes, MAX_PAGE_RESULT_BYTES } from "../limits.ts";
import { memoryOf } from "../memory-of.ts";
import { needsOcr } from "../ocr/ocr-need.ts";
import { withRecognized } from "../ocr/recognized-content.ts";
import { runOcrTask } from "../ocr/run-ocr-task.ts";
import { openFile, type PdfFile } from "../read/open-file.ts";
import { imageNeedOf } from "../render/image-need.ts";
import { defaultPixels, neededPixels, PAPER_PIXELS } from "../render/image-size.ts";
import { loadRenderer } from "../render/load-renderer.ts";
import type { Renderer } from "../render/open-renderer.ts";
import { surveyPage, withoutTables } from "../render/survey-page.ts";
import type { Source } from "../source.ts";
import type { PageImage } from "../types.ts";
import { renderSheet } from "./render-sheet.ts";
import type { PageReading, ResultOf, Task } from "./task.ts";

/** Does one document's tasks, one at a time, in the process that loads this module. */
export interface Work {
  run(task: Task): Promise<ResultOf<Task>>;
  close(): Promise<void>;
}

function asExtractError(error: unknown, subject: string): ExtractError {
  if (error instanceof ExtractError) return error;
  return new ExtractError("damaged_pdf", `${subject} is damaged: ${(error as Error).message}`, { cause: error });
}

async function readPage(file: PdfFile, task: Task & { kind: "read" }): Promise<PageReading> {
  const { page: number, ocr = "never", recognized } = task;
  try {
    const content = await file.readPage(number);
    const survey = surveyPage(content);
    const read = recognized && withRecognized(content, survey, recognized);
    const pixels = defaultPixels(neededPixels(survey));
    const draft: PageDraft = { ...layoutPage(read?.content ?? content), pixels };
    if (read?.ocr) draft.ocr = read.ocr;
    const need = imageNeedOf(
      withoutTables(
        survey,
        content,
        draft.blocks.flatMap(({ block }) => (block.type === "table" ? block.box : [])),
      ),
    );
    if (need) draft.imageNeed = { ...need, pixels };
    if (content.loss) draft.error ??= content.loss;
    const bytes = memoryOf(draft);
    if (bytes > MAX_PAGE_RESULT_BYTES)
      throw new ExtractError("limit_exceeded", `the page's text takes more than ${inMegabytes(MAX_PAGE_RESULT_BYTES)}`);
    const nothingLeft = content.damage && draft.blocks.length === 0 && !need;
    return { draft, bytes, needsOcr: needsOcr(survey, ocr), failure: nothingLeft ? "damaged_pdf" : undefined };
  } catch (error) {
    const { code, message } = asExtractError(error, "the page");
    const draft = { number, width: 0, height: 0, blocks: [], hiddenCharacters: 0, error: message };
    return { draft: { ...draft, pixels: PAPER_PIXELS }, bytes: memoryOf(draft), failure: code };
  }
}

/** Also refuses a page past a limit, which pdf.js would draw in part. One that is only damaged may yet be drawn. */
async function pixelsToRead(file: PdfFile, page: number): Promise<number> {
  try {
    return neededPixels(surveyPage(await file.readPage(page)));
  } catch (error) {
    if (error instanceof ExtractError && error.code === "limit_exceeded") throw error;
    return PAPER_PIXELS;
  }
}

function cannotDraw(cause: Error): never {
  throw new ExtractError("render_failed", `pages cannot be drawn: ${cause.message}`, { cause });
}

export async function openWork(source: Source): Promise<Work> {
  const file = await openFile(source.bytes, source.password);
  let renderer: Renderer | undefined;
  const openRenderer = async (): Promise<Renderer> =>
    (renderer ??= await loadRenderer({ ...source, bytes: file.bytes }));

  async function render(task: Task & { kind: "render" }): Promise<PageImage> {
    try {
      const needed = task.needed ?? (await pixelsToRead(file, task.page));
      return await (await openRenderer()).render({ ...task, needed });
    } catch (cause) {
      const code = cause instanceof ExtractError ? cause.code : "render_failed";
      throw new ExtractError(code, `page ${task.page} cannot be drawn: ${(cause as Error).message}`, { cause });
    }
  }

  async function run(task: Task): Promise<ResultOf<Task>> {
    switch (task.kind) {
      case "open":
        return { pageCount: file.pageCount, cutShort: file.cutShort };
      case "info":
        return file.info();
      case "read":
        return readPage(file, task);
      case "render":
        return render(task);
      case "render-sheet":
        return renderSheet(task.pages, await openRenderer().catch(cannotDraw), (page) => pixelsToRead(file, page));
      default:
        return runOcrTask(task, file, openRenderer);
    }
  }

  return {
    run: (task) => run(task).catch((error) => Promise.reject(asExtractError(error, "the PDF"))),
    close: async () => renderer?.close(),
  };
}
