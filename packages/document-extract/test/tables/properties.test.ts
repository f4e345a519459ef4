import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findTables } from "../../src/layout/tables/find-tables.ts";
import { runAt } from "./runs.ts";

const WORDS = ["12", "3,400", "(75", ")", "$", "%", "2026", "North", "and", "Total", "....", "-", "•", "1.", "(a)"];

/** `color` numbers the run, so that its pieces can be traced. */
const toRun = ({ words, left, baseline, size, bold }, color) =>
  runAt(left, words.join(" "), { baseline, size, bold, color });

const [COLUMN, ROW] = [60, 14];

/** A grid of cells, some missing, shifted or overlong, under rules of which any may be missing. */
const pages = fc
  .record({ columns: fc.integer({ min: 2, max: 6 }), rows: fc.integer({ min: 2, max: 9 }), hebrew: fc.boolean() })
  .chain(({ columns, rows, hebrew }) => {
    const often = (usual, odd) => fc.oneof({ arbitrary: fc.constant(usual), weight: 5 }, odd);
    const word = fc.constantFrom(...(hebrew ? ["נמל", "אניות", "12", "3.5"] : WORDS));
    const slot = fc.record({
      words: fc.oneof({ arbitrary: fc.tuple(word), weight: 3 }, fc.array(word, { maxLength: 5 })),
      dx: often(0, fc.integer({ min: -30, max: 30 })),
      dy: often(0, fc.integer({ min: -7, max: 7 })),
      size: often(10, fc.constantFrom(6, 14)),
      bold: fc.boolean(),
      top: often(true, fc.constant(false)),
      wall: often(true, fc.constant(false)),
    });
    const slots = fc.array(slot, { minLength: columns * rows, maxLength: columns * rows });
    return fc.tuple(slots, fc.boolean(), fc.boolean()).map(([all, horizontal, vertical]) => {
      const placed = all.map((one, index) => ({
        ...one,
        x: (index % columns) * COLUMN,
        y: Math.floor(index / columns) * ROW,
      }));
      const runs = placed
        .filter(({ words }) => words.length > 0)
        .map((one, index) => toRun({ ...one, left: one.x + 3 + one.dx, baseline: one.y + 10 + one.dy }, index));
      const rules = placed.flatMap(({ x, y, top, wall }) => [
        ...(top && horizontal ? [{ left: x, top: y, right: x + COLUMN, bottom: y + 0.5 }] : []),
        ...(wall && vertical ? [{ left: x, top: y, right: x + 0.5, bottom: y + ROW }] : []),
      ]);
      return { runs, rules };
    });
  });

/** Places the cells as a browser does, and counts how many cover each slot. */
function cover(rows) {
  const slots = rows.map(() => []);
  for (const [top, row] of rows.entries()) {
    let column = 0;
    for (const { rowSpan, columnSpan } of row) {
      while (slots[top][column]) column++;
      for (let y = top; y < top + rowSpan; y++) {
        for (let x = column; x < column + columnSpan; x++) slots[y][x] = (slots[y][x] ?? 0) + 1;
      }
    }
  }
  return slots;
}

test("no run is lost or doubled, and every grid is rectangular", async () => {
  let found = 0;
  const property = fc.property(pages, ({ runs, rules }) => {
    const before = JSON.stringify(runs);
    const { tables, rest } = findTables(runs, { rules, shades: [], drawings: [] });
    found += tables.length;
    expect(JSON.stringify(runs)).toBe(before);

    const pieces = [...rest, ...tables.flatMap(({ rows }) => rows.flat().flatMap((cell) => cell.runs))];
    const byRun = Object.values(
      Object.groupBy(
        pieces.sort((a, b) => a.left - b.left),
        ({ color }) => color,
      ),
    );
    expect(byRun.map((parts) => parts.map(({ text }) => text).join(" "))).toEqual(runs.map(({ text }) => text));

    for (const { rows, headerRows } of tables) {
      const slots = cover(rows);
      expect(slots).toEqual(rows.map(() => Array(slots[0].length).fill(1)));
      expect(headerRows).toBeLessThanOrEqual(rows.length);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 400 });
  expect(found).toBeGreaterThan(100);
});
