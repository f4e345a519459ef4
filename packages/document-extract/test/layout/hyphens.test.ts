import { buildPdf, lines, picture, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { openPdf } from "../../src/index.ts";
import { readPages } from "./pages.ts";

const LEAD = "The pilot came aboard and said that the";
const broken = (head, tail) => lines(72, 300, [`${LEAD} ${head}`, `${tail} was known to all on the quay.`]);
const wordOn = ({ text }) => text.slice(LEAD.length + 1).split(" was known")[0];
const saying = (words) => text(72, 300, `We know of the ${words} here.`);

test.each([
  ["naviga-", "tor", "navigator"],
  ["Anglo-", "Dutch", "Anglo-Dutch"],
  ["NAVIGA-", "TOR", "NAVIGATOR"],
  ["VHF-", "fitted", "VHF-fitted"],
  ["1998-", "2001", "1998-2001"],
  ["murder-", "er", "murderer"],
  ["Нави-", "гатор", "Навигатор"],
  ["x-", "ray", "x-ray"],
  ["kapal-", "kapal", "kapal-kapal"],
  ["berlari-", "lari", "berlari-lari"],
  ["www.harbour.org/tide-", "log", "www.harbour.org/tide-log"],
  ["state-of-", "the-art", "state-of-the-art"],
  ["state-", "of-the-art", "state-of-the-art"],
  ["re-", "fit-out", "refit-out"],
  ["self-", "righting", "self-righting"],
  ["tide-", "(low)", "tide-(low)"],
  ["self-", "ish", "selfish"],
  ["long-", "ings", "longings"],
  ["shore-", "based", "shore-based"],
  ["in-", "and outbound", "in- and outbound"],
  ["harb-", "or, it", "harbor, it"],
  ["tide -", "table", "tide - table"],
])("with no other evidence, %s and %s are %s", async (head, tail, expected) => {
  expect(wordOn((await readPages([broken(head, tail)]))[0])).toBe(expected);
});

test.each([
  ["tug-", "boat", "tug-boat", "tug-boat"],
  ["tug-", "boat", "tug-boat, the tugboat and the Tugboat", "tugboat"],
  ["tug-", "boat", "tug-boat and the tugboat", "tugboat"],
  ["cross-", "wind", "crosswind", "crosswind"],
  ["cross-", "wind", "crosswind and the cross-wind", "cross-wind"],
  ["Mac-", "Leod", "MacLeod", "MacLeod"],
  ["harb-", "or light", "harbor", "harbor light"],
  ["harbour-", "relevant", "harbour that is relevant", "harbour-relevant"],
  ["harbour-", "relevant", "harbour", "harbourrelevant"],
  ["harbour-", "relevant", "relevant", "harbourrelevant"],
  ["tide-", "proof", "tide and the proof", "tideproof"],
  ["tide-", "proof", "tide and the rust-proof", "tide-proof"],
  ["tide-", "proof", "tide-gauge and the proof", "tide-proof"],
  ["tide-", "(low)", "tide", "tide-(low)"],
  ["harbour-", "master", "harbour master, harbour-master and harbourmaster", "harbourmaster"],
  ["Hafen-", "oder Seeamt", "Hafen oder Hafen-Amt", "Hafen- oder Seeamt"],
  ["with-", "out", "with and the fit-out", "without"],
])("%s and %s, where another page has the %s, are %s", async (head, tail, elsewhere, expected) => {
  expect(wordOn((await readPages([broken(head, tail), saying(elsewhere)]))[0])).toBe(expected);
});

test("evidence counts from any page before, and from far ahead", async () => {
  const blank = (count) => Array(count).fill("");
  const pages = await readPages([
    saying("tug-boat"),
    ...blank(70),
    broken("tug-", "boat"),
    broken("ice-", "house"),
    ...blank(20),
    saying("ice-house"),
  ]);
  expect(pages.slice(71, 73).map(wordOn)).toEqual(["tug-boat", "ice-house"]);
});

test("mending a word leaves code and figures as they are", async () => {
  const others =
    text(72, 400, "run(tugboat);", { font: "Mono" }) + picture(72, 450, 300, 200) + text(150, 550, "tugboat");
  const [, page] = await readPages([
    saying("tug-boat, the tug-boat and the other tug-boat"),
    broken("tug-", "boat") + others,
  ]);
  expect(page.blocks.map(({ type }) => type)).toEqual(["paragraph", "code", "figure"]);
  expect(page.text).toMatch(/tug-boat was.*run\(tugboat\)/s);
  expect(page.blocks[2].spans).toEqual([{ text: "tugboat" }]);
});

async function cellOf(cell, elsewhere) {
  const row = (y, ...cells) => cells.map((cell, x) => lines(76 + 100 * x, y, cell.split("\n"), { size: 9 })).join("");
  const grid =
    [200, 220, 250, 270].map((y) => `72 ${792 - y} m 272 ${792 - y} l S `).join("") +
    [72, 172, 272].map((x) => `${x} 592 m ${x} 522 l S `).join("");
  const table = grid + row(214, "Trade", "Crew") + row(232, cell, "12") + row(264, "Tugs", "4");
  const [page] = await readPages([table, saying(elsewhere)]);
  return /\| (.*) \| 12 \|/.exec(page.text)[1];
}

test("a word in a table's cell is mended too", async () => {
  expect(await cellOf("Stern trawl-\ners", "trawlers")).toBe("Stern trawlers");
});

test("a page is held back only while its word is in doubt, and not for ever", async () => {
  const readBeforeFirst = async (first) => {
    await using pdf = await openPdf(buildPdf([first, ...Array(60).fill(saying("tide"))]), { isolation: "none" });
    let read = 0;
    for await (const _ of pdf.pages({ onProgress: ({ done }) => (read = done) })) break;
    return read;
  };
  expect(await readBeforeFirst(broken("ti-", "de"))).toBeLessThan(8);
  expect(await readBeforeFirst(broken("tug-", "boat"))).toBeLessThan(32);
});

test.each([
  ["Depend", "ency", "dependency", "Dependency"],
  ["Depend", "ency", "dependency that we depend on", "Dependency"],
  ["HTT", "PS", "https", "HTTPS"],
  ["Depend", "ency", "tide", "Depend ency"],
  ["In", "come", "income, and come in", "In come"],
  ["In", "come", "income, and come", "Income"],
  ["Tug", "Boat", "tugboat", "Tug Boat"],
  ["A tug", "boat", "tugboat", "A tug boat"],
])("a cell of %s over %s, where another page has the %s, is %s", async (head, tail, elsewhere, expected) => {
  expect(await cellOf(`${head}\n${tail}`, elsewhere)).toBe(expected);
});
