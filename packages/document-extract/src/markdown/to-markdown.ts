import { type Block, type Span, textOf } from "../blocks.ts";
import { escapeInline, escapeLineStart } from "./escape.ts";
import { figureMarkdown } from "./figures.ts";
import { inlineMarkdown } from "./inline.ts";
import { tableMarkdown } from "./tables.ts";

const LIST_INDENT = "    ";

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
      return tableMarkdown(block);
    case "formula":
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

export function toMarkdown(blocks: Block[]): string {
  let markdown = "";
  let depth = -1;
  for (const block of blocks) {
    if (block.type === "formula" && block.spans.length === 0) continue;
    const inList = depth >= 0;
    // An item that is set in further than one step would be read as code.
    depth = block.type === "listItem" ? Math.min(block.depth, depth + 1) : -1;
    if (markdown) markdown += inList && depth >= 0 ? "\n" : "\n\n";
    markdown += LIST_INDENT.repeat(Math.max(depth, 0)) + blockMarkdown(block);
  }
  return markdown;
}
