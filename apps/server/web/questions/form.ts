import { ask, getStatus } from "../api.ts";
import { currentPdf, type OpenPdf, openPdfs } from "../document/documents.ts";
import { byId, element, problem, small, warn } from "../dom.ts";
import { renderMarkdown } from "../markdown/render.ts";
import { addQuestion, type Exchange, exchanges, keepAnswer, restoreAnswers } from "./answers.ts";
import { showQuestions } from "./pane.ts";
import { withEarlier, withPageNamed } from "./prompt.ts";

const form = byId<HTMLFormElement>("ask");
const question = byId<HTMLTextAreaElement>("question");
const pagesInput = byId<HTMLInputElement>("ask-pages");
const followUp = byId<HTMLInputElement>("follow-up");
const everyPage = byId<HTMLInputElement>("every-page");
const stop = byId("stop");
const send = byId<HTMLButtonElement>("send");

/** Its style adds a word about the wait once nothing has replaced it for a while. */
const unfinished = (text: string): HTMLElement => element("p", { className: "small unfinished" }, [text]);

async function answer(typed: string, shown: OpenPdf, signal: AbortSignal): Promise<boolean> {
  const question = withPageNamed(typed, shown, openPdfs.length > 1);
  const earlier = followUp.checked ? exchanges.at(-1) : undefined;
  const asked = openPdfs.map(({ key, file }) => ({ key, name: file.name }));
  const pages = pagesInput.value.trim();
  const body = addQuestion(question);
  body.ariaBusy = "true";
  body.append(unfinished("Sending…"));
  // A fast model sends many pieces between two frames.
  let frame = 0;
  const showSoon = (content: () => HTMLElement[]): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => body.replaceChildren(...content()));
  };
  try {
    const result = await ask({
      sources: openPdfs.map((pdf) => ({ ...pdf, pages: pdf === shown ? pages : undefined })),
      prompt: earlier ? withEarlier(question, earlier) : question,
      maxPages: everyPage.checked ? Math.max(...openPdfs.map((pdf) => pdf.pages.sheets.length)) : undefined,
      signal,
      onProgress: (message) => showSoon(() => [unfinished(`${message}…`)]),
      onText: (text) => showSoon(() => [renderMarkdown(text, "answer"), unfinished("Not finished yet…")]),
    });
    keepAnswer(body, { ...result, question, asked });
    offerFollowUp();
    return true;
  } catch (error) {
    // Half an answer is not left to pass for a whole one.
    body.replaceChildren(signal.aborted ? small("Stopped.") : problem(error));
    return false;
  } finally {
    cancelAnimationFrame(frame);
    body.ariaBusy = "false";
  }
}

const isAboutOpenPdfs = ({ asked }: Exchange): boolean =>
  asked.map(({ key }) => key).join() === openPdfs.map(({ key }) => key).join();

/** Where pages have to be chosen, the earlier words would steer the choice, so there it is left to the user. */
function offerFollowUp(): void {
  const last = exchanges.at(-1);
  byId("follow-up-field").hidden = !last;
  followUp.checked = last !== undefined && isAboutOpenPdfs(last) && !last.details.partial;
}

async function submit(event: Event): Promise<void> {
  event.preventDefault();
  const typed = question.value.trim();
  const shown = currentPdf();
  if (!typed || !shown || send.disabled) return;
  const stopped = new AbortController();
  stop.onclick = () => stopped.abort();
  stop.hidden = false;
  send.disabled = true;
  question.value = "";
  question.focus();
  if (!(await answer(typed, shown, stopped.signal))) question.value ||= typed;
  if (document.activeElement === stop) question.focus();
  stop.hidden = true;
  send.disabled = false;
}

/** Also asks for the token, if there is one, before the user has chosen a file. */
async function checkForModel(): Promise<void> {
  const { models } = await getStatus();
  byId("no-model").hidden = models.length > 0;
  byId("ask-fields").hidden = models.length === 0;
}

export function offerQuestions(): void {
  let shown: OpenPdf | undefined;
  let count = 0;
  const update = (): void => {
    const isNew = openPdfs.length > count;
    if (currentPdf() !== shown) pagesInput.value = "";
    if (openPdfs.length !== count || exchanges.length === 0) offerFollowUp();
    [shown, count] = [currentPdf(), openPdfs.length];
    form.hidden = !shown;
    document.body.classList.toggle("empty", !shown && exchanges.length === 0);
    byId("ask-label").textContent = count > 1 ? `Ask about these ${count} documents` : "Ask about this document";
    byId("pages-label").textContent = count > 1 ? "Pages of this one" : "Pages";
    if (!isNew) return;
    showQuestions(false);
    question.focus({ preventScroll: true });
  };
  document.addEventListener("documentchange", update);
  restoreAnswers();
  update();

  form.onsubmit = submit;
  question.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  };
  byId("this-page").onclick = () => (pagesInput.value = String(shown?.page));

  const check = (): Promise<void> => checkForModel().catch(({ message }: Error) => warn(message));
  byId("check-again").onclick = check;
  // The user comes back from restarting the server.
  addEventListener("focus", () => byId("no-model").hidden || checkForModel().catch(() => {}));
  void check();
}
