import { expect, test } from "vitest";
import { findRows } from "../../src/layout/tables/grid/rows.ts";
import { markedLines } from "./regions.ts";

/** The lines of the plan that end in `↑` belong to the row above. Each of the others opens a row. */
export function hasRows(name, plan, options) {
  test(name, async () => {
    const { lines, columns, ruled, marked } = await markedLines(plan, "↑", options);
    expect(findRows(lines, columns, ruled).flatMap((row) => row.map((_, at) => at > 0))).toEqual(marked);
  });
}
