import { render, type Source } from "../api.ts";
import { button, element, note, problem, small } from "../dom.ts";

const NEAR = "100% 0px";
/** Pages that are only scrolled past are never asked for. */
const SETTLE_MS = 120;
/** Drawn finer than a coarse screen, so that small print survives zooming. */
const MIN_SCALE = 2;
const MAX_PIXELS = 12_000_000;

export interface Picture {
  source: Source;
  number: number;
  /** Has the page's shape. It holds the image, under any highlights. */
  frame: HTMLElement;
}

const imageLayer = ({ frame }: Picture): Element => frame.firstElementChild as Element;

export function emptyFrame(width: number, height: number): HTMLElement {
  const frame = element("div", { className: "picture" }, [element("div"), element("div", { className: "marks" })]);
  frame.style.aspectRatio = `${width} / ${height}`;
  return frame;
}

/** Draws the page to suit its frame. The image lasts until `signal` aborts. */
export async function draw(picture: Picture, signal: AbortSignal): Promise<void> {
  const { source, number, frame } = picture;
  const layer = imageLayer(picture);
  if (!layer.querySelector("img")) layer.replaceChildren(small(`Drawing page ${number}…`));
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  const area = frame.clientWidth * frame.clientHeight * Math.max(MIN_SCALE, devicePixelRatio) ** 2;
  try {
    signal.throwIfAborted();
    const pixels = Math.min(MAX_PIXELS, Math.ceil(area));
    const { image, complete } = await render(source, { page: number, pixels }, signal);
    const src = URL.createObjectURL(image);
    signal.addEventListener("abort", () => URL.revokeObjectURL(src));
    layer.replaceChildren(element("img", { src, alt: `Page ${number} as it is printed` }));
    if (!complete) layer.append(note("A picture on this page could not be decoded."));
  } catch (error) {
    if (signal.aborted) return;
    layer.replaceChildren(
      problem(error),
      button("Try again", () => draw(picture, signal), ""),
    );
  }
}

/** Draws the pages near the window and lets go of the others, so that a long file costs no more than a short one. */
export function drawWhenNear(byRow: Map<Element, Picture>, signal: AbortSignal): void {
  const near = new Map<Picture, AbortController>();

  function leave(picture: Picture): void {
    near.get(picture)?.abort();
    near.delete(picture);
    imageLayer(picture).replaceChildren();
  }

  function enter(picture: Picture): void {
    const stay = new AbortController();
    near.set(picture, stay);
    void draw(picture, stay.signal);
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) (isIntersecting ? enter : leave)(byRow.get(target) as Picture);
    },
    { rootMargin: NEAR },
  );
  for (const row of byRow.keys()) observer.observe(row);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    for (const picture of near.keys()) leave(picture);
  });
}
