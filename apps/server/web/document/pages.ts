import type { Extraction } from "../../src/schemas.ts";
import type { Source } from "../api.ts";
import { button, element, note, small } from "../dom.ts";
import { renderMarkdown, sourceButton } from "../markdown/render.ts";
import { enlarge } from "./enlarge.ts";
import { drawWhenNear, emptyFrame, type Picture } from "./page-images.ts";

type Page = Extraction["pages"][number];

/** One page on show: its picture beside its text. */
export interface Sheet extends Picture, Pick<Page, "width" | "height"> {
  row: HTMLElement;
}

const IMAGE_NOTES = {
  scan: "This page is a scan. A model that sees images reads it from its picture.",
  garbled: "This page's text is garbled in the file. A model that sees images reads it from its picture.",
  "little-text": "This page has little text, and its picture shows more.",
  figure: "This page has a figure that the text does not describe.",
};

function notesOn({ error, imageNeed, hiddenCharacters, text }: Page): HTMLElement[] {
  return [
    error && `This page could not be read in full: ${error}`,
    imageNeed && IMAGE_NOTES[imageNeed.reason],
    hiddenCharacters > 0 && `Characters left out because no reader can see them: ${hiddenCharacters}.`,
    !text && !error && !imageNeed && "This page has no text.",
  ].flatMap((text) => (text ? note(text) : []));
}

function sheetOf(source: Source, page: Page): Sheet {
  const { number, width, height, text, headers, footers } = page;
  const picture = { source, number, frame: emptyFrame(width, height) };
  picture.frame.onclick = ({ target }) => target instanceof HTMLImageElement && enlarge(picture);
  const rendered = renderMarkdown(text, "document");
  const row = element("section", { className: "page", ariaLabel: `Page ${number}`, tabIndex: -1 }, [
    element("div", { className: "actions" }, [
      element("h2", {}, [`Page ${number}`]),
      button("Enlarge", () => enlarge(picture)),
      sourceButton(rendered, text),
    ]),
    picture.frame,
    element("div", { className: "reading" }, [
      ...notesOn(page),
      ...headers.map(small),
      rendered,
      ...footers.map(small),
    ]),
  ]);
  return { ...picture, width, height, row };
}

/** Lays out a document's pages, and draws those near the window until `signal` aborts. */
export function layOutPages(
  source: Source,
  { pages, warnings }: Extraction,
  signal: AbortSignal,
): [HTMLElement, Sheet[]] {
  const sheets = pages.map((page) => sheetOf(source, page));
  const view = element("div", { className: "document" }, warnings.map(note));
  for (const { row } of sheets) view.append(row);
  drawWhenNear(new Map(sheets.map((sheet) => [sheet.row, sheet])), signal);
  return [view, sheets];
}
