import { unite } from "../../src/geometry.ts";
import { placeLines } from "../../src/layout/tables/grid/entries.ts";
import { toGrid } from "../../src/layout/tables/grid/grid.ts";
import { toRows } from "../../src/layout/tables/grid/to-rows.ts";
import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { toRulings, withShadeEdges } from "../../src/layout/tables/parts/rulings.ts";
import { boxOf, toLines } from "../../src/layout/tables/parts/text-lines.ts";
import { readPlan } from "../layout/plan.ts";
import { tablesIn } from "../tables/tables.ts";

/** Takes a whole plan for one table, so that what is tested does not depend on how tables are found. */
export async function regionOf(plan, options) {
  const { runs, rules, shades } = await readPlan(plan, options);
  const { horizontals, verticals } = toRulings(rules);
  const lines = toLines(toPhrases(runs));
  const box = rules.reduce(unite, boxOf(lines));
  return { box, lines, verticals, horizontals: withShadeEdges(horizontals, shades), ruled: verticals.length > 0 };
}

/** The table's rows, as `tablesIn` writes them. */
export async function gridOf(plan, options) {
  const region = await regionOf(plan, options);
  const grid = toGrid(region);
  if (!grid) return undefined;
  const withSpans = (cell) => ({ ...cell, spans: [{ text: cell.runs.map(({ text }) => text).join(" ") }] });
  const rows = toRows(grid, region).map((row) => row.map(withSpans));
  return tablesIn({ blocks: [{ type: "table", rows, headerRows: grid.headerRows }] })[0];
}

/** Places the lines of a plan in their columns, and tells which of them end in `mark`. */
export async function markedLines(plan, mark, options) {
  const region = await regionOf(plan.replaceAll(new RegExp(` *${mark}$`, "gm"), ""), options);
  const { columns } = toGrid(region);
  const marked = plan.split("\n").flatMap((line) => (/^[-= ]*(@.*)?$/.test(line) ? [] : [line.endsWith(mark)]));
  return { lines: placeLines(region, columns), columns, ruled: region.ruled, marked };
}
