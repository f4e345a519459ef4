import { expect, test } from "vitest";
import { splitColumns } from "../../src/layout/order/columns.ts";
import { EM } from "../layout/plan.ts";
import { linesOf, piecesOf } from "./pieces.ts";

/** The first line of each column. */
export const columnsOf = async (plan, options, rtl = false) =>
  splitColumns(await piecesOf(plan, options), EM, rtl).map(({ pieces }) => linesOf(pieces)[0]);

/** The plan has two sides, which are read `way`: "down" one after the other, or "across" line by line. */
export function reads(way, name, plan, options) {
  test(`${name}: read ${way}`, async () => {
    expect(await columnsOf(plan, options)).toHaveLength(way === "down" ? 2 : 1);
  });
}

export const DOWN = { drawn: "down" };
