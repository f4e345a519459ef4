import { startsInLowerCase } from "../../text/scripts.ts";
import { isRecord, type PlacedLine } from "./entries.ts";

const opensRecord = (line: PlacedLine): boolean => isRecord(line) && !startsInLowerCase(line.phrases[0]!.text);

/** Whether the lines were drawn one column after the other, in either direction. */
function isDrawnByCell(lines: PlacedLine[]): boolean {
  const columns = lines
    .flatMap((line) => line.entries)
    .sort((a, b) => a.phrases[0]!.order - b.phrases[0]!.order)
    .map(({ first }) => first);
  const steps = columns.slice(1).map((column, index) => column - columns[index]!);
  return steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
}

/** Parts the lines wherever all that is above was drawn before all that is below. */
export function groupByDrawing(lines: PlacedLine[]): PlacedLine[][] {
  const earliest = lines.map((line) => line.phrases.reduce((least, { order }) => Math.min(least, order), Infinity));
  for (let index = lines.length - 2; index >= 0; index--)
    earliest[index] = Math.min(earliest[index]!, earliest[index + 1]!);
  const groups: PlacedLine[][] = [];
  let latest = -1;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (earliest[index]! > latest) groups.push([]);
    groups.at(-1)!.push(line);
    for (const { order } of line.phrases) latest = Math.max(latest, order);
  }
  return groups;
}

/**
 * Most producers finish a cell before they start the next, so the lines of one row overlap in drawing order.
 * For each line that this shows to be in a row of several lines, returns that row.
 */
export function findDrawnRows(lines: PlacedLine[]): Map<PlacedLine, PlacedLine[]> {
  const groups = groupByDrawing(lines);
  // A single group is a table that was drawn column by column.
  const rows = groups.filter(
    (group) => group.length > 1 && groups.length > 1 && group.filter(opensRecord).length < 2 && isDrawnByCell(group),
  );
  return new Map(rows.flatMap((row) => row.map((line) => [line, row])));
}
