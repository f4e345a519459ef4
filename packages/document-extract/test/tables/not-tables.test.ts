import { lines, shade, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { paragraph, prose } from "../layout/pages.ts";
import { across, down, grid, rows, tablesOf } from "./tables.ts";

const twoColumns = paragraph(72, 100, "alpha") + paragraph(320, 100, "omega");
const tall = (x) => lines(x, 100, Array.from({ length: 6 }, () => prose("alpha")).flat());

const justified = ["every organ of", "society shall strive", "by teaching and", "education to promote"]
  .flatMap((line, index) => {
    const words = line.split(" ");
    const gap = (150 - 6 * words.join("").length) / 2;
    const xOf = (at) => 72 + at * gap + 6 * words.slice(0, at).join("").length;
    return words.map((word, at) => text(xOf(at), 100 + 13 * index, word, { font: "Mono", size: 10 }));
  })
  .join("");

const bars = [40, 55, 70, 62]
  .map((height, index) => {
    const x = 100 + 70 * index;
    return (
      shade(x, 200 - height, 40, height, 0.5) +
      text(x + 10, 196 - height, `${height}`) +
      text(x + 5, 214, `${2020 + index}`)
    );
  })
  .join("");

const PAGES = {
  "two columns of prose": twoColumns,
  "columns of prose drawn line by line": rows(
    [72, 320],
    100,
    prose("alpha").map((line) => `${line}|${line}`),
  ),
  "columns of prose in a ruled frame":
    tall(72) + tall(320) + text(72, 70, "News") + text(320, 70, "May") + grid([60, 305, 550], [55, 80, 520]),
  "justified lines": justified,
  "a numbered list": rows([72, 110], 100, [
    "1.|Moor the ship.",
    "2.|Pay the dues to the harbour master.",
    "3.|Unload.",
  ]),
  "clauses numbered .1 and .2, at two depths":
    rows([72, 110], 100, ["1.1|SUMMARY"]) +
    rows([110, 148], 116, [".1|Moor the ship.", ".2|The work includes:"]) +
    rows([148, 186], 148, [".1|Rope.", ".2|Steel shackles."]) +
    rows([110, 148], 180, [".3|Pay the dues."]),
  "the sections of a CV": rows([72, 180], 100, [
    "Profile|A master of ferries",
    "Experience|Petrel Lines",
    "Education|Porthaven College",
    "Skills|Charts and radar",
  ]),
  "the dated posts of a CV": rows([72, 440], 100, [
    "Master, Petrel Lines|2025 - 2031",
    "Ran the night crossing",
    "Mate, Tern Freight|May 2020 - June 2025",
    "Kept the log",
    "Deckhand, Gull Towing|2016 - 2020",
  ]),
  "words that are scattered":
    rows([72, 200, 330], 100, ["Fore|12|34"]) +
    rows([72, 208, 340], 116, ["Aft|Low|High"]) +
    rows([72, 192, 320], 132, ["Mid|Wet|Dry"]),
  "a framed paragraph": paragraph(72, 100, "alpha") + grid([60, 300], [80, 170]),
  "a contents page": rows(
    [72, 400],
    100,
    ["Tides", "Ropes", "Tar"].map((title, index) => `${title} ${". ".repeat(40)}|${index + 3}`),
  ),
  "the authors of a paper": ["Ann", "Bob", "Cy"]
    .map((name, index) => lines(72 + 160 * index, 100, [name, "Harbour College", "Oslo"]))
    .join(""),
  "numbered equations": rows([200, 500], 100, ["y = ax + b|(1)", "z = cy + d|(2)", "w = ez + f|(3)"]),
  "a bar chart": bars + across(90, 380, [200]) + down(100, 200, [90]),
  "the two axes of a chart": rows([72, 400], 100, ["40|8%", "30|6%", "20|4%", "10|2%", "0|0%"]),
  "labels around a curve": `${rows([100, 200, 300], 100, ["a|1.5|2.5", "b|3.5|1.0", "c|2.0|4.5"])}110 690 m 150 650 200 700 290 660 c S\n`,
};

test.each(Object.keys(PAGES))("%s: no table", async (name) => {
  expect(await tablesOf(PAGES[name])).toEqual([]);
});
