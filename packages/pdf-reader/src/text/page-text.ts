import type { Page } from "@openclaw/document-extract";
import { asData } from "./markup.ts";

/**
 * A page's Markdown as data, with the running headers and footers that are not yet in `seen`: they may be the only
 * place for an account number or the word "draft".
 */
export function pageText(page: Page, seen: Set<string>): string {
  const fresh = (kind: string, lines: readonly string[]): string[] =>
    lines.flatMap((line) => {
      if (seen.has(line) || line.trim() === `${page.number}`) return [];
      seen.add(line);
      return `[Page ${kind}: ${line}]`;
    });
  const blocks = [...fresh("header", page.headers), page.text, ...fresh("footer", page.footers)];
  return asData(blocks.filter((block) => block.trim()).join("\n\n"));
}
