import type { Extraction } from "../../src/schemas.ts";
import type { Source } from "../api.ts";
import { button, byId, element, saveMarkdown, warn } from "../dom.ts";
import { Pages } from "./pages.ts";

export interface OpenPdf extends Source {
  /** The same when the file is opened again, also after a reload. */
  key: string;
  pages: Pages;
  tab: HTMLElement;
  /** The one being read. */
  page: number;
}

/** The band of the window in which a page counts as the one being read. */
const READING_LINE = "-30% 0px -69% 0px";
const pageInput = byId<HTMLInputElement>("page-number");

export const openPdfs: OpenPdf[] = [];
let current: OpenPdf | undefined;

export const currentPdf = (): OpenPdf | undefined => current;

/** Shows one document in place of the others, by default where it was left. */
export function show(pdf: OpenPdf | undefined, page = pdf?.page ?? 1): void {
  current = pdf;
  for (const open of openPdfs) {
    open.pages.view.hidden = open !== pdf;
    open.tab.ariaCurrent = String(open === pdf);
  }
  byId("welcome").hidden = Boolean(pdf);
  byId("tools").hidden = !pdf;
  document.title = pdf ? `${pdf.file.name} – pdf-tool` : "pdf-tool";
  document.dispatchEvent(new Event("documentchange"));
  if (!pdf) return;
  pdf.page = pageInput.valueAsNumber = page;
  pageInput.max = String(pdf.pages.sheets.length);
  byId("page-count").textContent = `of ${pdf.pages.sheets.length}`;
  // The first page has the document's warnings above it.
  (page === 1 ? pdf.pages.view : pdf.pages.sheets[page - 1]?.row)?.scrollIntoView();
}

function followReading(pdf: OpenPdf, signal: AbortSignal): void {
  const observer = new IntersectionObserver(
    (entries) => {
      const reached = entries.findLast(({ isIntersecting }) => isIntersecting)?.target;
      if (!reached || pdf !== current) return;
      pdf.page = pageInput.valueAsNumber = pdf.pages.sheets.findIndex(({ row }) => row === reached) + 1;
    },
    { rootMargin: READING_LINE },
  );
  for (const { row } of pdf.pages.sheets) observer.observe(row);
  signal.addEventListener("abort", () => observer.disconnect());
}

export function addPdf(source: Source, key: string, extraction: Extraction): OpenPdf {
  const closed = new AbortController();
  const pages = new Pages(source, extraction, closed.signal);
  const { name } = source.file;
  const tab = element("li", { title: name }, [
    button(name, () => show(pdf)),
    Object.assign(button("×", close), { ariaLabel: `Close ${name}` }),
  ]);
  const pdf: OpenPdf = { ...source, key, pages, tab, page: 1 };

  function close(): void {
    closed.abort();
    pages.view.remove();
    tab.remove();
    openPdfs.splice(openPdfs.indexOf(pdf), 1);
    show(pdf === current ? openPdfs.at(-1) : current);
  }

  openPdfs.push(pdf);
  byId("pages").append(pages.view);
  byId("files").append(tab);
  followReading(pdf, closed.signal);
  return pdf;
}

byId("go-to").onsubmit = (event) => {
  event.preventDefault();
  show(current, pageInput.valueAsNumber);
};

byId("save").onclick = () => {
  if (!current) return;
  const { pdf, text, pages, partial, warnings } = current.pages.extraction;
  const hasText = pages.some((page) => page.text);
  if (hasText) saveMarkdown(pdf.replace(/\.pdf$/i, ""), text);
  const outcome = hasText ? "The saved Markdown is not the whole document." : "No text was read, so nothing was saved.";
  warn((partial || !hasText ? [outcome, ...warnings] : warnings).join(" "));
};
