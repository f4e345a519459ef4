import type { Box } from "../../geometry.ts";
import type { TextRun } from "../../read/page-content.ts";

export interface FoundCell {
  runs: TextRun[];
  box: Box;
  rowSpan: number;
  columnSpan: number;
}

export interface FoundTable {
  box: Box;
  /** As in HTML, a row lists the cells that start in it, empty ones too. They stand from left to right. */
  rows: FoundCell[][];
  headerRows: number;
}
