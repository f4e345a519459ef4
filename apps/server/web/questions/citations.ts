import type { Answer } from "../../src/schemas.ts";
import { openPdfs, show } from "../document/documents.ts";
import type { Sheet } from "../document/pages.ts";
import { element, warn } from "../dom.ts";
import { renderMarkdown } from "../markdown/render.ts";
import { leaveQuestions } from "./pane.ts";

type Citation = Answer["details"]["citations"][number];

/** A file that a question was asked about. */
export interface AskedPdf {
  key: string;
  name: string;
}

/** Noncharacters carry a citation through the Markdown parser: its number, and then its words. */
const [OPEN, MIDDLE, CLOSE] = ["\ufdd0", "\ufdd1", "\ufdd2"];
const MARKED = new RegExp(`(?:${OPEN}(\\d+)${MIDDLE}([^${OPEN}${CLOSE}]*)${CLOSE}?|${CLOSE})`);

function highlight({ frame, width, height }: Sheet, { values = [] }: Citation): HTMLElement[] {
  const marks = values.flatMap(({ box, text }) => {
    if (!box) return [];
    const mark = element("mark", { title: text });
    const edges = [box.top / height, 1 - box.right / width, 1 - box.bottom / height, box.left / width];
    mark.style.inset = edges.map((share) => `${share * 100}%`).join(" ");
    return mark;
  });
  frame.lastElementChild?.replaceChildren(...marks);
  return marks;
}

function follow(citation: Citation, { key, name }: AskedPdf, link: HTMLElement): void {
  const pdf = openPdfs.find((open) => open.key === key);
  const sheet = pdf?.pages.sheets[citation.page - 1];
  if (!sheet) return warn(`Open ${name} to see this page.`);
  for (const mark of document.querySelectorAll(".marks mark")) mark.remove();
  document.querySelector(".cited")?.classList.remove("cited");
  sheet.row.classList.add("cited");
  const [first] = highlight(sheet, citation);
  leaveQuestions(link, sheet.row);
  show(pdf, citation.page);
  first?.scrollIntoView({ block: "nearest" });
}

/** The answer with its citations as links, and a list of the cited pages. */
export function citedAnswer(
  { answer, mentions, details }: Answer,
  asked: AskedPdf[],
): [text: HTMLElement, list: HTMLElement] {
  const { citations, coverage } = details;
  const fileOf = ({ pdf }: Citation): AskedPdf => asked[coverage.findIndex((file) => file.pdf === pdf)] as AskedPdf;

  function link(citation: Citation, words: string): HTMLElement {
    const made = element("a", { href: "#pages", title: `${fileOf(citation).name}, page ${citation.page}` }, [words]);
    made.onclick = (event) => {
      // No entry in the history: by the time of a Back, it could mean another document.
      event.preventDefault();
      follow(citation, fileOf(citation), made);
    };
    return made;
  }

  const text = renderMarkdown(withMarks(answer, mentions, citations), "answer");
  for (const node of textNodes(text)) {
    const pieces = node.data.split(MARKED).map((piece, at, all) => {
      const citation = at % 3 === 2 && citations[Number(all[at - 1])];
      return citation ? link(citation, piece) : at % 3 === 0 ? piece : "";
    });
    node.replaceWith(...pieces);
  }
  const label = (citation: Citation): string =>
    `${asked.length > 1 ? `${fileOf(citation).name}, page` : "Page"} ${citation.page}`;
  const links = citations.map((citation) => link(citation, label(citation)));
  return [text, element("nav", { ariaLabel: "Cited pages", hidden: links.length === 0 }, links)];
}

function withMarks(answer: string, mentions: Answer["mentions"], citations: Citation[]): string {
  let marked = "";
  let done = 0;
  for (const { start, end, pdf, page } of mentions) {
    const index = citations.findIndex((citation) => citation.pdf === pdf && citation.page === page);
    marked += answer.slice(done, start) + OPEN + index + MIDDLE + answer.slice(start, end) + CLOSE;
    done = end;
  }
  return marked + answer.slice(done);
}

function textNodes(root: Node): Text[] {
  return root instanceof Text ? [root] : [...root.childNodes].flatMap(textNodes);
}
