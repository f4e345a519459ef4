// Limits that bound the work on an extreme page. Those of finding tables by their rules are in tables/limits.test.ts.

import { describe, expect, test, vi } from "vitest";
import { placeNotes } from "../../src/layout/comments.ts";
import { mendBrokenWords } from "../../src/layout/document/broken-words.ts";
import { HeadingLevels } from "../../src/layout/document/heading-levels.ts";
import { marginTexts } from "../../src/layout/document/margin-texts.ts";
import { listFields } from "../../src/layout/field-list.ts";
import { monospaceIsCode } from "../../src/layout/flow/code-blocks.ts";
import { buildFlow } from "../../src/layout/flow/flow.ts";
import { buildLines } from "../../src/layout/flow/lines.ts";
import { addDrawnBullets } from "../../src/layout/flow/list-markers.ts";
import { layoutPage } from "../../src/layout/layout-page.ts";
import { rejoinColumns } from "../../src/layout/order/insets.ts";
import { blockPiece, chainPieces } from "../../src/layout/order/pieces.ts";
import { readingOrder } from "../../src/layout/order/reading-order.ts";
import { dropLineNumbers } from "../../src/layout/runs/line-numbers.ts";
import { dropOverprints } from "../../src/layout/runs/overprints.ts";
import { indexRuns } from "../../src/layout/runs/run-index.ts";
import { splitPageColumns } from "../../src/layout/tables/find/page-columns.ts";
import { splitSideBySide } from "../../src/layout/tables/find/side-by-side.ts";
import { findTables } from "../../src/layout/tables/find-tables.ts";
import { toGrid } from "../../src/layout/tables/grid/grid.ts";
import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { boxOf, toLines } from "../../src/layout/tables/parts/text-lines.ts";
import { readPage } from "../read/reading.ts";
import { runAt } from "../tables/runs.ts";
import { bounds, box, lettersFor, times } from "./bounds.ts";

const SETTING = { plain: true, hasRtl: false, monospaceIsCode: false, brokenWords: [] };
const LINE = "the tide was out and the boats lay";
/** A run on the `row`th line, in 10-point type whose letters are 5 points wide. */
const on = (row, left, text, changes) => runAt(left, text, { baseline: 12 * row, ...changes });
const column = (row, left, count = 3) => times(count, (at) => on(row + at, left, LINE));
const paragraph = (text, top = 0) => ({ type: "paragraph", box: box(0, top, 50, 10), spans: [{ text }] });
const linesOf = (runs) => toLines(toPhrases(runs));

describe("runs", () =>
  bounds([
    [
      "look-ups among 5,000 runs of one line",
      1000,
      (count) => {
        const find = indexRuns(times(5000, (at) => on(0, 10 * at, "a")));
        return times(count, () => find(box(0, 0, 5, 1)).length).at(-1) === 1;
      },
    ],
    [
      "texts in one spot between a word and its overprint",
      15,
      (count) => {
        const heap = times(count, (at) => on(0, 4, `a${at}`));
        return dropOverprints([on(0, 4, "aft"), ...heap, on(0, 4, "aft")]).length === count + 1;
      },
    ],
    [
      "points between huge type and its shadow",
      8,
      (baseline) => dropOverprints([0, baseline].map((y) => runAt(0, "Aft", { size: 200, baseline: y }))).length === 1,
    ],
    [
      "columns that count, on a page whose line numbers are dropped",
      16,
      (count) => {
        const numbers = times(5 * count, (at) => on(at, 0, `${1 + (at % 5)}`));
        const runs = [...numbers, ...times(5, (at) => on(at, 30, `${LINE} low. Then`))];
        return dropLineNumbers(runs, { rules: [], height: 792 }).length < runs.length;
      },
    ],
  ]));

describe("reading order", () => {
  const passagesOf = (runs) => readingOrder(chainPieces(runs), { em: 10, rtl: false });
  const isReadAlone = (text, runs) =>
    passagesOf(runs).some((pieces) => pieces.every((piece) => piece.runs[0].text === text));

  /** Each gap of a table is closed by a row of its own, so each is tried as a gutter. Two columns follow. */
  const underTable = (gaps) => [
    ...times(40 + gaps, (row) => {
      const closed = Math.max(0, row - 39);
      return times(gaps + 1 - closed, (at) =>
        at === 0 ? on(row, 0, "12345678", { width: 40 + 60 * closed }) : on(row, 60 * (at + closed), "12345678"),
      );
    }),
    ...column(40 + gaps, 0, 2),
    ...times(2, (at) => on(40 + gaps + at, 200, "last column")),
  ];

  bounds([
    [
      "columns within columns",
      8,
      (depth) =>
        isReadAlone("last column", [
          ...times(depth, (level) => [
            on(level, 200 * level, LINE, { width: 200 * (depth - level) + 100 }),
            ...column(level + 1, 200 * level, depth - level + 2),
          ]),
          ...times(3, (at) => on(depth + at, 200 * depth, "last column")),
        ]),
    ],
    ["false gutters that are tried before a true one", 6, (gaps) => isReadAlone("last column", underTable(gaps))],
    [
      "passages on a page whose columns are joined past an inset",
      40,
      (count) => {
        const part = (left, top, order) =>
          [0, 1].map((at) => ({ ...box(left, top + 20 * at, 180, 10), order: order + at }));
        const [upper, lower] = [part(0, 0, 0), part(0, 100, 2)];
        const others = times(count - 4, (at) => [part(0, 200 + 50 * at, 20 + 4 * at)]);
        const parts = rejoinColumns([upper, part(200, 0, 6), part(100, 50, 12), lower, ...others], 10);
        expect(parts).toHaveLength(count);
        return parts[1] === lower;
      },
    ],
  ]);
});

describe("tables", () => {
  const numbers = (rows, columns, left = 0) =>
    times(rows, (row) => times(columns, (at) => on(row, left + 30 * at, "12")));
  const twoColumns = (row) => [on(row, 0, LINE, { width: 900 }), ...column(row + 1, 0), ...column(row + 1, 200)];

  bounds([
    [
      "gaps of a table that are tried before the gutter under it",
      23,
      (gaps) => splitPageColumns(linesOf([...numbers(8, gaps + 1), ...twoColumns(8)]), [])[0].length === 9,
    ],
    [
      "sets of page columns, one under another, that are kept out of tables",
      5,
      (count) => splitPageColumns(linesOf(times(count, (at) => twoColumns(4 * at))), []).length === 0,
    ],
    [
      "columns of two tables that are told apart",
      100,
      (count) => splitSideBySide(linesOf([...numbers(5, 2), ...numbers(5, count - 2, 60)]), []) !== undefined,
    ],
    [
      "rows of 12 points that a table takes from under its rules",
      12,
      (count) => {
        const rules = [box(-5, -10, 60, 0), box(-5, 470, 60, 0), box(20, -10, 0, 480)];
        const { tables } = findTables(numbers(40 + count, 2), { rules, shades: [], drawings: [] });
        return tables[0].rows.length === 40 + count;
      },
    ],
    [
      "lines of a tall row between the start of its label and the rest",
      12,
      (count) => {
        const lines = linesOf([
          on(0, 0, "Port", { bold: true }),
          on(0, 100, "Notes", { bold: true }),
          on(1, 0, "Oban and"),
          ...times(count + 1, (at) => [...(at === count ? [on(at + 1, 0, "its bay")] : []), on(at + 1, 100, LINE)]),
        ]);
        const horizontals = [{ at: 3, from: 0, to: 300, shaded: false }];
        return toGrid({ box: boxOf(lines), lines, horizontals, verticals: [], ruled: false }).rowCount === 2;
      },
    ],
  ]);
});

describe("flow", () =>
  bounds([
    [
      "tables between the parts of a paragraph",
      12,
      (count) => {
        const tables = times(count, (at) => blockPiece({ type: "table", box: box(0, 50 + at, 9, 1) }, 10));
        const passages = [chainPieces(column(0, 0)), tables, chainPieces(column(0, 200))];
        return buildFlow(passages, { size: 10 }, SETTING).length === count + 1;
      },
    ],
    [
      "lone capitals in a passage whose drop cap is seated",
      16,
      (count) => {
        const runs = [
          on(2, 0, "T", { size: 36, width: 20 }),
          ...column(0, 28),
          ...times(count - 1, (at) => on(4 + at, 0, "A")),
        ];
        return buildLines(chainPieces(runs), SETTING)[0].text.startsWith("Tthe");
      },
    ],
    [
      "points across a drawn bullet",
      23,
      (side) => addDrawnBullets([on(0, 40, "Ropes", { size: 40 })], [box(0, -25, side, side)]).length === 2,
    ],
    [
      "typed values among the first 40 fixed-width runs of a page of code",
      20,
      (count) => {
        const typed = times(100, (at) => on(3 * at, 40, "tern", { font: { monospace: true } }));
        return monospaceIsCode([...typed, ...times(count, (at) => on(3 * at, 0, "Name:"))], {}, []);
      },
    ],
  ]));

describe("notes and fields", () => {
  const field = (left, top, tooltip = "") => ({
    ...box(left, top, 90, 14),
    kind: "text",
    name: "f",
    tooltip,
    value: "",
  });
  const labelOf = (fields, runs) => listFields(fields, runs, 1, SETTING)[0].label;

  bounds([
    [
      "notes that are placed among 1,000 blocks",
      1000,
      (count) => {
        const notes = times(count, () => paragraph("note"));
        const placed = placeNotes(
          times(1000, (at) => ({ block: paragraph("text", 20 * at) })),
          notes,
        );
        expect(placed).toHaveLength(1000 + count);
        return placed[1].block === notes[0];
      },
    ],
    [
      "fields that keep their labels from each other",
      1000,
      (count) => {
        const others = times(count - 2, () => field(0, 500, "Other"));
        return labelOf([field(200, -10), field(100, -10), ...others], [on(0, 60, "Name")]) === "";
      },
    ],
    [
      "runs over a field among which its label is found",
      100,
      (count) => labelOf([field(0, 14)], [...times(count - 1, () => on(0, 0, "Far")), on(1, 0, "Near")]) === "Near",
    ],
  ]);
});

describe("a document", () => {
  const page = (text, brokenWords = []) => ({ blocks: [{ block: paragraph(text) }], brokenWords });

  bounds([
    [
      "texts in the margins of a page that may be running heads",
      24,
      (count) => {
        const blocks = times(count, () => ({ block: paragraph("Log"), margin: { edge: "top" } }));
        return marginTexts({ blocks, number: 1, height: 792 }).length === count;
      },
    ],
    [
      "spellings that are remembered",
      100_000,
      async (count) => {
        // A compound counts as five: itself, and each part with its hyphen and without.
        const first = page(`tide-proof ${times(count - 5, lettersFor).join(" ")}`);
        const second = page("tideproof", [{ head: "tide", tail: "proof", joint: "" }]);
        const [, { blocks }] = await Array.fromAsync(mendBrokenWords([first, second]));
        return blocks[0].block.spans[0].text === "tide-proof";
      },
    ],
    [
      "pages that are kept with their words uncounted",
      64,
      async (count) => {
        const spans = vi.fn(() => []);
        const block = Object.defineProperty({ type: "paragraph" }, "spans", { get: spans });
        await Array.fromAsync(mendBrokenWords(times(count, () => ({ blocks: [{ block }] }))));
        return spans.mock.calls.length === 0;
      },
    ],
    [
      "larger styles that are ranked when the smallest heading comes first",
      5,
      (count) => {
        const levels = new HeadingLevels();
        for (const rank of times(count + 1, (at) => [at, at])) levels.foresee({ rank });
        levels.levelOf({ rank: 0 });
        return levels.levelOf({ rank: count - 1 }) === 3;
      },
    ],
  ]);

  test.each([
    ["a bold line", 1, { bold: true }, true],
    ["a coloured line", 1, { color: 0xff }, true],
    ["a plain line", 1, {}, false],
    ["two coloured lines in the body's type", 2, { color: 0xff }, false],
  ])("the slow tag tree is asked about %s: %j", async (_, count, style, isAsked) => {
    const tagsOf = vi.fn(() => []);
    const tagged = times(count, (at) => on(10 + at, 0, at ? LINE : `Then ${LINE}`, { markedId: 0, ...style }));
    layoutPage({ ...(await readPage("")), runs: [...tagged, ...column(15, 0, 8)], tagsOf });
    expect(tagsOf.mock.calls.length > 0).toBe(isAsked);
  });
});
