import { type Block, type Span, textOf } from "../blocks.ts";
import { escapeInline, escapeLineStart } from "./escape.ts";
import { figureMarkdown } from "./figures.ts";
import { inlineMarkdown } from "./inline.ts";
import { joinTableLines, tableLines } from "./tables.ts";

export const LIST_INDENT = "    ";

const paragraph = (spans: Span[]): string => escapeLineStart(inlineMarkdown(spans, { emphasis: true }));

function fenced(code: string): string {
  const longest = (code.match(/`{3,}/g) ?? []).reduce((most, ticks) => Math.max(most, ticks.length), 2);
  const fence = "`".repeat(longest + 1);
  // A fence keeps everything else as text, but programs look for markers without parsing.
  return `${fence}\n${code.replace(/<(?=!--\s*(?:page|header|footer|figure))/gi, "&lt;")}\n${fence}`;
}

/** Markdown counts only in digits, so other counters and ticks follow a dash. */
function listItem(marker: string, spans: Span[]): string {
  if (/^\d+[.)]$/.test(marker)) return `${marker} ${paragraph(spans)}`;
  return /[.)\]✓✔✗✘□☐☑☒❏❐❑❒]/.test(marker) ? `- ${escapeInline(marker)} ${paragraph(spans)}` : `- ${paragraph(spans)}`;
}

function blockMarkdown(block: Block): string {
  switch (block.type) {
    case "heading":
      return `${"#".repeat(block.level)} ${inlineMarkdown(block.spans, { emphasis: false }).replace(/(?<=^| )#+$/, "\\$&")}`;
    case "listItem":
      return listItem(block.marker, block.spans);
    case "table":
      return joinTableLines(tableLines(block));
    case "formula":
      if (block.spans.length === 0) return "";
      return block.unread ? paragraph(block.spans) : `$$${block.spans[0]!.latex}$$`;
    case "figure":
      return figureMarkdown(block);
    case "code":
      return fenced(textOf(block.spans));
    case "comment":
      return `> ${paragraph(block.spans)}`;
    default:
      return paragraph(block.spans);
  }
}

export interface WrittenBlock {
  markdown: string;
  /** For a list's item. */
  depth?: number;
}

export const writeBlock = (block: Block): WrittenBlock => ({
  markdown: blockMarkdown(block),
  depth: block.type === "listItem" ? block.depth : undefined,
});

export function joinBlocks(blocks: WrittenBlock[]): string {
  let joined = "";
  // An item is set in by one step for each list above it that is really there. More would be read as code.
  let open: number[] = [];
  for (const { markdown, depth } of blocks) {
    if (!markdown) continue;
    if (joined) joined += open.length > 0 && depth !== undefined ? "\n" : "\n\n";
    open = depth === undefined ? [] : [...open.filter((outer) => outer < depth), depth];
    joined += LIST_INDENT.repeat(Math.max(open.length - 1, 0)) + markdown;
  }
  return joined;
}

export const toMarkdown = (blocks: Block[]): string => joinBlocks(blocks.map(writeBlock));
