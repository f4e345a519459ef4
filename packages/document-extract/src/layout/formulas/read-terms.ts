import { joinAccents } from "./accents.ts";
import { joinSmallBinomials } from "./binomials.ts";
import { type Contents, joinFences } from "./fences.ts";
import { cellsOf, rowsOf } from "./grid.ts";
import { joinLimits } from "./limits.ts";
import { type RowReading, readRow } from "./row.ts";
import type { Reading, Term } from "./term.ts";

/** Makes one term of each accent, pair of brackets and operator with limits, so that only rows and their scripts are left. */
export function joinStructures(terms: Term[]): void {
  joinAccents(terms, readTerms);
  joinSmallBinomials(terms, (rows) => readGrid(cellsOf(rows.map(joined))));
  joinFences(terms, readContents);
  joinLimits(terms, readLimit);
}

function joined(parts: Term[]): Term[] {
  const terms = [...parts];
  joinStructures(terms);
  return terms;
}

/** Reads terms that make one row. */
export const readTerms = (terms: Term[]): RowReading => readRow(joined(terms));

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

function readContents(terms: Term[]): Contents {
  const rows = rowsOf(joined(terms));
  return readGrid(rows.length > 1 ? cellsOf(rows) : [rows]);
}

function readLimit(terms: Term[]): Reading {
  const limit = readGrid(rowsOf(joined(terms)).map((row) => [row]));
  return limit.lines.length > 1 ? { ...limit, latex: `\\substack{${limit.latex}}` } : limit;
}
