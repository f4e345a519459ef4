import { lines, shade, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { lacksText } from "../../src/index.ts";
import { paragraph, prose, readPage, whole } from "../layout/pages.ts";
import { across, BOLD, columnsDown, down, grid, headed, PORTS, rows, tablesIn, tablesOf } from "./tables.ts";

const XS = [72, 200, 300];
const YARDS = ["Yard|Slips|Hulls", "Old|1|22", "New|3|41"];
const withBoldHeader = (xs, top, [header, ...body]) =>
  rows(xs, top, [header], { style: BOLD }) + rows(xs, top + 16, body);
const steps = (from, count, step = 16) => Array.from({ length: count }, (_, index) => from + step * index);

describe("beside other text", () => {
  test("a statement that is drawn column by column keeps each payee with its date and amount", async () => {
    const values = [
      "Date|Payee|Amount",
      "02/05|BAKERY ON THE QUAY|3.21",
      "03/05|CHANDLER STORES LTD|40.38",
      "04/05|NORTH MARKET HALL|77.55",
      "05/05|CORNER LAUNDRY LTD|24.72",
    ];
    expect(await tablesOf(columnsDown([72, 160, 400], 100, values))).toEqual([headed(values)]);
  });

  test("two columns of long names are not the columns of a page", async () => {
    const values = [
      "Firm|Form|Seat",
      "Petrel Water Works Company|Limited Liability Company|Ohio",
      "Tern Harbour Services Group|Limited Liability Company|Texas",
      "Gull Towing and Salvage Inc.|General Partnership in Law|Maine",
      "Skua Marine Holdings Limited|Limited Liability Company|Iowa",
    ];
    expect(await tablesOf(rows([72, 260, 440], 100, values))).toEqual([headed(values)]);
  });

  test("tables in two page columns stay apart when their lines are out of step", async () => {
    const fields = ["Case|Count", "River|12", "Bank|1556", "Quay|40"];
    const right = rows([330, 430], 108, fields) + across(330, 520, [96, 112, 162]);
    const page = rows([72, 140, 200], 100, PORTS) + right + paragraph(72, 400, "alpha");
    expect((await tablesOf(page)).map((table) => table[1])).toEqual([PORTS[1], fields[1]]);
  });

  test("a table takes nothing from prose beside it that is drawn line by line with prose below", async () => {
    const page =
      rows(
        [72, 320],
        200,
        prose("alpha").map((line) => `${line}|${line}`),
      ) + rows(XS, 100, PORTS);
    expect(await tablesOf(page)).toEqual([headed(PORTS)]);
  });

  test("a tall cell of prose is no page column", async () => {
    const cell = prose("alpha").join("/n");
    const page = rows([72, 200], 100, ["Term|Meaning", `Log|${cell}`, "Quay|A wall", "Berth|A place", "Tar|Pitch"]);
    expect(await tablesOf(page)).toEqual([
      ["Term|Meaning", `Log|${whole("alpha")}`, "Quay|A wall", "Berth|A place", "Tar|Pitch"],
    ]);
  });
});

describe("one table under another", () => {
  const ruling = (top, count) => grid([70, 190, 290, 390], steps(top - 12, count + 1));
  test.each([
    ["a bold header", withBoldHeader(XS, 100, PORTS) + withBoldHeader(XS, 164, YARDS)],
    ["half a line of space", rows(XS, 100, PORTS) + rows(XS, 172, YARDS)],
    ["a bold header, in one grid", withBoldHeader(XS, 100, PORTS) + withBoldHeader(XS, 164, YARDS) + ruling(100, 7)],
    [
      "a sentence that announces it",
      rows(XS, 100, PORTS) + text(72, 164, "Yards were as follows:") + rows(XS, 180, YARDS),
    ],
    ["a numbered question", rows(XS, 100, PORTS) + text(72, 164, "8. Which yards?") + rows(XS, 180, YARDS)],
    ["a caption", rows(XS, 100, PORTS) + text(72, 164, "Table 2. Yards") + rows(XS, 180, YARDS)],
    [
      "a sentence across both",
      rows(XS, 100, PORTS) +
        text(72, 164, "The yards had a quiet year and took on no new hands.") +
        rows(XS, 180, YARDS),
    ],
    ["a heading", rows(XS, 100, PORTS) + text(72, 168, "Yards", { size: 16 }) + rows(XS, 186, YARDS)],
    ["a wide gap", rows(XS, 100, PORTS) + rows(XS, 200, YARDS)],
  ])("starts at %s", async (_, page) => {
    expect(await tablesOf(page)).toEqual([headed(PORTS), headed(YARDS)]);
  });

  test("has columns of its own", async () => {
    const years = ["Yard|2030|2031|2032", "Old|1|22|4", "New|3|41|5"];
    const page = rows(XS, 100, PORTS) + text(72, 163, "Yards") + rows([72, 170, 235, 300], 177, years);
    expect(await tablesOf(page)).toEqual([headed(PORTS), headed(years)]);
  });

  test("starts at a bold header among rows of words", async () => {
    const crew = ["Name|Post|Port", "Ada|Master|North", "Ben|Mate|South", "Cy|Cook|East"];
    const guests = ["Guest|Trade|Home", "Di|Pilot|West", "Ed|Smith|Isles"];
    const page = withBoldHeader(XS, 100, crew) + withBoldHeader(XS, 174, guests);
    expect(await tablesOf(page)).toEqual([headed(crew), headed(guests)]);
  });

  test.each([
    ["a row of words", rows(XS, 164, ["West|Shut|Shut down", "Isles|2|75"])],
    ["a bold total", rows(XS, 170, ["Total|28|6,760"], { style: BOLD }) + rows(XS, 186, ["Isles|2|75"])],
    ["a unit over every column", rows(XS, 174, ["Share|Percent|Percent", "Isles|2|75"])],
  ])("does not start at %s", async (_, below) => {
    expect((await tablesOf(rows(XS, 100, PORTS) + below)).map((table) => table.length)).toEqual([6]);
  });

  test("does not start where a grid repeats its header", async () => {
    const page = withBoldHeader(XS, 100, PORTS) + withBoldHeader(XS, 164, PORTS) + ruling(100, 8);
    expect((await tablesOf(page)).map((table) => table.length)).toEqual([8]);
  });
});

describe("a header", () => {
  const body = rows(XS, 150, PORTS.slice(1)) + grid([70, 190, 290, 390], steps(138, 4));

  test.each([
    ["a box", grid([70, 390], [96, 126])],
    ["a shaded band", shade(70, 96, 320, 30, 0.8)],
  ])("in %s above the rules belongs to the table, with all its lines", async (_, band) => {
    const header =
      text(72, 115, "Port") +
      lines(200, 109, ["Ships", "in"], { size: 10 }) +
      lines(300, 109, ["Net", "tonnes"], { size: 10 });
    expect(await tablesOf(band + header + body)).toEqual([headed(["Port|Ships in|Net tonnes", ...PORTS.slice(1)])]);
  });

  test("is not made of a line that crosses the walls, or of one that is far off", async () => {
    expect(await tablesOf(rows([72, 180], 130, ["Traffic|In the last year"]) + body)).toEqual([PORTS.slice(1)]);
    expect(await tablesOf(rows(XS, 80, [PORTS[0]]) + body)).toEqual([PORTS.slice(1)]);
  });

  test("reaches up to the top rule, however its lines are spaced", async () => {
    const header = text(225, 80, "Traffic") + text(72, 97, "Port") + rows(XS, 114, ["|Ships|Tonnes"]);
    const rules = across(70, 350, [66, 122, 176]) + across(195, 345, [88]);
    expect(await tablesOf(header + rules + rows(XS, 138, PORTS.slice(1)))).toEqual([
      ["#Port^2|Traffic>2", "#Ships|Tonnes", ...PORTS.slice(1)],
    ]);
  });

  test.each([
    ["a numbered heading", rows([72, 125], 80, ["Item 6.|Traffic"])],
    ["a title in large type", rows([72, 210], 80, ["Traffic|Ports"], { style: { size: 17 } })],
    ["a centred title that is underlined", text(191, 86, "Tides") + across(191, 218, [88])],
  ])("does not take in %s", async (_, line) => {
    expect(await tablesOf(line + rows(XS, 100, PORTS))).toEqual([headed(PORTS)]);
  });

  test.each([
    ["a caption", text(170, 84, "Table 1. Traffic")],
    ["a title over the labels", text(72, 80, "Traffic")],
  ])("does not take in %s under an earlier rule", async (_, line) => {
    const page = across(70, 350, [68, 104, 154]) + line + rows(XS, 100, PORTS);
    expect(await tablesOf(page)).toEqual([headed(PORTS)]);
  });
});

describe("a watermark", () => {
  const table = rows(XS, 200, PORTS) + grid([70, 190, 290, 390], steps(188, 5));
  const slanted = (size) => `q 0.8 g 0.82 0.57 -0.57 0.82 200 545 cm BT /Regular ${size} Tf (COPY) Tj ET Q\n`;
  test.each([
    ["slanted", slanted(40)],
    ["slanted and small", slanted(11)],
    ["upright", `q 0.8 g ${text(150, 240, "COPY", { size: 48 })} Q\n`],
    ["turned", "q 0.8 g 0 1 -1 0 260 525 cm BT /Regular 36 Tf (COPY) Tj ET Q\n"],
  ])("that is %s is in no cell", async (_, mark) => {
    const page = await readPage(mark + table);
    expect(tablesIn(page)).toEqual([headed(PORTS)]);
    expect(page.text).toContain("COPY");
  });
});

test("a page that holds only a small table has been read", async () => {
  const cells = steps(188, 4).flatMap((y) =>
    [70, 190, 290].map((x, at) => grid([x, [190, 290, 390][at]], [y, y + 16])),
  );
  const page = await readPage(rows(XS, 200, PORTS) + cells.join(""));
  expect(tablesIn(page)).toEqual([headed(PORTS)]);
  expect(lacksText(page)).toBe(false);
  expect(lacksText(await readPage(rows(XS, 200, PORTS) + down(400, 500, steps(72, 30))))).toBe(true);
});

test("the lines that finish the last row belong to the table, and the next sentence does not", async () => {
  const table = ["Port|Ships|Note", "North|12|Open", "South|9|Open", "East|7|Shut for/nthe winter"];
  const page = rows(XS, 100, table, { pitch: 14 }) + text(72, 170, "All dues were paid.");
  expect(await tablesOf(page)).toEqual([headed(table.with(3, "East|7|Shut for the winter"))]);
});
