import { plainText } from "../blocks.ts";
import type { Page } from "../types.ts";
import { comment } from "./escape.ts";

export type PageWriter = (page: Pick<Page, "text" | "blocks" | "runningText">) => string;

/** Left and right pages have heads of their own. Two rounds of that show that nothing has changed. */
const PAGES_REMEMBERED = 4;

export const marginComment = (kind: "header" | "footer", text: string): string => comment(`${kind}: ${text}`);

/** Gives, for each page in turn, the running heads and feet that appear or change on it. */
export function trackRunningText(): (page: Pick<Page, "runningText">) => { headers: string[]; footers: string[] } {
  let earlier: Set<string>[] = [];
  const isNew = (text: string): boolean => !earlier[0]?.has(text) && !(earlier[1]?.has(text) && earlier[3]?.has(text));
  return ({ runningText: { headers, footers } }) => {
    const changed = { headers: headers.filter(isNew), footers: footers.filter(isNew) };
    earlier = [new Set([...headers, ...footers]), ...earlier].slice(0, PAGES_REMEMBERED);
    return changed;
  };
}

/**
 * Gives a function that writes the pages of one document in turn, without their markers. Each running head and foot
 * is written where it first appears or changes.
 */
export function createPageWriter(format: "markdown" | "text" = "markdown"): PageWriter {
  const changesOn = trackRunningText();
  const write = (kind: "header" | "footer", texts: string[]): string[] =>
    format === "text" ? texts : texts.map((text) => marginComment(kind, text));
  return (page) => {
    const { headers, footers } = changesOn(page);
    const body = format === "text" ? plainText(page.blocks) : page.text;
    return [...write("header", headers), body, ...write("footer", footers)].filter(Boolean).join("\n\n");
  };
}
