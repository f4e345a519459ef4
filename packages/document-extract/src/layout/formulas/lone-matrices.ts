// A matrix with neither brackets nor a sign beside it is told from a table by having no words, no rules and close columns.
import type { Box } from "../../geometry.ts";
import { rulesAmong } from "./bar-fit.ts";
import { joinMatrix } from "./bare-matrices.ts";
import { widestGap } from "./grid.ts";
import { type Group, groupsOf, linesOf, termsIn } from "./groups.ts";
import { readContents } from "./read-terms.ts";
import { isItalicLetter, isOperand, type Term } from "./term.ts";

// In ems.
const MIN_CELL_GAP = 0.85;
const MAX_COLUMN_GAP = 1.15;
const MAX_ROW_PITCH = 1.6;

const mayBeVariable = (term: Term): boolean => isOperand(term) || isItalicLetter(term);
const hasCells = (line: Group[]): boolean => line.slice(1).some(({ gap }) => gap > MIN_CELL_GAP);

function isRowUnder(above: Group[], line: Group[]): boolean {
  const { baseline, size } = line[0]!.base;
  return hasCells(above) && hasCells(line) && Math.abs(baseline - above[0]!.base.baseline) < MAX_ROW_PITCH * size;
}

function isMatrix(cells: Term[], rules: Box[]): boolean {
  return (
    cells.some(mayBeVariable) &&
    // Equations that are set in columns are lines of a display.
    !cells.some(({ kind }) => kind === "word" || kind === "prose" || kind === "relation") &&
    widestGap(cells) < MAX_COLUMN_GAP &&
    rulesAmong(cells, rules).every((rule) => cells.some(({ bars }) => bars?.includes(rule)))
  );
}

export function joinLoneMatrices(terms: Term[], rules: Box[]): void {
  const lines = linesOf(groupsOf(terms));
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    while (end < lines.length && isRowUnder(lines[end - 1]!, lines[end]!)) end++;
    if (end - start < 2) continue;
    const cells = lines.slice(start, end).flatMap(termsIn);
    if (!isMatrix(cells, rules)) continue;
    const contents = readContents(cells, cells[0]!);
    if (contents.columns > 1) joinMatrix(terms, cells, contents, cells[0]!.size);
  }
}
