import {
  type Block,
  type Box,
  type Page,
  type Span,
  type TableBlock,
  withAsciiDigits,
} from "@openclaw/document-extract";

/** A block, a table's cell or a running head: the smallest thing on a page whose box is known. */
export interface Place {
  pdf: string;
  page: number;
  box?: Box;
  text: string;
  /** The same for the cells of one row. It counts up through the pages. */
  line: number;
  /** What says what its value is: its row and its column's head, or else itself. */
  label: string;
}

/** Digits in ASCII and every space plain, at the same offsets. */
export const plainDigits = (text: string): string =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => withAsciiDigits(digit).padEnd(digit.length, "\u200b"))
    .replace(/[^\S\n ]/g, " ");

/** A footnote's mark is kept from joining the number before it. */
const textOf = (spans: readonly Span[]): string =>
  spans.map(({ text, script }) => (script ? ` ${text} ` : text)).join("");

type Line = Pick<Place, "box" | "text" | "label">[];

function tableLines({ rows, headerRows, box }: TableBlock): Line[] {
  const heads = rows.slice(0, headerRows).flat();
  const headOver = ({ left, right }: Box): string =>
    heads
      .flatMap((head) => (head.box && head.box.left < right && left < head.box.right ? textOf(head.spans) : []))
      .join(" ");
  return rows.map((cells) => {
    const name = textOf(cells[0]?.spans ?? []);
    return cells.map((cell) => ({
      box: cell.box ?? box,
      text: textOf(cell.spans),
      label: `${name} ${cell.box ? headOver(cell.box) : ""}`,
    }));
  });
}

function linesOf(block: Block): Line[] {
  if (block.type === "table") return tableLines(block);
  const { box } = block;
  if (block.type === "figure") return block.rows.map((row) => row.map((text) => ({ box, text, label: row.join(" ") })));
  const text = block.type === "listItem" ? `${block.marker} ${textOf(block.spans)}` : textOf(block.spans);
  return [[{ box, text, label: text }]];
}

/** In reading order, and then the margins. */
export function placesOn(pdf: string, page: Page, firstLine: number): Place[] {
  const margins = [...page.headers, ...page.footers].map(
    (text, at): Line => [{ box: page.marginBoxes[at], text, label: text }],
  );
  return [...page.blocks.flatMap(linesOf), ...margins].flatMap((line, at) =>
    line.flatMap((place) => (place.text.trim() ? { ...place, pdf, page: page.number, line: firstLine + at } : [])),
  );
}
