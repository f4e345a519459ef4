import { lines, shade, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { amount, BOLD, columnsDown, grid, rows } from "../tables/tables.ts";
import { markdown, paragraph, prose, readPage, whole } from "./pages.ts";

/** The words of a page in reading order, with no markup. */
const wordsOf = async (content) =>
  (await markdown(content))
    .replace(/[*#\\]|^- /gm, "")
    .replace(/\s+/g, " ")
    .trim();
const linesOf = async (content) => (await markdown(content)).replace(/^- |\\/gm, "").split(/\n+/);

describe("labels", () => {
  test("read with the numbers beside them, though all labels are drawn first", async () => {
    const page = columnsDown([72, 180], 200, ["Invoice number|50017726", "Date of this invoice|9 March 2031"]);
    expect(await wordsOf(page)).toBe("Invoice number 50017726 Date of this invoice 9 March 2031");
  });

  test("in bold read with the words beside them", async () => {
    const page =
      rows([72], 200, ["Customer", "Contact"], { style: BOLD }) + rows([180], 200, ["Petrel Lines", "Ada Quill"]);
    expect(await wordsOf(page)).toBe("Customer Petrel Lines Contact Ada Quill");
  });

  test("are not the lines of one address beside another", async () => {
    const page = columnsDown([72, 300], 200, [
      "Petrel Lines|Tern Freight",
      "Capstan Row|12 Dock Road",
      "Porthaven|Southquay",
    ]);
    expect(await wordsOf(page)).toBe("Petrel Lines Capstan Row Porthaven Tern Freight 12 Dock Road Southquay");
  });

  test("in small type read with the values under them", async () => {
    const page =
      rows([72, 170], 200, ["Sailing|Return"], { style: { size: 8 } }) + rows([72, 170], 213, ["Monday|Friday"]);
    expect(await wordsOf(page)).toBe("Sailing Monday Return Friday");
  });

  test("that end in a colon read with their values, whatever else they hold", async () => {
    const page = columnsDown([72, 180], 200, ["Line 1:|Capstan Row", "Line 2:|Porthaven"]);
    expect(await wordsOf(page)).toBe("Line 1: Capstan Row Line 2: Porthaven");
  });

  const FIELDS = [
    ["Sailing", "Monday"],
    ["Return", "Friday"],
    ["Deck", "B"],
  ];
  const label = ([name], at) => text(72 + 90 * at, 200, name, BOLD);
  const value = ([, given], at) => text(72 + 90 * at, 214, given);
  test.each([
    ["field by field", FIELDS.map((field, at) => label(field, at) + value(field, at))],
    ["line by line", [...FIELDS.map(label), ...FIELDS.map(value)]],
  ])("read with the values under them, drawn %s", async (_, parts) => {
    expect(await wordsOf(parts.join(""))).toBe(FIELDS.flat().join(" "));
  });

  test("read with their tick boxes, which are not quite level", async () => {
    const page =
      rows([72], 200, ["Flight manual", "Training plan"]) + rows([400], 203, ["Attached [x]", "Attached [ ]"]);
    expect(await wordsOf(page)).toBe("Flight manual Attached [x] Training plan Attached [ ]");
  });
});

test("the dates of a CV read with their posts", async () => {
  const left = ["Master, Petrel Lines", "Ran the night crossing", "Kept the log", "Mate, Tern Freight", "Stood watch"];
  const page = amount(500, 200, "2025-2031") + amount(500, 248, "2020-2025") + rows([72], 200, left);
  expect(await wordsOf(page)).toBe(left.with(0, `${left[0]} 2025-2031`).with(3, `${left[3]} 2020-2025`).join(" "));
});

test("raised marks that are drawn last read with their notes", async () => {
  const page =
    rows([90], 200, ["Dues are net of tax.", "Rates are in euros."]) +
    rows([72], 196, ["(a)", "(b)"], { style: { size: 7 } });
  expect((await wordsOf(page)).replace(/<.?sup>/g, "")).toBe("(a) Dues are net of tax. (b) Rates are in euros.");
});

describe("options in two columns keep their own numbers", () => {
  const question = text(72, 180, "7. What is your main trade, or the one that pays you best?");
  test.each([
    ["before them", [72, 92, 300, 320], ["1|Fishing|4|Towing", "2|Ferries|5|Salvage", "3|Pilotage"], "N W"],
    ["after them", [72, 200, 300, 430], ["Fishing|1|Towing|4", "Ferries|2|Salvage|5", "Pilotage|3"], "W N"],
    ["with a stop", [72, 300], ["1. Fishing|4. Towing", "2. Ferries|5. Salvage", "3. Pilotage"], "N. W"],
  ])("%s", async (_, xs, values, form) => {
    const trades = ["Fishing", "Ferries", "Pilotage", "Towing", "Salvage"];
    const options = trades.map((trade, at) => form.replace("N", at + 1).replace("W", trade));
    expect((await linesOf(question + rows(xs, 200, values))).slice(1)).toEqual(options);
  });

  test("when one takes two lines", async () => {
    const page =
      rows([72, 300], 200, ["1. Fishing for|3. Towing"]) +
      text(85, 214, "herring") +
      rows([72, 300], 228, ["2. Ferries|4. Salvage"]);
    expect(await linesOf(page)).toEqual(["1. Fishing for herring", "2. Ferries", "3. Towing", "4. Salvage"]);
  });

  test("and their own tick boxes", async () => {
    const page = rows([72, 100, 300, 328], 200, [
      "[x]|Fishing|[ ]|Towing",
      "[ ]|Ferries to the|[x]|Salvage",
      "|outer isles|[ ]|Other",
    ]);
    expect(await linesOf(page)).toEqual([
      "[x] Fishing",
      "[ ] Ferries to the outer isles",
      "[ ] Towing",
      "[x] Salvage",
      "[ ] Other",
    ]);
  });

  test("but rows of Yes and No stay rows", async () => {
    const page = rows([300, 400], 200, ["[x] Yes|[ ] No", "[ ] Yes|[x] No"]);
    expect(await wordsOf(page)).toBe("[x] Yes [ ] No [ ] Yes [x] No");
  });
});

describe("boxes side by side are read one after the other", () => {
  const byLine = (gap) =>
    rows(
      [72, 72 + gap],
      200,
      prose("alpha").map((line, at) => `${line}|${prose("omega")[at]}`),
      { pitch: 14 },
    );
  const ADDRESSES = rows([76, 306], 200, ["Petrel Lines|Tern Freight", "Porthaven|Southquay"]);

  test("with a border between them", async () => {
    const page = byLine(200) + grid([69, 269, 480], [185, 270]);
    expect(await wordsOf(page)).toBe(`${whole("alpha")} ${whole("omega")}`);
  });

  test.each([
    ["borders", grid([70, 280], [185, 225]) + grid([300, 510], [185, 225])],
    ["grounds", shade(70, 185, 210, 40, 0.9) + shade(300, 185, 210, 40, 0.9)],
  ])("with %s of their own", async (_, boxes) => {
    expect(await wordsOf(boxes + ADDRESSES)).toBe("Petrel Lines Porthaven Tern Freight Southquay");
  });

  test("unless they are one ground that is laid in parts", async () => {
    const ground = shade(70, 185, 230, 40, 0.9) + shade(300, 185, 210, 40, 0.9);
    expect(await wordsOf(ground + ADDRESSES)).toBe("Petrel Lines Tern Freight Porthaven Southquay");
  });

  test("row by row", async () => {
    const box = (x, y, name) => grid([x, x + 210], [y, y + 40]) + lines(x + 6, y + 15, [name, "given here"]);
    const page = box(70, 185, "Wages") + box(300, 185, "Tax") + box(70, 235, "Tips") + box(300, 235, "Dues");
    expect((await wordsOf(page)).replaceAll(" given here", "")).toBe("Wages Tax Tips Dues");
  });
});

describe("a sheet of four pages is read in the order of their numbers", () => {
  const CORNERS = [
    [60, 60],
    [330, 60],
    [60, 420],
    [330, 420],
  ];
  const sheet = (numbers, label, labelY) =>
    CORNERS.map(
      ([x, y], at) => text(x + 170, y + labelY, label(numbers[at])) + paragraph(x, y + 30, `p${numbers[at]}`),
    ).join("");
  const read = (label) => [5, 6, 7, 8].map((number) => `${label(number)} ${whole(`p${number}`)}`).join(" ");
  const named = (number) => `Page ${number}`;

  test.each([
    ["down, in a grid", [5, 7, 6, 8], named, 0, grid([50, 315, 580], [40, 400, 760])],
    ["across", [5, 6, 7, 8], named, 0, ""],
    ["with bare numbers at their feet", [5, 6, 7, 8], String, 320, ""],
  ])("%s", async (_, numbers, label, labelY, rules) => {
    expect(await wordsOf(sheet(numbers, label, labelY) + rules)).toBe(read(label));
  });

  test("when the word Page is drawn apart from its number", async () => {
    const words = CORNERS.map(([x, y]) => text(x + 138, y, "Page ")).join("");
    expect(await wordsOf(words + sheet([5, 6, 7, 8], String, 0))).toBe(read(named));
  });

  test("with the sheet's own foot last", async () => {
    const foot = "Harbour Reporting Service, of Porthaven and the Outer Isles, by appointment";
    expect(await wordsOf(sheet([5, 6, 7, 8], named, 0) + text(120, 780, foot))).toBe(`${read(named)} ${foot}`);
  });
});

describe("a quotation across the gutter", () => {
  const column = (x, upper, lower) => [paragraph(x, 100, upper), paragraph(x, 260, lower)];
  const [left, right] = [column(72, "alpha", "beta"), column(320, "gamma", "delta")];
  const quotation = lines(200, 195, ["Tar is dear and rope", "is dearer still today"], { size: 18 });

  test.each([
    ["last", [...left, ...right, quotation]],
    ["where it is anchored", [left[0], quotation, left[1], ...right]],
  ])("leaves each column whole when it is drawn %s", async (_, parts) => {
    expect((await wordsOf(parts.join(""))).match(/\w+(?= opens)|Tar/g)).toEqual([
      "alpha",
      "beta",
      "gamma",
      "delta",
      "Tar",
    ]);
  });

  test("parts the columns if they were drawn pair by pair", async () => {
    const page = left[0] + right[0] + quotation + left[1] + right[1];
    expect((await wordsOf(page)).match(/\w+(?= opens)|Tar/g)).toEqual(["alpha", "gamma", "Tar", "beta", "delta"]);
  });
});

describe("stretched spaces that line up make no table and no columns", () => {
  const LINE = "Pemohon dicatat dalam daftar Kantor Pelabuhan";
  const REST = "Daerah atau Kota atau Pulau oleh petugas.";
  const page = (stretched) => [100, 150, 200].map((y) => stretched(y) + text(72, y + 16, REST)).join("");

  test.each([
    ["drawn", (y) => `q 12 Tw ${text(72, y, LINE)} Q\n`],
    ["left as gaps", (y) => `BT /Regular 11 Tf 72 ${792 - y} Td [(${LINE.replaceAll(" ", ") -1300 (")})] TJ ET\n`],
  ])("when they are %s", async (_, stretched) => {
    const { text: read } = await readPage(page(stretched));
    expect(read.replace(/\s+/g, " ")).toBe(Array(3).fill(`${LINE} ${REST}`).join(" "));
  });
});
