import type { Answer } from "../../src/schemas.ts";
import { button, byId, element, note, saveMarkdown, small, warn } from "../dom.ts";
import { sourceButton } from "../markdown/render.ts";
import { type AskedPdf, citedAnswer } from "./citations.ts";

export interface Exchange extends Answer {
  question: string;
  asked: AskedPdf[];
}

const STORAGE_KEY = "exchanges";
const list = byId("answers");

/** Oldest first. They outlast a reload, and end with the tab. */
export const exchanges: Exchange[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");

function store(): void {
  byId("answer-tools").hidden = exchanges.length === 0;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(exchanges));
  } catch {
    warn("The browser has no room to keep this answer. Save the answers before you reload.");
  }
}

/** Adds a question to the list, and gives the place for its answer. */
export function addQuestion(question: string): HTMLElement {
  const body = element("div");
  list.prepend(element("article", {}, [element("h2", { dir: "auto" }, [question]), body]));
  return body;
}

/** Each is outside the answer, which may end in the middle of a table or a code block. */
function cautions({ warnings, details: { truncated, partial, citations } }: Exchange): HTMLElement[] {
  const unfound = citations.flatMap(({ values = [] }) => values.filter(({ found }) => !found).map(({ text }) => text));
  return [
    truncated && "This answer was cut off. Ask for less at a time.",
    partial && ["The model did not see the whole document.", ...warnings].join("\n"),
    unfound.length > 0 && `Not printed on the cited page, so computed or wrong: ${[...new Set(unfound)].join("; ")}`,
  ].flatMap((text) => (text ? note(text) : []));
}

function copyButton(text: string): HTMLElement {
  const copy = button("Copy", async () => {
    await navigator.clipboard.writeText(text);
    copy.textContent = "Copied";
  });
  copy.onblur = () => (copy.textContent = "Copy");
  // Browsers offer the clipboard only over HTTPS and on loopback.
  copy.hidden = !navigator.clipboard;
  return copy;
}

function showAnswer(body: HTMLElement, exchange: Exchange): void {
  const { text, answer, asked, details } = exchange;
  const [rendered, citedPages] = citedAnswer(exchange, asked);
  const credit = small(`Answered by ${details.model} from ${asked.map(({ name }) => name).join(", ")}`);
  const actions = element("div", { className: "actions" }, [credit, sourceButton(rendered, answer), copyButton(text)]);
  body.replaceChildren(rendered, ...cautions(exchange), citedPages, actions);
}

export function keepAnswer(body: HTMLElement, exchange: Exchange): void {
  exchanges.push(exchange);
  store();
  showAnswer(body, exchange);
}

export function restoreAnswers(): void {
  for (const exchange of exchanges) showAnswer(addQuestion(exchange.question), exchange);
  store();
}

byId("save-answers").onclick = () => {
  const sections = exchanges.map(
    ({ question, asked, text }) => `# ${question}\n\n${asked.map(({ name }) => name).join(", ")}\n\n${text}\n`,
  );
  saveMarkdown("answers", sections.join("\n"));
};

byId("clear-answers").onclick = () => {
  if (!confirm("Erase all answers?")) return;
  exchanges.length = 0;
  store();
  for (const article of list.querySelectorAll("article:not(:has([aria-busy=true]))")) article.remove();
  document.dispatchEvent(new Event("documentchange"));
};
