import { joinAccents } from "./accents.ts";
import { joinBareMatrices } from "./bare-matrices.ts";
import { type Contents, joinFences } from "./fences.ts";
import { cellsOf, rowsOf } from "./grid.ts";
import { joinLimits } from "./limits.ts";
import { type RowReading, readRow } from "./row.ts";
import { joinSmallStacks } from "./small-stacks.ts";
import { combine, type Reading, type Term } from "./term.ts";

/** Makes one term of each accent, pair of brackets and operator with limits, so that only rows and their scripts are left. */
export function joinStructures(terms: Term[]): void {
  joinAccents(terms, readTerms);
  joinSmallStacks(terms, readContents);
  joinFences(terms, readContents);
  joinLimits(terms, readLimit);
  joinBareMatrices(terms, readContents);
}

function joined(parts: Term[]): Term[] {
  const terms = [...parts];
  joinStructures(terms);
  return terms;
}

/** Reads terms that make one row. */
export const readTerms = (terms: Term[]): RowReading => readRow(joined(terms));

/** `command` around a row of terms, as one term that stands where the row does. */
export function around(command: string, row: Term[], parts: Term[]): Term {
  const { text, latex, unread, base } = readTerms(row);
  return combine(base, parts, { kind: "compound", text, latex: `${command}{${latex}}`, unread });
}

function readGrid(cells: Term[][][]): Contents {
  const readings = cells.map((row) =>
    row.map((cell): Reading => (cell.length > 0 ? readRow(cell) : { text: "", latex: "" })),
  );
  const lines = readings.map((row) =>
    row
      .map(({ latex }) => latex)
      .join(" & ")
      .trim(),
  );
  return {
    text: readings.map((row) => row.map(({ text }) => text).join(" ")).join("; "),
    latex: lines.join(" \\\\ "),
    unread: readings.flat().some(({ unread }) => unread),
    lines,
    columns: cells[0]!.length,
  };
}

export function readContents(terms: Term[], beside: Term): Contents {
  const rows = rowsOf(joined(terms));
  return readGrid(rows.length > 1 ? cellsOf(rows, beside) : [rows]);
}

function readLimit(terms: Term[]): Reading {
  const limit = readGrid(rowsOf(joined(terms)).map((row) => [row]));
  return limit.lines.length > 1 ? { ...limit, latex: `\\substack{${limit.latex}}` } : limit;
}
