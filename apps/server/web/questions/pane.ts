import { byId } from "../dom.ts";

// On a narrow screen the questions cover the pages, and each keeps its place. On a wide one both are on show.
const toggle = byId("pane");
const back = byId("back");
const { classList } = document.body;

export function showQuestions(shown: boolean): void {
  classList.toggle("asking", shown);
  toggle.textContent = shown ? "Document" : "Questions";
  back.hidden = true;
}

/** Puts the focus on the way back to `link`, from where Tab goes on into the cited page. */
export function leaveQuestions(link: HTMLElement, page: HTMLElement): void {
  showQuestions(false);
  page.before(back);
  back.hidden = false;
  back.focus({ preventScroll: true });
  back.onclick = () => {
    showQuestions(true);
    link.focus();
  };
}

toggle.onclick = () => showQuestions(!classList.contains("asking"));
