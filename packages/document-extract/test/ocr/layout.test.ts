import { lines, rule, shade, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { readByOcr, SENTENCES, scanOf } from "./scans.ts";

const PROSE = SENTENCES.join(" ");
const read = async (content) => readByOcr(await scanOf(content));
const white = (content) => `q 1 g ${content} Q\n`;

test("a scan gets its running head, heading, columns and list", async () => {
  const column = (name) => Array.from({ length: 9 }, (_, row) => `the ${name} column goes on at line ${row + 11}`);
  const page = await read(
    text(270, 40, "Harbour minutes", { size: 9 }) +
      text(72, 110, "Report of the harbour authority to the council", { size: 20, font: "Bold" }) +
      lines(72, 160, column("first")) +
      lines(300, 146.25, column("second")) +
      [0, 1].map((row) => shade(72, 335 + 16 * row, 4, 4, 0) + text(88, 340 + 16 * row, SENTENCES[row])).join(""),
  );
  expect(page.headers).toEqual(["Harbour minutes"]);
  expect(page.text.split("\n\n")).toEqual([
    "# Report of the harbour authority to the council",
    [...column("first"), ...column("second")].join(" "),
    `- ${SENTENCES[0]}\n- ${SENTENCES[1]}`,
  ]);
  expect(page.ocr).toEqual({ confidence: expect.closeTo(0.95, 1), languages: ["eng"], unread: 0 });
  expect(page.imageNeed).toMatchObject({ reason: "scan", essential: true });
});

test("a table keeps its light header, its tight cells and its dashes, and loses its leaders", async () => {
  const rows = [
    ["North quay . . . . . . . . .", "1250", "37"],
    ["South quay . . . . . . . . .", "", "48"],
    ["Fuel berth . . . . . . . . . .", "3960", "52"],
  ];
  const cells = (row, y) => row.map((cell, at) => (cell ? text([76, 213, 243][at], y, cell) : "")).join("");
  const page = await read(
    shade(72, 100, 228, 20, 0.2) +
      white(cells(["Berth", "Fee", "Boats"], 114)) +
      rows.map((row, at) => cells(row, 134 + 20 * at) + rule(72, 140 + 20 * at, 300, 140 + 20 * at)).join("") +
      shade(220, 150, 10, 0.8, 0) +
      [72, 210, 240, 300].map((x) => rule(x, 100, x, 180)).join(""),
  );
  expect(page.text.split("\n")).toEqual([
    "| Berth | Fee | Boats |",
    "| --- | --- | --- |",
    "| North quay | 1250 | 37 |",
    "| South quay | — | 48 |",
    "| Fuel berth | 3960 | 52 |",
  ]);
});

test.each([4, 90, 178, 270])("a page turned by %i degrees is straightened", async (degrees) => {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((-degrees * Math.PI) / 180).toFixed(5));
  const page = await read(
    `1 0 0 1 306 396 cm ${cos} ${sin} ${-sin} ${cos} 0 0 cm 1 0 0 1 -306 -396 cm ${lines(170, 200, SENTENCES)}`,
  );
  expect(page.text).toBe(PROSE);
  // The text stood 186 points above the middle of the page.
  const { left, top, right, bottom } = page.blocks[0].box;
  expect(Math.hypot((left + right) / 2 - 306 + 186 * sin, (top + bottom) / 2 - 396 + 186 * cos)).toBeLessThan(20);
});

const shadow = (darkest) =>
  Array.from({ length: 40 }, (_, step) => shade(190 + step, 0, 612, 792, 1 - ((1 - darkest) * (step + 1)) / 40)).join(
    "",
  );

test("print in a shadow is read, and print lost in one is announced", async () => {
  expect(await read(shadow(0.25) + lines(72, 200, SENTENCES))).toMatchObject({ text: PROSE, ocr: { unread: 0 } });
  const { ocr } = await read(shadow(0) + lines(72, 200, SENTENCES));
  expect(ocr.confidence).toBeGreaterThan(0.8);
  expect(ocr.unread).toBeGreaterThan(0.3);
});

test("the holes in blurred bold letters are not taken for light text", async () => {
  // A stroke round each letter makes them touch, and the dark band starts the search for light text.
  const page = await read(
    `${shade(72, 100, 300, 30, 0)}2 Tr 0.35 w ${lines(72, 200, SENTENCES, { font: "Bold", size: 10 })}`,
  );
  expect(page.text.replaceAll("*", "")).toBe(PROSE);
  expect(page.ocr.unread).toBe(0);
});

test("a line of print that cannot be read leaves a mark in its place", async () => {
  const mirrored = `q -1 0 0 1 260 0 cm ${text(72, 241.25, "harbour dredging budget")} Q\n`;
  const page = await read(lines(72, 200, SENTENCES) + mirrored + lines(72, 255, SENTENCES));
  expect(page.text.replace(/\s+/g, " ")).toBe(`${PROSE} [illegible] ${PROSE}`);
  expect(page.ocr.unread).toBeGreaterThan(0.04);
});

test("the cells of a tight, shaded table are not taken for light letters", async () => {
  const rows = Array.from({ length: 6 }, (_, row) => ["Harbour", "Channel", `${row + 2}.5%`, `9${row}.1%`]);
  const page = await read(
    shade(72, 100, 240, 24, 0.6) +
      rows.flatMap((row, y) => row.map((cell, x) => text(76 + 60 * x, 109 + 12 * y, cell, { size: 9 }))).join("") +
      [0, 1, 2, 3, 4, 5, 6].map((y) => shade(72, 99.5 + 12 * y, 240, 1, 0)).join("") +
      [0, 1, 2, 3, 4].map((x) => shade(71.5 + 60 * x, 100, 1, 72, 0)).join(""),
  );
  for (const row of rows) expect(page.text).toContain(`| ${row.join(" | ")} |`);
});

test("the gaps between letters on a stripe are no illegible line", async () => {
  const rows = [
    ["Dredging (piling), jetty", "$ 1,250", "(37)"],
    ["Pilots", "940", "48"],
    ["Mooring (quay)", "$ 13,960", "(152)"],
    ["Fuel", "75", "9"],
  ];
  const page = await read(
    lines(72, 110, SENTENCES) +
      [0, 1].map((y) => shade(66, 200 + 26 * y, 346, 13, 0.8)).join("") +
      rows.flatMap((row, y) => row.map((cell, x) => text([74, 260, 360][x], 210 + 13 * y, cell))).join(""),
  );
  expect(page.text).toContain("| Mooring (quay) | $13,960 | (152) |");
  expect(page.ocr.unread).toBe(0);
});

test("small print beside a large figure is read apart from it", async () => {
  const page = await read(
    text(72, 200, "13", { size: 80 }) + text(175, 200, "boats came in today") + lines(72, 300, SENTENCES),
  );
  expect(page.text).toMatch(/13.*boats came in today/s);
});

test("a photograph gives no words", async () => {
  let seed = 1;
  const next = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const blot = () => shade(150 + 250 * next(), 200 + 200 * next(), 1 + 9 * next(), 1 + 9 * next(), next().toFixed(2));
  expect((await read(Array.from({ length: 4000 }, blot).join(""))).text).toBe("");
});
