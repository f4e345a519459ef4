import { lines, rule, shade, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { figuresOf } from "../../dist/index.js";
import { amidProse, arrow, CREWS, each, levelBars, outline, PROSE, polygon, stroke } from "../figures/drawings.ts";
import { readByOcr, scanOf } from "./scans.ts";

const read = async (content) => readByOcr(await scanOf(amidProse(content)));
const kindsOf = (page) => page.blocks.map(({ type }) => type).join(" ");

/** Two values for each of four years, which stand in rows and columns as the cells of a table do. */
const values = each(
  4,
  (at) => lines(110 + 80 * at, 250, [`${41 + at}`, `${73 - at}`]) + text(105 + 80 * at, 278, `${2020 + at}`),
);
const boxed = (x, y, words) => outline(x, y, 100, 40) + lines(x + 10, y + 17, words);
const STEPS = [
  ["Pilot signs", "the log"],
  ["Clerk files", "a copy"],
  ["Port sends", "the bill"],
];
const steps = each(STEPS, (words, at) => boxed(100 + 140 * at, 220, words));
const slice = (from, to) =>
  polygon(
    [250, 260],
    ...Array.from({ length: 21 }, (_, step) => from + ((to - from) * step) / 20).map((turn) => [
      250 + 60 * Math.cos(turn),
      260 + 60 * Math.sin(turn),
    ]),
  );

test("a scanned bar chart is a figure, with each value beside its name", async () => {
  const page = await read(levelBars(220, CREWS, { size: 10 }));
  expect(kindsOf(page)).toBe("paragraph figure paragraph");
  expect(figuresOf(page)[0].rows).toEqual(CREWS.map((row) => row.map(String)));
  expect(page.imageNeed).toMatchObject({ reason: "scan", essential: true });
});

test.each([
  ["a plotted line", stroke([100, 232], [180, 190], [260, 225], [370, 180]) + values, "2023"],
  [
    "a pie",
    `0.3 g ${slice(0, 2)} 0.6 g ${slice(2, 4)} 0.8 g ${slice(4, 6.28)} 0 g ${text(320, 260, "Pilots 38%")}`,
    "Pilots",
  ],
  ["a flow chart", steps + arrow(200, 240) + arrow(340, 240), "Clerk files"],
])("%s in a scan is a figure that has its words", async (_name, drawing, words) => {
  const page = await read(drawing);
  expect(kindsOf(page)).toBe("paragraph figure paragraph");
  expect(figuresOf(page)[0].spans[0].text).toContain(words);
});

test("a figure is found in a scan that lies on its side", async () => {
  const page = await readByOcr(await scanOf(`0 1 -1 0 750 50 cm ${amidProse(levelBars(220, CREWS, { size: 10 }))}`));
  const [{ box, rows }] = figuresOf(page);
  expect(rows).toHaveLength(CREWS.length);
  expect([box.left, box.bottom]).toEqual([expect.closeTo(175, -1.3), expect.closeTo(673, -1.3)]);
});

const ROWS = [
  ["Dredging (piling), jetty", "$ 1,250", "(37)"],
  ["Pilots", "940", "48"],
  ["Mooring (quay)", "$ 13,960", "(152)"],
  ["Fuel", "75", "9"],
  ["Lighting, signage (buoys)", "$ 210", "(4)"],
  ["Tugs", "66", "12"],
  ["Paying (agency) staff, by day", "$ 8", "(1,300)"],
];
const cells = each(ROWS, (row, y) => each(row, (cell, x) => text([74, 260, 360][x], 208.5 + 11 * y, cell)));
const stripes = each(4, (y) => shade(66, 200 + 22 * y, 346, 11, 0.8));

test.each([
  ["stripes that its letters cut", stripes],
  [
    "a grid",
    each(8, (y) => rule(72, 199 + 11 * y, 412, 199 + 11 * y)) + each([72, 250, 350, 412], (x) => rule(x, 199, x, 276)),
  ],
])("a scanned table with %s is no figure", async (_name, ground) => {
  expect(kindsOf(await read(ground + cells))).toMatch(/^paragraph (table )+paragraph$/);
});

const smallTable =
  each(CREWS.slice(0, 2), (row, y) => each(row, (cell, x) => text([76, 220, 340][x], 220 + 30 * y, `${cell}`))) +
  each(3, (y) => rule(72, 200 + 30 * y, 400, 200 + 30 * y)) +
  each([72, 210, 330, 400], (x) => rule(x, 200, x, 260));
const openTable = each(CREWS, (row, y) =>
  each(row, (cell, x) => text([72, 200, 260][x], 210 + 16 * y + 1.2 * x, `${cell}`)),
);

test.each([
  ["with rules", smallTable + stroke([240, 275], [270, 185], [290, 275], [315, 185])],
  [
    "without rules",
    openTable + stroke([195, 158], [305, 196]) + each(9, (at) => stroke([295 + 6 * at, 200], [305 + 9 * at, 275])),
  ],
])("a signature on a scanned table %s leaves it a table", async (_name, content) => {
  expect(kindsOf(await read(content))).toBe("paragraph table paragraph");
});

test.each([
  ["boxes that nothing joins", steps],
  [
    "bands that a rule joins",
    rule(66, 200, 66, 290) +
      each(PROSE, (line, y) => shade(66, 200 + 35 * y, 460, 20, 0.8) + text(76, 214 + 35 * y, line)),
  ],
  ["large letters", text(72, 300, "SAVOY", { size: 90 })],
])("%s in a scan make no figure", async (_name, content) => {
  expect(figuresOf(await read(content))).toEqual([]);
});
