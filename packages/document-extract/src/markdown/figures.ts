import type { FigureBlock } from "../blocks.ts";
import { comment, escapeInline, escapeLineStart, escapeUrl } from "./escape.ts";

/** The longest description that is written. Some producers store a whole file in it. */
const LONGEST_ALT = 2000;
const LONGEST_LINK_TEXT = 150;

function imageLink({ id, alt, caption }: FigureBlock, path: string): string {
  const text = escapeInline((alt ?? caption ?? `figure ${id}`).slice(0, LONGEST_LINK_TEXT).toWellFormed()).replace(
    /[[\]]/g,
    "\\$&",
  );
  // These would start a query, a fragment, an escape or a scheme, though they are part of a name.
  return `![${text}](${escapeUrl(path.toWellFormed().replace(/[%?#&]|(?<!^[A-Z]):/g, encodeURIComponent))})`;
}

/** The placeholder, and under it the figure's words, a row to a line with tabs between its labels. */
export function figureMarkdown(figure: FigureBlock): string {
  // A line of equals signs, or of dashes and bars, would make a heading or a table of the line above.
  const lines = figure.rows.map((row) =>
    escapeLineStart(row.map(escapeInline).join("\t")).replace(/^(?=[-=:|\s]+$|#+\t|[-+*]\t)|(?<=^\d+)(?=[.)]\t)/, "\\"),
  );
  const alt = figure.alt ? `: ${figure.alt.slice(0, LONGEST_ALT).toWellFormed()}` : "";
  const link = figure.path === undefined ? [] : [imageLink(figure, figure.path) + (lines.length > 0 ? "\n" : "")];
  return [comment(`figure ${figure.id}${alt}`), ...link, ...lines].join("\n");
}
