export const byId = <Element extends HTMLElement>(id: string): Element => document.getElementById(id) as Element;

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  children: (Node | string)[] = [],
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) made.append(child);
  return made;
}

export const note = (text: string): HTMLElement => element("p", { className: "note" }, [text]);

export const problem = (error: unknown): HTMLElement =>
  element("p", { className: "problem" }, [(error as Error).message]);

export const small = (text: string): HTMLElement => element("p", { className: "small" }, [text]);

export const button = (label: string, onclick: () => unknown, className = "quiet"): HTMLButtonElement =>
  element("button", { type: "button", className, onclick }, [label]);

/** Puts a message under the header, or with none clears it. */
export function warn(message = ""): void {
  byId("problem").textContent = message;
}

export function saveMarkdown(name: string, markdown: string): void {
  const href = URL.createObjectURL(new Blob([markdown], { type: "text/markdown" }));
  element("a", { href, download: `${name}.md` }).click();
  URL.revokeObjectURL(href);
}
