import { byId } from "../dom.ts";
import { draw, type Picture } from "./page-images.ts";

/** In CSS pixels. At the second, a Letter page's 6 pt print is 12 px high. */
const WIDTHS = [800, 1250, 1900, 2800];
const FIRST_STEP = 1;

const dialog = byId<HTMLDialogElement>("enlarged");
const smaller = byId<HTMLButtonElement>("smaller");
const larger = byId<HTMLButtonElement>("larger");

/** Shows a page over the whole window, with its highlights. */
export function enlarge(picture: Picture): void {
  const frame = picture.frame.cloneNode(true) as HTMLElement;
  let drawing = new AbortController();

  function resize(step: number): void {
    frame.style.width = `${WIDTHS[step]}px`;
    smaller.disabled = step === 0;
    larger.disabled = step === WIDTHS.length - 1;
    smaller.onclick = () => resize(step - 1);
    larger.onclick = () => resize(step + 1);
    drawing.abort();
    drawing = new AbortController();
    void draw({ ...picture, frame }, drawing.signal);
  }

  byId("enlarged-title").textContent = `Page ${picture.number}`;
  byId("enlarged-page").replaceChildren(frame);
  dialog.onclose = () => drawing.abort();
  dialog.showModal();
  resize(FIRST_STEP);
  byId("enlarged-page").scrollTo(0, 0);
  frame.querySelector("mark")?.scrollIntoView({ block: "center", inline: "center" });
}
