import { text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { joinTables, tableCsv, tableValues } from "../../src/index.ts";
import { readPage, readPages } from "../layout/pages.ts";
import { BOLD, grid, PORTS, rows, tablesIn } from "./tables.ts";

const XS = [72, 200, 300];
const MORE = ["West|4|120", "Isles|2|75", "Sound|8|940"];
const tablesFrom = async (contents) => Array.fromAsync(joinTables(await readPages(contents)));
const valuesFrom = async (contents) =>
  (await tablesFrom(contents)).map((table) => tableValues(table).map((row) => row.join("|")));

describe("a table that runs over pages", () => {
  test.each([
    ["with no header", rows(XS, 200, MORE)],
    ["with its header again", rows(XS, 200, [PORTS[0], ...MORE])],
    ["under a note", text(72, 160, "Traffic (continued)") + rows(XS, 200, [PORTS[0], ...MORE])],
    ["in narrower type", rows([72, 200, 300], 200, MORE, { style: { size: 6 }, pitch: 10 })],
    ["further to the right", rows([112, 240, 340], 200, MORE)],
  ])("is one table when it goes on %s", async (_, second) => {
    const contents = [rows(XS, 500, PORTS), second];
    const pages = await readPages(contents);
    expect(pages.map(({ blocks }) => blocks.at(-1).continued)).toEqual([undefined, true]);
    expect(tablesIn(pages[1])).toEqual([[`#${PORTS[0]}`, ...MORE]]);
    expect(await valuesFrom(contents)).toEqual([[...PORTS, ...MORE]]);
  });

  test("says on which page each row is, and gives a copied header no boxes", async () => {
    const contents = [text(72, 480, "Table 1: Traffic") + rows(XS, 500, PORTS), rows(XS, 200, MORE)];
    const [table] = await tablesFrom(contents);
    expect(table).toMatchObject({ pages: [1, 2], headerRows: 1, caption: "Table 1: Traffic" });
    expect(table.rows.map(({ page }) => page)).toEqual([1, 1, 1, 1, 2, 2, 2]);
    const [, { blocks }] = await readPages(contents);
    expect(blocks[0].rows.map(([cell]) => "box" in cell)).toEqual([false, true, true, true]);
  });

  test("keeps a first row of words as data, unless it is bold", async () => {
    const crew = ["Name|Post|Port", "Ada|Master|North", "Ben|Mate|South", "Cy|Cook|East"];
    const more = ["Di|Pilot|West", "Ed|Bosun|Isles", "Flo|Purser|Sound"];
    expect(await valuesFrom([rows(XS, 500, crew), rows(XS, 200, more)])).toEqual([[...crew, ...more]]);
    const headed = rows(XS, 184, ["Guest|Trade|Home"], { style: BOLD }) + rows(XS, 200, more);
    expect(await valuesFrom([rows(XS, 500, crew), headed])).toEqual([crew, ["Guest|Trade|Home", ...more]]);
  });

  test("gets back a column that is empty on the later page", async () => {
    const xs = [72, 200, 300, 400];
    const first = ["Item|Paid in|Paid out|Balance", "Fares|90.00||90.00", "Fuel||20.00|70.00", "Tar||5.00|65.00"];
    const more = ["Rope||15.00|50.00", "Nets||12.00|38.00", "Oil||11.00|27.00"];
    expect(await valuesFrom([rows(xs, 500, first), rows(xs, 200, more)])).toEqual([[...first, ...more]]);
  });

  test("gets no header if it began with none", async () => {
    const firms = ["Petrel Lines|Panama", "Tern Freight|Delaware", "Gull Towing|Malta"];
    const more = ["Skua Marine|Cyprus", "Auk Salvage|Norway", "Shag Ferries|Chile"];
    const pages = await readPages([rows([72, 300], 500, firms), rows([72, 300], 200, more)]);
    expect(pages[1].blocks[0]).toMatchObject({ continued: true, headerRows: 0 });
    expect(pages[1].text).toMatch(/^\| {2}\| {2}\|\n\| --- \| --- \|\n\| Skua Marine \| Cyprus \|/);
  });

  test.each([
    ["other headings", rows(XS, 200, ["Yard|Slips|Hulls", ...MORE])],
    ["years for headings", rows(XS, 200, ["Yard|2030|2031", ...MORE])],
    ["words where the numbers were", rows(XS, 200, ["West|Open|Deep", "Isles|Shut|Shoal", "Sound|Open|Deep"])],
    ["other columns", rows([72, 130, 480], 200, MORE)],
    ["text before it", text(72, 160, "The yards were quiet.") + rows(XS, 200, MORE)],
  ])("does not go on into a table with %s", async (_, second) => {
    expect((await tablesFrom([rows(XS, 500, PORTS), second])).map(({ pages }) => pages)).toEqual([[1], [2]]);
  });
});

test("a caption between two tables goes to the nearer", async () => {
  const page = rows(XS, 200, PORTS) + text(72, 330, "Table 2: Yards") + rows(XS, 350, ["Yard|Slips|Hulls", ...MORE]);
  expect((await tablesFrom([page])).map(({ caption }) => caption)).toEqual([undefined, "Table 2: Yards"]);
});

describe("a cell's box", () => {
  const content = grid([70, 190, 290, 390], [188, 204, 220, 236, 252]) + rows(XS, 200, PORTS.with(2, "South||2,750"));

  test("is the space between its rules, with text or without", async () => {
    const [table] = (await readPage(content)).blocks;
    expect(table.rows[1][2].box).toEqual({ left: 290, top: 204, right: 390, bottom: 220 });
    expect(table.rows[2][1].box).toEqual({ left: 190, top: 220, right: 290, bottom: 236 });
  });

  test("is on the page as it is shown", async () => {
    const [table] = (await readPage({ content, entries: "/Rotate 90" })).blocks;
    const edges = Object.entries(table.rows[1][2].box).map(([edge, value]) => [edge, Math.round(value)]);
    expect(Object.fromEntries(edges)).toEqual({ left: 572, top: 290, right: 588, bottom: 390 });
  });

  test("holds its text and no other row's where there are no rules", async () => {
    const { box } = (await readPage(rows(XS, 200, PORTS))).blocks[0].rows[2][1];
    expect([box.left, Math.round(box.top), Math.round(box.bottom)]).toEqual([200, 221, 237]);
  });
});

describe("CSV", () => {
  const cell = (value, spans = {}) => ({ spans: [value].flat(), rowSpan: 1, columnSpan: 1, ...spans });
  const tableOf = (cells, headerRows = 0) => ({ headerRows, rows: cells.map((row) => ({ cells: row })) });

  test.each([
    ["=SUM(A1:A9)", "'=SUM(A1:A9)"],
    ["+44 20 7946 x2", "'+44 20 7946 x2"],
    ["-2+3", "'-2+3"],
    ["@quay", "'@quay"],
    ["- of which fuel", "'- of which fuel"],
    ["-12.5", "-12.5"],
    ["−1,200", '"-1,200"'],
    ["–3%", "-3%"],
    ["-$40", "-$40"],
    ["(75)", "(75)"],
    ["-", "-"],
    ['a 6" rope; tarred', '"a 6"" rope; tarred"'],
    ["x;=1+1", '"x;=1+1"'],
    ["Fuel ...", "Fuel"],
  ])("writes %s as %s", (value, field) => {
    expect(tableCsv(tableOf([[cell({ text: value }), cell([])]]))).toBe(`${field},\r\n`);
  });

  test("keeps a raised digit apart from its number", () => {
    expect(tableValues(tableOf([[cell([{ text: "12" }, { text: "3", script: "super" }])]]))).toEqual([["12^3"]]);
  });

  test("repeats a spanning label or heading, but not a number", () => {
    const at = (value, spans) => cell({ text: value }, spans);
    const cells = [
      [at("Port", { rowSpan: 2 }), at("2031", { columnSpan: 2 })],
      [at("In"), at("Out")],
      [at("North", { rowSpan: 2 }), at("5", { rowSpan: 2 }), at("1")],
      [at("2")],
    ];
    expect(tableCsv(tableOf(cells, 2))).toBe("Port,2031,2031\r\n,In,Out\r\nNorth,5,1\r\nNorth,,2\r\n");
  });
});
