import DOMPurify from "dompurify";
import { button, element } from "../dom.ts";
import { DIALECTS, TAGS } from "./to-html.ts";

/** Should a tag get past the parser, nothing is left of it that runs, loads or leads anywhere. */
const INERT = {
  ALLOWED_TAGS: [...TAGS, ..."p h3 h4 h5 h6 blockquote pre code del hr small a".split(" ")],
  ALLOWED_ATTR: ["rowspan", "colspan", "align", "start", "title", "class"],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

/** In ems. A formula may ask for a box of any size. */
const MAX_FORMULA_SIZE = 20;
let katex: Promise<typeof import("katex")> | undefined;

/** A formula that KaTeX refuses stays as its source. */
async function typeset(formula: HTMLElement): Promise<void> {
  const { render } = await (katex ??= import("katex"));
  const typeset = element("span", { className: formula.className });
  const displayMode = formula.classList.contains("display");
  try {
    render(formula.textContent, typeset, { displayMode, strict: "ignore", maxSize: MAX_FORMULA_SIZE });
    formula.replaceWith(typeset);
  } catch {
    formula.classList.remove("formula");
  }
}

const cueScrolling = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const scrolls = target.scrollWidth > target.clientWidth;
    (target as HTMLElement).tabIndex = scrolls ? 0 : -1;
    (target.previousSibling as HTMLElement).hidden = !scrolls;
  }
});

function makeScrollable(table: HTMLElement): void {
  const scroller = element("div", { className: "scroller", role: "group", ariaLabel: "Table" });
  table.replaceWith(element("p", { className: "small cue", hidden: true }, ["The table scrolls sideways ↔"]), scroller);
  scroller.append(table);
  cueScrolling.observe(scroller);
}

export function renderMarkdown(markdown: string, dialect: keyof typeof DIALECTS): HTMLElement {
  const html = DIALECTS[dialect].parse(markdown, { async: false });
  const rendered = element("div", { className: "rendered" }, [
    DOMPurify.sanitize(html, { ...INERT, RETURN_DOM_FRAGMENT: true }) ?? markdown,
  ]);
  for (const block of rendered.querySelectorAll<HTMLElement>(":scope > *")) block.dir = "auto";
  for (const table of rendered.querySelectorAll("table")) makeScrollable(table);
  for (const formula of rendered.querySelectorAll<HTMLElement>(".formula")) void typeset(formula);
  return rendered;
}

/** Swaps `rendered` for its Markdown, and back. */
export function sourceButton(rendered: HTMLElement, markdown: string): HTMLElement {
  let source: HTMLElement | undefined;
  const toggle = button("Source", () => {
    source ??= element("pre", { className: "source" }, [markdown]);
    toggle.ariaPressed = String(rendered.isConnected);
    if (rendered.isConnected) rendered.replaceWith(source);
    else source.replaceWith(rendered);
  });
  toggle.ariaPressed = "false";
  return toggle;
}
