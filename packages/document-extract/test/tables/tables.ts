import { rule, text } from "@openclaw/pdf-fixtures";
import { readPages } from "../layout/pages.ts";

const PITCH = 16;
export const BOLD = { font: "Bold" };

/** Draws rows written as `a|b|c`, each cell at its column's x. A cell's lines are parted by `/n`. */
export function rows(xs, top, values, { style, pitch = PITCH } = {}) {
  let y = top;
  return values
    .map((row) => {
      const cells = row.split("|").map((cell) => cell.split("/n"));
      const drawn = cells.flatMap((cell, column) =>
        cell.map((line, index) => (line ? text(xs[column], y + index * pitch, line, style) : "")),
      );
      y += pitch * Math.max(...cells.map((cell) => cell.length));
      return drawn.join("");
    })
    .join("");
}

export const across = (left, right, ys) => ys.map((y) => rule(left, y, right, y)).join("");
export const down = (top, bottom, xs) => xs.map((x) => rule(x, top, x, bottom)).join("");
export const grid = (xs, ys) => across(xs[0], xs.at(-1), ys) + down(ys[0], ys.at(-1), xs);

const textOf = (spans) =>
  spans
    .map((span) => span.text)
    .join("")
    .replace(/\s+/g, " ");
const cellText = ({ spans, rowSpan, columnSpan }) =>
  textOf(spans) + (columnSpan > 1 ? `>${columnSpan}` : "") + (rowSpan > 1 ? `^${rowSpan}` : "");

/** Each table as rows written `a|b|c`. Header rows start with `#`; `>2` spans two columns and `^2` two rows. */
export const tablesIn = ({ blocks }) =>
  blocks
    .filter(({ type }) => type === "table")
    .map((table) =>
      table.rows.map((row, index) => (index < table.headerRows ? "#" : "") + row.map(cellText).join("|")),
    );

export const tablesOf = async (content) => tablesIn((await readPages([content]))[0]);

export const PORTS = ["Port|Ships|Tonnes", "North|12|3,400", "South|9|2,750", "East|7|610"];
export const headed = ([header, ...body]) => [`#${header}`, ...body];

/** As `rows`, but one whole column after another. */
export const columnsDown = (xs, top, values, options) =>
  xs
    .map((x, column) =>
      rows(
        [x],
        top,
        values.map((row) => row.split("|")[column] ?? ""),
        options,
      ),
    )
    .join("");

const DIGIT = 0.556 * 11;
/** Draws an amount so that it ends at `right`. A point or a comma is half as wide as a digit. */
export const amount = (right, y, value, style) =>
  text(right - DIGIT * (value.length - value.replace(/\d/g, "").length / 2), y, value, style);
