import type { FigureBlock } from "../blocks.ts";
import { comment, escapeInline, escapeLineStart } from "./escape.ts";

/** The longest description that is written. Some producers store a whole file in it. */
const LONGEST_ALT = 2000;

/** The placeholder, and under it the figure's words, a row to a line with tabs between its labels. */
export function figureMarkdown(figure: FigureBlock): string {
  // A line of equals signs, or of dashes and bars, would make a heading or a table of the line above.
  const lines = figure.rows.map((row) =>
    escapeLineStart(row.map(escapeInline).join("\t")).replace(/^(?=[-=:|\s]+$|#+\t|[-+*]\t)|(?<=^\d+)(?=[.)]\t)/, "\\"),
  );
  const alt = figure.alt ? `: ${figure.alt.slice(0, LONGEST_ALT).toWellFormed()}` : "";
  return [comment(`figure ${figure.id}${alt}`), ...lines].join("\n");
}
