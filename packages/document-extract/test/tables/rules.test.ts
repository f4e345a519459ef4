import { lines, rule, shade, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { paragraph, prose } from "../layout/pages.ts";
import { across, amount, BOLD, down, grid, headed, PORTS, rows, tablesOf } from "./tables.ts";

const XS = [72, 200, 300];
const WALLS = [70, 190, 290, 390];
const YS = [88, 104, 120, 136, 152];
const table = rows(XS, 100, PORTS);

describe("what stands apart in a cell stays in it", () => {
  const withCell = async (cell) => (await tablesOf(rows(XS, 100, PORTS.with(2, "||2,750")) + cell))[0][2];
  const [label, ships] = [text(72, 132, "South"), text(200, 132, "9")];
  test.each([
    ["a raised mark", label + text(112, 128, "(a)", { size: 7 }) + ships, "South (a)|9"],
    ["a bullet", text(60, 132, "•") + text(78, 132, "South") + ships, "• South|9"],
    ["a dash", text(60, 132, "-") + text(78, 132, "South") + ships, "- South|9"],
    ["a few dots", label + text(112, 132, "..") + ships, "South ..|9"],
    ["a unit", label + ships + text(222, 132, "pts"), "South|9 pts"],
    ["a word after a wide space", text(72, 132, "South ") + text(114, 132, "quay") + ships, "South quay|9"],
  ])("%s", async (_, cell, expected) => {
    expect(await withCell(cell)).toBe(`${expected}|2,750`);
  });
});

test("a dash in a column of numbers is a cell of its own", async () => {
  const values = ["Port|In|Out", "North|12|34", "South|-|27", "East|-|-"];
  expect(await tablesOf(rows([72, 200, 224], 100, values))).toEqual([headed(values)]);
});

test("numbers that stand close are still two cells", async () => {
  const values = ["Port|In|Ex", "North|12|34", "South|19|27", "East|17|61"];
  expect((await tablesOf(rows([72, 200, 218], 100, values)))[0].slice(1)).toEqual(values.slice(1));
});

test("numbers in one string are parted by the columns of the other rows", async () => {
  const page =
    rows([72, 200, 218], 100, ["North|11|34", "South|19|27"]) +
    rows([72, 200], 132, ["East|17 61"]) +
    rows([72, 200, 218], 148, ["West|14|12"]);
  expect((await tablesOf(page))[0][2]).toBe("East|17|61");
});

test("a cell that starts with the word Table is no caption", async () => {
  const values = ["Port|Ships|Note", "North|12|See the log and/nTable 4 of the report", "South|9|None", "East|7|None"];
  expect((await tablesOf(rows(XS, 100, values)))[0]).toHaveLength(4);
});

describe("rules", () => {
  const wrapped = ["Port|Cargo|Note", "North|Coal|Open/nAll Year", "South|Salt|Shut", "East|Tar|Open"];
  const expected = [headed(wrapped.with(1, "North|Coal|Open All Year"))];
  const ys = [88, 104, 136, 152, 168];

  test("may be dashed", async () => {
    const dashes = ys.flatMap((y) => Array.from({ length: 54 }, (_, at) => rule(70 + 6 * at, y, 73 + 6 * at, y)));
    expect(await tablesOf(rows(XS, 100, wrapped) + dashes.join("") + down(88, 168, WALLS))).toEqual(expected);
  });

  test("may be double", async () => {
    expect(await tablesOf(rows(XS, 100, wrapped) + grid([70, 188, 190, 288, 290, 390], ys))).toEqual(expected);
  });

  test("are not made by shading that is laid line by line", async () => {
    const stripes = [104, 120, 152].map((y) => shade(70, y, 320, 16, 0.9)).join("");
    const short = ["Port|Cargo|Note", "North|Coal/nSalt|Open/nAll Year", "South|Salt|Shut", "East|Tar|Open"];
    expect((await tablesOf(stripes + rows(XS, 100, short)))[0][1]).toBe("North|Coal Salt|Open All Year");
  });

  test("that leave a column empty make no column", async () => {
    expect(await tablesOf(table + grid([70, 150, 190, 290, 390], YS))).toEqual([headed(PORTS)]);
  });

  test("of two grids that differ stay apart, however close", async () => {
    const second = ["Yard|Slips", "Old|1", "New|3"];
    const open = (walls, at) => across(70, 390, at) + down(at[0], at.at(-1), walls);
    const page = table + open([190, 290], YS) + rows([72, 250], 176, second) + open([240], [164, 180, 196, 212]);
    expect(await tablesOf(page)).toEqual([headed(PORTS), headed(second)]);
  });

  test("around the numbers alone leave the labels in the table", async () => {
    expect(await tablesOf(table + grid([190, 290, 390], YS))).toEqual([headed(PORTS)]);
  });

  test("around the header alone leave the rows in the table", async () => {
    expect(await tablesOf(table + grid(WALLS, [88, 104]))).toEqual([headed(PORTS)]);
  });

  test("that stop before the last row leave it in the table", async () => {
    expect(await tablesOf(table + grid(WALLS, YS.slice(0, -1)))).toEqual([headed(PORTS)]);
  });
});

describe("a drawing", () => {
  const curve = (left, top, width, height) => `${left} ${792 - top} m ${left + width} ${792 - top - height} l S\n`;
  test.each([
    ["that parts the corner cell", curve(70, 88, 120, 17)],
    ["as small as an icon", curve(250, 108, 10, 10)],
    ["beside the table", curve(420, 90, 100, 60)],
  ])("%s leaves it a table", async (_, drawing) => {
    expect(await tablesOf(table + grid(WALLS, YS) + drawing)).toEqual([headed(PORTS)]);
  });
});

test("a column that counts down beside real numbers is no axis", async () => {
  const values = ["Depth|Ships|Tonnes", "40|12|340", "30|9|275", "20|17|61", "10|4|98"];
  expect(await tablesOf(rows(XS, 100, values))).toEqual([headed(values)]);
});

test("tables side by side that are drawn in turns are parted by their rules", async () => {
  const page = rows(
    [72, 140, 200, 320, 390, 450],
    100,
    PORTS.map((row) => `${row}|${row}`),
  );
  const rules = across(70, 250, [88, 104, 152]) + across(318, 500, [88, 104, 152]);
  expect(await tablesOf(page + rules)).toEqual([headed(PORTS), headed(PORTS)]);
  expect(await tablesOf(page + across(70, 500, [88, 104, 152]))).toHaveLength(1);
});

test("a second table starts at a header that is ruled off from its numbers", async () => {
  const second = rows(XS, 182, ["Yard||Hulls"]) + across(70, 340, [186]) + rows(XS, 198, ["Old|1|22", "New|3|41"]);
  expect(await tablesOf(table + text(72, 166, "Yards") + second)).toHaveLength(2);
});

test("a turned heading is in its cell", async () => {
  const turned = (x, value) => `BT /Regular 11 Tf 0 1 -1 0 ${x} 692 Tm (${value}) Tj ET\n`;
  const page = rows(XS, 100, PORTS.with(0, "Port")) + turned(220, "Ships") + turned(320, "Tonnes");
  expect(await tablesOf(page + grid(WALLS, YS.with(0, 60)))).toEqual([headed(PORTS)]);
});

test("large numbers that cover no text are cells, not a watermark", async () => {
  const big = [
    ["North", "12"],
    ["South", "19"],
    ["East", "17"],
  ];
  const page = big.map(
    ([port, ships], at) => text(72, 120 + 32 * at, port) + text(200, 120 + 32 * at, ships, { size: 24 }),
  );
  expect(
    await tablesOf(page.join("") + grid([70, 190, 290], [96, 128, 160, 192]) + paragraph(72, 300, "alpha")),
  ).toEqual([big.map((row) => row.join("|"))]);
});

test("a heading that is set to one side spans the columns that repeat under it", async () => {
  const xs = [72, 200, 260, 340, 400];
  const body = ["North|12|34|11|33", "South|29|27|28|27"];
  const page = rows(xs, 100, ["||Ships||Crew", "Port|2031|2030|2031|2030", ...body]) + across(70, 430, [120]);
  expect(await tablesOf(page)).toEqual([["#Port^2|Ships>2|Crew>2", "#2031|2030|2031|2030", ...body]]);
});

test("a long line of a description does not take in the amount above it", async () => {
  const entry = (y, date, name, sum) => text(72, y, date) + text(140, y, name) + amount(330, y, sum);
  const page =
    entry(100, "01/03", "Fares", "90.00") +
    entry(116, "02/03", "Travel", "20.50") +
    text(140, 127, "from the north quay to the outer isles and back") +
    entry(143, "03/03", "Fuel", "5.00") +
    entry(159, "04/03", "Rope", "12.00");
  expect((await tablesOf(page))[0].map((row) => row.split("|")[2])).toEqual(["90.00", "20.50", "5.00", "12.00"]);
});

test("a sentence across the table ends it, though rows of the same kind follow", async () => {
  const page =
    table + text(72, 164, "The yards had a quiet year and took on no new hands.") + rows(XS, 180, PORTS.slice(1));
  expect(await tablesOf(page)).toEqual([headed(PORTS), PORTS.slice(1)]);
});

test("four lines across the columns end a table", async () => {
  const remark = (count) => lines(85, 163, Array(count).fill("A Remark On The Past Year"));
  const page = (count) => table + remark(count) + rows(XS, 165 + 14 * count, PORTS.slice(1));
  expect(await tablesOf(page(2))).toHaveLength(1);
  expect(await tablesOf(page(4))).toHaveLength(2);
});

test.each([
  ["a comma", "Rope,/nTar", "Rope, Tar"],
  ["an open bracket", "Rope (Hemp/nOnly)", "Rope (Hemp Only)"],
  ["a remark in brackets", "Rope/n(Hemp)", "Rope (Hemp)"],
])("a label goes on in the next line after %s", async (_, written, label) => {
  const [first, second] = written.split("/n");
  const page = rows(XS, 100, [PORTS[0], PORTS[1], first, `${second}|9|275`, PORTS[3]]);
  expect((await tablesOf(page))[0][2]).toBe(`${label}|9|275`);
});

test("a section's title of two lines ends where the labels start further left", async () => {
  const title = text(72, 128, "Ships that called at") + text(84, 140, "the outer quay in May");
  const page =
    rows(XS, 100, PORTS.slice(0, 2), { pitch: 14 }) + title + rows([78, 200, 300], 152, PORTS.slice(2), { pitch: 12 });
  expect((await tablesOf(page))[0].slice(2, 4)).toEqual(["Ships that called at the outer quay in May||", PORTS[2]]);
});

test("a label that ends in a colon heads the rows under it", async () => {
  const values = [PORTS[0], PORTS[1], "Of which:||", "coal|9|275", "(a) Salt|3|61"];
  expect(await tablesOf(rows(XS, 100, values))).toEqual([headed(values)]);
});

test("two lists of contents side by side are not one table", async () => {
  const list = (x, titles) =>
    rows(
      [x, x + 150],
      100,
      titles.map((title, at) => `${title}|${at + 2}`),
    );
  const titles = ["A Note to You", "Safety at Sea First", "Parts and Features"];
  const page =
    list(72, titles) +
    text(330, 100, "Care of Ropes") +
    text(480, 100, "9") +
    rows([330, 480], 116, ["Tar and Oil|12", "Index|14"]);
  expect((await tablesOf(page)).map((each) => each[0].split("|").length)).not.toContain(4);
});

test("headings with equal gaps between them are no justified line", async () => {
  const values = ["port|ships|dues", "12|9|34", "11|8|27", "14|7|61"];
  expect((await tablesOf(rows([72, 106.1, 147.6], 100, values)))[0][0]).toBe("#port|ships|dues");
});

const tall = (x) => lines(x, 130, Array.from({ length: 6 }, () => prose("alpha")).flat());
const LOOK_ALIKES = {
  "numbers that are scattered":
    [0, 14, 28, 42, 56, 70]
      .map(
        (shift, at) =>
          rows([72 + shift, 200 + shift], 100 + 16 * at, ["Soundings taken|a depth of some fathoms"]) +
          text(420 + shift / 2, 100 + 16 * at, "at 12 sites"),
      )
      .join("") + across(70, 560, [88, 104, 186]),
  "lines with a stray number here and there": rows([72, 200, 260, 320, 380], 100, [
    "North|12|4",
    "South|9||6",
    "East|7|||8",
    "West|3",
  ]),
  "a page that is laid out in a frame, with a head and a foot":
    rows([72, 320], 100, ["News|May"]) +
    tall(72) +
    tall(320) +
    rows([72, 320], 575, ["Price|Free"]) +
    grid([60, 305, 550], [85, 110, 560, 585]),
  "fields, with another beside the first": rows([72, 180, 350, 450], 100, [
    "Invoice|5001|Customer|6120",
    "Order|4471",
    "Pages|2",
  ]),
  "paragraphs with a hanging word": rows([72, 108], 100, ["Note|Moor here.", "Note|Pay dues.", "Hint|Go slow."]),
  "two lines that happen to part": rows([72, 300], 100, ["Harbour Office|Page 3", "Porthaven|12"]),
  "a ruled list":
    rows([72, 110], 100, ["1.|Moor the ship.", "2.|Pay the dues.", "3.|Unload."]) + across(70, 300, YS.slice(0, 4)),
  "captions side by side": rows([72, 300], 100, [
    "Figure 1. Tides|Figure 2. Ropes",
    "North quay|South quay",
    "In March|In May",
  ]),
  "a title in a box over a boxed note":
    grid([70, 190, 390], [88, 104]) +
    grid([70, 390], [104, 170]) +
    rows([72, 200], 100, ["Notice|March"]) +
    lines(72, 118, ["Dues rise.", "Ropes fray.", "Tar is dear."], BOLD),
};

test.each(Object.keys(LOOK_ALIKES))("%s: no table", async (name) => {
  expect(await tablesOf(LOOK_ALIKES[name])).toEqual([]);
});
