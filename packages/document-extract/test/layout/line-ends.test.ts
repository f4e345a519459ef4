import { lines, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { annotated, markdown, rect } from "./pages.ts";

const LEAD = "The pilot came aboard and said that";

test.each([
  ["a dash that closes up", "tide—", "and", "tide—and"],
  ["a range", "1998–", "2001", "1998–2001"],
  ["a slash", "tugs/", "barges", "tugs/barges"],
  ["a spaced dash", "tide —", "and", "tide — and"],
  ["a dot in an address", "www.harbour.", "org", "www.harbour.org"],
  ["a stop after an address", "www.harbour.org.", "Then", "www.harbour.org. Then"],
  ["a word after an address", "www.harbour.org", "says", "www.harbour.org says"],
  ["an abbreviation", "approx.", "ten", "approx. ten"],
  ["a true hyphen", "naviga\u2010", "tor", "navigator"],
  ["a hyphen before a figure", "Form A-", "12", "Form A-12"],
  ["a hyphen after one", "12-", "metre", "12-metre"],
  ["a capital before a hyphen", "T-", "shaped", "T-shaped"],
  ["a doubled syllable", "co-", "coa", "cocoa"],
  ["a doubled word with an ending", "buah-", "buahan", "buah-buahan"],
  ["a name that looks like an ending", "Sun-", "Ness", "Sun-Ness"],
  ["an ideograph before a Latin word", "港", "tug", "港tug"],
  ["one after", "tug", "港", "tug港"],
  ["Thai before a Latin word", "เรือ", "tug", "เรือ tug"],
  ["Thai after one", "tug", "เรือ", "tug เรือ"],
  ["Korean before a Latin word", "항구", "tug", "항구 tug"],
  ["Korean after one", "tug", "항구", "tug 항구"],
  ["a Korean word that has its ending", "선박을", "기록", "선박을 기록"],
])("a line's end at %s", async (_, end, start, expected) => {
  const page = lines(72, 200, [`${LEAD} ${end}`, `${start} was all.`], { font: "Unicode" });
  expect(await markdown(page)).toBe(`${LEAD} ${expected} was all.`);
});

test.each([
  ["https://example.org/harbourlog", "harbourlog"],
  ["https://example.org/7", "harbour log"],
])("a link to %s that runs over a line reads %s", async (url, expected) => {
  const link = (box) => `/Subtype /Link ${rect(...box)} /A << /S /URI /URI (${url}) >>`;
  const page = lines(72, 200, ["The pilot came aboard with the harbour", "log under his arm."], {
    font: "Mono",
    size: 10,
  });
  expect(await markdown(annotated(page, link([256, 190, 302, 203]), link([70, 203, 92, 216])))).toContain(
    `[${expected}]`,
  );
});

describe("a producer's habits", () => {
  const KOREAN = "항구 사무소는 밤에 들어오는 모든";
  const korean = (...ends) => markdown(lines(72, 200, [...ends.map((end) => `${KOREAN} ${end}`), "끝."]));

  test("Korean that mostly wraps after an ending wraps only between words", async () => {
    expect(await korean("배를", "배를", "선박")).toMatch(/선박 끝/);
    expect(await korean("배를", "선박", "선박")).toMatch(/배를 항구.*선박끝/);
  });

  test("Korean that draws the spaces at which it wraps has no others", async () => {
    expect(await korean("선박 ", "배를", "배를", "배를")).toMatch(/배를끝/);
  });

  /** A paragraph of Courier whose last break is in "tide-table", after `count` other lines. */
  const spelling = async ({ count = 14, ragged = false, loose = false, hyphens = 0, head = "tide" }) => {
    const row = (at, end) => {
      const y = 100 + 12 * at;
      const words = loose
        ? ["the", "tug", "came", `in at noon and made fast ${end}`]
        : [`the tug came in at noon and made fast ${end}`];
      const lefts = [72, 99, 126, 159];
      return words.map((word, index) => text(lefts[index], y, word, { font: "Mono", size: 10 })).join("");
    };
    const end = (at) => (at < hyphens ? "navi-" : ragged && at % 2 ? "to" : "there");
    const rows = Array.from({ length: count }, (_, at) => row(at, end(at)));
    const page =
      rows.join("") + row(count, `${head}-`) + text(72, 112 + 12 * count, "table.", { font: "Mono", size: 10 });
    return /\S+$/.exec(await markdown(page))[0];
  };

  test.each([
    ["ragged text with no other hyphens keeps it", { ragged: true }, "tide-table."],
    ["but not after a mere syllable", { ragged: true, head: "re" }, "retable."],
    ["or with other hyphens", { ragged: true, hyphens: 1 }, "tidetable."],
    ["or with too few lines to tell", { ragged: true, count: 8 }, "tidetable."],
    ["justified text drops it", { count: 44 }, "tidetable."],
    ["unless its spaces are stretched", { count: 44, loose: true }, "tide-table."],
    ["and it has no other hyphens", { count: 44, loose: true, hyphens: 1 }, "tidetable."],
  ])("%s", async (_, habits, expected) => {
    expect(await spelling(habits)).toBe(expected);
  });
});

test.each([
  ["naviga\u00ad", "tor", "navigator"],
  ["Anglo\u00ad", "Dutch", "Anglo-Dutch"],
])("a soft hyphen that is drawn in %s and %s", async (end, start, expected) => {
  const page = lines(72, 200, [`${LEAD} ${end}`, `${start} was all.`], { font: "Unicode" });
  expect(await markdown(page)).toBe(`${LEAD} ${expected} was all.`);
});

test("a broken word in another style loses only its hyphen", async () => {
  const first = `BT 72 592 Td /Regular 11 Tf (${LEAD} the ) Tj /Italic 11 Tf (naviga-) Tj ET\n`;
  expect(await markdown(first + text(72, 214, "tor was all.", { font: "Italic" }))).toBe(
    `${LEAD} the *navigator was all.*`,
  );
});

test("a soft hyphen is dropped, even where the producer breaks no words", async () => {
  const ragged = Array.from({ length: 14 }, (_, row) => `${LEAD} ${row % 2 ? "the" : "all of the"}`);
  expect(await markdown(lines(72, 200, [...ragged, `${LEAD} tide\u00ad`, "table."], { font: "Unicode" }))).toMatch(
    /tidetable\.$/,
  );
});

test.each([
  ["a fifteenth", 15, /배를 끝/],
  ["a seventh", 7, /배를끝/],
])("spaces drawn after %s of the lines decide whether Korean wraps at others", async (_, count, expected) => {
  const line = "항구 사무소는 밤에 들어오는 모든 배를";
  expect(await markdown(lines(72, 100, [`${line} `, ...Array(count - 1).fill(line), "끝."]))).toMatch(expected);
});

test.each([
  ["a sixth of its lines end alike is ragged", [0, 1, 2, 1, 2, 2], 6, "tide-table."],
  ["a third of its lines end alike is justified", [0, 1, 1], 6, "tidetable."],
  ["line ends differ by a fifth of an em is justified", [0, 1], 2, "tidetable."],
  ["line ends differ by a third of an em is ragged", [0, 1], 3.6, "tide-table."],
])("text where %s", async (_, steps, points, expected) => {
  const row = (at) =>
    text(72, 100 + 13 * at, LEAD) +
    text(258 + points * steps[at % steps.length], 100 + 13 * at, "the", { font: "Italic" });
  const rows = Array.from({ length: 24 }, (_, at) => row(at)).join("");
  expect(await markdown(rows + lines(72, 412, [`${LEAD} tide-`, "table."]))).toContain(expected);
});
