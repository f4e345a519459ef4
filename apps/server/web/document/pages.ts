import type { Extraction } from "../../src/schemas.ts";
import { extract, type Source } from "../api.ts";
import { button, element, note, small } from "../dom.ts";
import { renderMarkdown, sourceButton } from "../markdown/render.ts";
import { enlarge } from "./enlarge.ts";
import { drawWhenNear, emptyFrame, type Picture } from "./page-images.ts";

type Page = Extraction["pages"][number];

/** One page on show: its picture beside its text. */
export interface Sheet extends Picture, Pick<Page, "width" | "height"> {
  row: HTMLElement;
}

const NO_TEXT = "A model that sees images reads it from its picture.";

/** A figure needs no note: the text shows where it stands. */
function sourceNote({ ocr, imageNeed }: Page): string | undefined {
  if (ocr?.languages.length) return `Read by OCR, which can misread (confidence ${Math.round(ocr.confidence * 100)}%).`;
  if (imageNeed?.reason === "garbled") return `This page's text is garbled in the file. ${NO_TEXT}`;
  return imageNeed?.essential ? `This page is a scan or a picture, with little or no text. ${NO_TEXT}` : undefined;
}

function notesOn(page: Page): HTMLElement[] {
  const { error, imageNeed, hiddenCharacters, text } = page;
  return [
    error && `This page could not be read in full: ${error}`,
    sourceNote(page),
    hiddenCharacters > 0 && `Characters left out because no reader can see them: ${hiddenCharacters}.`,
    !text && !error && !imageNeed && "This page has no text.",
  ].flatMap((text) => (text ? note(text) : []));
}

function sheetOf(source: Source, { number, width, height }: Page): Sheet {
  const row = element("section", { className: "page", ariaLabel: `Page ${number}` });
  const sheet = { source, number, width, height, row, frame: emptyFrame(width, height) };
  sheet.frame.onclick = ({ target }) => target instanceof HTMLImageElement && enlarge(sheet);
  return sheet;
}

function fill(sheet: Sheet, page: Page): void {
  const { number, text, headers, footers } = page;
  const rendered = renderMarkdown(text, "document");
  sheet.row.replaceChildren(
    element("div", { className: "actions" }, [
      element("h2", {}, [`Page ${number}`]),
      button("Enlarge", () => enlarge(sheet)),
      sourceButton(rendered, text),
    ]),
    sheet.frame,
    element("div", { className: "reading" }, [
      ...notesOn(page),
      ...headers.map(small),
      rendered,
      ...footers.map(small),
    ]),
  );
}

/** A document's pages, of which those near the window are drawn until `signal` aborts. */
export class Pages {
  readonly sheets: Sheet[];
  readonly #notes = element("div", { className: "notes" });
  readonly view = element("div", { className: "document" }, [this.#notes]);
  extraction: Extraction;

  constructor(source: Source, extraction: Extraction, signal: AbortSignal) {
    this.extraction = extraction;
    this.sheets = extraction.pages.map((page) => sheetOf(source, page));
    for (const { row } of this.sheets) this.view.append(row);
    if (extraction.gaps?.some(({ cause }) => cause !== "damaged")) void this.#readScans(source, signal);
    this.#showText();
    drawWhenNear(new Map(this.sheets.map((sheet) => [sheet.row, sheet])), signal);
  }

  #showText(): void {
    const { warnings, pages } = this.extraction;
    this.#notes.replaceChildren(...warnings.map(note));
    for (const [index, page] of pages.entries()) fill(this.sheets[index] as Sheet, page);
  }

  /** A long scan takes minutes, so its pictures are on show, and open to questions, meanwhile. */
  async #readScans(source: Source, signal: AbortSignal): Promise<void> {
    const { warnings } = this.extraction;
    this.extraction = { ...this.extraction, warnings: ["OCR is still reading the scanned pages.", ...warnings] };
    try {
      this.extraction = await extract(source, "auto", signal);
    } catch (error) {
      this.extraction = { ...this.extraction, warnings: [`OCR failed: ${(error as Error).message}`, ...warnings] };
    }
    if (!signal.aborted) this.#showText();
  }
}
