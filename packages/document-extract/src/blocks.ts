import type { Box } from "./geometry.ts";

/** Text in logical order and in one style. */
export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
  code?: boolean;
  struck?: boolean;
  script?: "super" | "sub";
  url?: string;
  /** Set for a formula, whose `text` is then its characters alone. */
  latex?: string;
}

export interface TableCell {
  spans: Span[];
  rowSpan: number;
  columnSpan: number;
  /** Absent where the page does not print the cell, as in a header that is copied from the page before. */
  box?: Box;
}

export interface TableBlock {
  type: "table";
  box: Box;
  /** As in HTML, a row lists the cells that start in it. Empty cells are listed. */
  rows: TableCell[][];
  headerRows: number;
  /** It goes on with the last table of the page before, and starts with the same header. */
  continued?: true;
}

/** A displayed formula, as one span. */
export interface FormulaBlock {
  type: "formula";
  box: Box;
  spans: Span[];
  /** It could not be made sense of, so only its picture can be trusted. Its span has no `latex`, and one that stands in the text of the block before has no span. */
  unread?: true;
}

export interface FigureBlock {
  type: "figure";
  /** Its name in the Markdown, such as `p5-1`: its page, and its number on that page. */
  id: string;
  /** With its labels, and without its caption. */
  box: Box;
  /** The text of its caption, which is also a block of its own. */
  caption?: string;
  /** The author's description. */
  alt?: string;
  /** The words inside it, read across: each row is a list of labels. */
  rows: string[][];
  /** The same as one text, with a line for each row and tabs between its labels. */
  spans: Span[];
  /** The smallest image of its box in which its smallest print can be read. */
  pixels: number;
  /** Once it has been exported, the file that the Markdown links to. */
  path?: string;
}

export type Block =
  | { type: "heading"; box: Box; spans: Span[]; level: number }
  | { type: "paragraph" | "caption" | "footnote" | "comment" | "code"; box: Box; spans: Span[] }
  | { type: "listItem"; box: Box; spans: Span[]; marker: string; depth: number }
  | FormulaBlock
  | FigureBlock
  | TableBlock;

export const figuresOf = ({ blocks }: { blocks: Block[] }): FigureBlock[] =>
  blocks.filter((block) => block.type === "figure");

/** Whether a page says more than that it has figures. */
export const hasWords = ({ blocks }: { blocks: Block[] }): boolean =>
  blocks.some((block) => block.type !== "figure" || block.rows.length > 0 || block.alt !== undefined);

/** Whether only its picture tells all that a block says. */
export const needsPicture = (block: Block): boolean =>
  block.type === "figure" || (block.type === "formula" && block.unread === true);

export function textOf(spans: Span[]): string {
  if (spans.length === 1) return spans[0]!.text;
  let text = "";
  for (const span of spans) text += span.text;
  return text;
}

export const sameStyle = (a: Span, b: Span): boolean =>
  a.bold === b.bold &&
  a.italic === b.italic &&
  a.code === b.code &&
  a.struck === b.struck &&
  a.script === b.script &&
  a.url === b.url &&
  a.latex === undefined &&
  b.latex === undefined;

export function blockText(block: Block): string {
  if (block.type === "table")
    return block.rows.map((row) => row.map((cell) => textOf(cell.spans)).join("\t")).join("\n");
  return block.type === "listItem" ? `${block.marker} ${textOf(block.spans)}` : textOf(block.spans);
}

/** The text of blocks with no markup and no escapes. Tabs part the cells of a table. */
export const plainText = (blocks: Block[]): string => blocks.map(blockText).filter(Boolean).join("\n\n");
