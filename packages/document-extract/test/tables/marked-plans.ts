// Plans whose lines each open with a mark that is not drawn: a letter for the table that it belongs to, or a dot.

import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { toRulings, withShadeEdges } from "../../src/layout/tables/parts/rulings.ts";
import { toLines } from "../../src/layout/tables/parts/text-lines.ts";
import { readPage } from "../layout/pages.ts";
import { drawPlan, planPage } from "../layout/plan.ts";
import { COURIERS } from "../layout/sketch.ts";
import { readPage as readContent } from "../read/reading.ts";
import { tablesIn } from "./tables.ts";

const rowsOf = (plan) => plan.trim().split(/\s*\n\s*/);

/** Draws a marked plan. Text after a mark and a space starts at `left`, and the first baseline is 12 under `top`. */
export function draw(plan, { left = 40, top = 100, ...options } = {}) {
  const unmarked = rowsOf(plan).map((row) => row.slice(1));
  return `q 1 0 0 1 ${left - 46} ${40 - top} cm ${drawPlan(unmarked.join("\n"), options)} Q\n`;
}

/** The lines of a plan that hold text, each with its mark. */
export const markedLines = (plan) =>
  rowsOf(plan)
    .map((row) => ({ mark: row[0], line: row.slice(1).replace(/ (?:\*|[>@][\d.]+)/g, "") }))
    .filter(({ line }) => /\w/.test(line));

/** In any order, and without leaders. */
const wordsOf = (lines) =>
  lines
    .flatMap((line) => line.replace(/[>^]\d+/g, "").match(/[^\s|#*]+/g) ?? [])
    .filter((word) => !word.startsWith("..."))
    .sort()
    .join(" ");

/** The words of each table that is found in a plan, and of each that its marks call for. */
export async function readTables(plan, options) {
  const marked = Map.groupBy(markedLines(plan), ({ mark }) => mark);
  marked.delete(".");
  return {
    actual: tablesIn(await readPage(planPage(draw(plan, options)), COURIERS)).map(wordsOf),
    expected: [...marked.values()].map((table) => wordsOf(table.map(({ line }) => line))),
  };
}

/** A page as the stages of table finding take it. */
export async function readParts(content) {
  const page = await readContent(planPage(content), COURIERS);
  const horizontals = withShadeEdges(toRulings(page.rules).horizontals, page.shades);
  return { page, lines: toLines(toPhrases(page.runs)), horizontals };
}

export const HEAD = "A Port      Ships     Tonnes";
export const BODY = `
  A North     12        3,400
  A South     9         2,750
  A East      7         610`;
export const RULE = ".----------------------------";
export const SHADE = RULE.replaceAll("-", "=");
/** The same lines in a second table. */
export const second = (plan) => plan.replace(/^( *)A /gm, "$1B ");
