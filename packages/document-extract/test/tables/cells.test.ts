import { lines, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { across, amount, BOLD, grid, headed, PORTS, rows, tablesOf } from "./tables.ts";

const XS = [72, 200, 300];
const MONO = { font: "Mono", size: 10 };

describe("a number that stands a space from a text", () => {
  test("has its own column under a heading that starts where the texts do", async () => {
    const body = ["2041 Rope|12 mm", "2057 Shackle|30 mm", "2113 Fender|50 cm"];
    const page = rows([72, 137.5, 220], 100, ["Code|Article|Size"]) + rows([110, 220], 116, body);
    expect(await tablesOf(page + across(70, 270, [88, 104, 154]))).toEqual([
      headed(["Code|Article|Size", "2041|Rope|12 mm", "2057|Shackle|30 mm", "2113|Fender|50 cm"]),
    ]);
  });

  test("has its own column if the numbers are set to the right", async () => {
    const items = [
      ["12.00", "Rope"],
      ["1,204.50", "Harbour dues"],
      ["7.25", "Tar and oil"],
      ["310.00", "Net"],
    ];
    const page = items.map(
      ([sum, name], at) =>
        text(72, 100 + 16 * at, `0${at + 1}/03`) + amount(200, 100 + 16 * at, sum) + text(202.5, 100 + 16 * at, name),
    );
    expect(await tablesOf(page.join(""))).toEqual([items.map((item, at) => `0${at + 1}/03|${item.join("|")}`)]);
  });

  const LEDGER = [
    "Date    Description         Amount",
    "01/03   Rope                 12.00",
    "02/03   Tar                   7.25",
    "03/03   Dues for berth 4  1,204.50",
    "04/03   Payment to Tern Ltd 310.00",
    "05/03   Transfer to the store 9.99",
  ];

  test("leaves a long description for the column of amounts", async () => {
    const [table] = await tablesOf(lines(72, 100, LEDGER, MONO));
    expect(table.map((row) => row.split("|")[2])).toEqual(["Amount", "12.00", "7.25", "1,204.50", "310.00", "9.99"]);
  });

  test("stays with its unit, and in a heading", async () => {
    const body = [
      ["North", "5", "34"],
      ["South", "10", "27"],
      ["East", "120", "61"],
    ];
    const page = body.map(([port, years, count], at) => {
      const y = 116 + 16 * at;
      return text(72, y, port) + amount(220, y, years) + text(223, y, "years") + amount(340, y, count);
    });
    expect(await tablesOf(rows([72, 205, 304], 100, ["Port|Lease|Level 3"]) + page.join(""))).toEqual([
      headed(["Port|Lease|Level 3", "North|5 years|34", "South|10 years|27", "East|120 years|61"]),
    ]);
  });
});

describe("rows that share a ruled band", () => {
  const banded = (body, ys) => rows(XS, 100, ["Port|Ships|Tonnes", ...body]) + across(70, 380, [88, 104, ...ys]);

  test("stay apart if two columns have a number over a number", async () => {
    const body = ["North|12|340", "|14|360", "South|9|275", "|8|270", "East|7|61", "West|3|20"];
    expect(await tablesOf(banded(body, [136, 168, 184, 200]))).toEqual([headed([PORTS[0], ...body])]);
  });

  test("are one if the lower numbers are in brackets", async () => {
    const body = ["North|12|340", "|(2)|(36)", "South|9|275", "|(1)|(27)", "East|7|61", "West|3|20"];
    expect((await tablesOf(banded(body, [136, 168, 184, 200])))[0][1]).toBe("North|12 (2)|340 (36)");
  });

  test("stay apart under one label if they are widely spaced", async () => {
    const group = text(72, 142, "Hull") + rows(XS, 120, ["|K|Keel length", "|B|Beam", "|D|Draught"], { pitch: 22 });
    const page =
      rows(XS, 100, ["Part|Sign|Meaning"]) + group + rows(XS, 186, ["Rig|M|Mast", "Crew|N|Hands"], { pitch: 22 });
    expect(await tablesOf(page + across(70, 380, [88, 105, 172, 194, 216]))).toEqual([
      ["#Part|Sign|Meaning", "Hull^3|K|Keel length", "B|Beam", "D|Draught", "Rig|M|Mast", "Crew|N|Hands"],
    ]);
  });
});

test("a label of two lines, and one in the second column, span the rows on which they are centred", async () => {
  const xs = [72, 150, 220, 300];
  const group = (top, name) =>
    text(72, top + 16, name) +
    text(72, top + 32, "quay") +
    text(150, top + 24, "32") +
    rows(xs, top, ["||Coal|1.5", "||Salt|2.5", "||Tar|3.5", "||Oil|4.5"]);
  const page = rows(xs, 100, ["Port|Depth|Cargo|Rate"]) + group(116, "North") + group(180, "South");
  const [table] = await tablesOf(page + across(70, 340, [88, 104, 168, 232]));
  expect(table.slice(1, 3)).toEqual(["North quay^4|32^4|Coal|1.5", "Salt|2.5"]);
});

test("a grid whose cells mostly span its rows is a table", async () => {
  const group = (top, name) =>
    rows(XS, top, [`|High`, `${name}|Mean|0.14`, "|Low"]) + across(190, 290, [top + 4, top + 20]);
  const page = rows(XS, 100, ["Port|Tide|Share"]) + group(116, "North") + group(164, "South");
  const [table] = await tablesOf(page + grid([70, 190, 290, 390], [88, 104, 152, 200]));
  expect(table.slice(1, 4)).toEqual(["North^3|High|0.14^3", "Mean", "Low"]);
});

describe("the title of a section", () => {
  const sectioned = async (title, rules = []) => {
    const page =
      rows(XS, 100, PORTS) + title + rows(XS, 180, PORTS.slice(1)) + across(70, 340, [88, 104, 216, ...rules]);
    return (await tablesOf(page))[0][4];
  };

  test("spans the table if it is centred and stands out, or is ruled off", async () => {
    expect(await sectioned(text(185, 164, "Winter", BOLD))).toBe("Winter>3");
    expect(await sectioned(text(72, 164, "Winter"), [152, 168])).toBe("Winter>3");
  });

  test("is otherwise a cell like any other", async () => {
    expect(await sectioned(text(72, 164, "Winter", BOLD))).toBe("Winter||");
    expect(await sectioned(text(200, 164, "75", BOLD))).toBe("|75|");
  });
});

describe("a first row", () => {
  const FIRMS = ["Tern Freight|Delaware", "Gull Towing|Malta", "Skua Marine|Cyprus"];
  const firstRow = async (page) => (await tablesOf(page))[0][0];

  test("of two words is a header only if something sets it apart", async () => {
    const body = rows([72, 300], 116, FIRMS);
    expect(await firstRow(rows([72, 300], 100, ["Firm|Seat"]) + body)).toBe("Firm|Seat");
    expect(await firstRow(rows([72, 300], 100, ["FIRM|SEAT"]) + body)).toBe("#FIRM|SEAT");
    expect(await firstRow(rows([72, 300], 100, ["Firm|Seat"], { style: BOLD }) + body)).toBe("#Firm|Seat");
    const longer = body + rows([72, 300], 164, FIRMS) + across(70, 380, [104]);
    expect(await firstRow(rows([72, 300], 100, ["Firm|Seat"]) + longer)).toBe("#Firm|Seat");
  });

  test("of numbers over a rule is a header if they rise", async () => {
    const under = (first) =>
      rows([72, 150, 220, 290], 100, [first, "Load|29|31|30", "Wear|4|2|7"]) + across(70, 330, [88, 104, 138]);
    expect(await firstRow(under("Size|2|5|10"))).toBe("#Size|2|5|10");
    expect(await firstRow(under("Base|35|85|14"))).toBe("Base|35|85|14");
  });
});

test("a cell that is centred beside two close lines belongs to their row", async () => {
  const row = (top, port) => lines(72, top, [port, "quay"], { size: 10 }) + rows(XS, top + 6, ["|12|340"]);
  const page = rows(XS, 100, [PORTS[0]]) + row(122, "North") + row(156, "South") + row(190, "East");
  expect(await tablesOf(page)).toEqual([
    headed([PORTS[0], ...["North", "South", "East"].map((port) => `${port} quay|12|340`)]),
  ]);
});

test("rows that are set solid stay apart", async () => {
  expect(await tablesOf(rows(XS, 100, PORTS, { pitch: 9 }))).toEqual([headed(PORTS)]);
});
