import { text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { closeStretchedSpaces } from "../../src/layout/runs/justified-lines.ts";
import { readPage } from "../read/reading.ts";
import { markdown } from "./pages.ts";

/** Words that `|` parts by equal gaps of `gap` ems. `_` is a space that is drawn. */
function spread(line, { gap = 1.5, font = "Unicode", drop = 0, drift = 0 } = {}) {
  const widthOf = (word) => (font === "Mono" ? 6 * word.length : 5 * word.length - 2.5 * word.split("_").length + 2.5);
  let x = 72;
  const draw = (word, at) => {
    const left = word[0] === "_" ? x - 2.5 : x;
    x += widthOf(word.replace(/^_|_$/g, "")) + 10 * (gap + drift * at);
    return text(left, 100 + drop * at, word.replaceAll("_", " "), { font, size: 10 });
  };
  return line.split("|").map(draw).join("");
}

async function isClosedUp(page) {
  const { runs } = await readPage(page);
  const [first, second] = closeStretchedSpaces(runs);
  return first.right > runs[0].right && second.left - first.right < 7;
}

const THREE = "every_|harbourmaster_|keeps";
const FOUR = "every|harbourmaster|must|keep";
const FIVE = "every|harbourmaster|must|keep|these";
const REST = text(72, 114, "figures for a year and a day.");

test("stretched spaces are no tabs, so a figure after one ends no paragraph", async () => {
  const page = spread("Lighthouses_|built_|in_|1998", { gap: 3 }) + text(72, 112, "still stand.", { size: 10 });
  expect(await markdown(page)).toBe("Lighthouses built in 1998 still stand.");
});

test.each([
  ["three words that end in a space", spread(THREE)],
  ["three that start with one", spread("every|_harbourmaster|_keeps")],
  ["words an em apart", spread(THREE, { gap: 1 })],
  ["words whose gaps differ by a rounding", spread(THREE, { drift: 0.04 })],
  [
    "five words with no spaces, over the rest of their sentence",
    spread(FIVE) + text(72, 114, "Oban figures for a year."),
  ],
  ["four in a narrow cell, over the rest of their sentence", spread(FOUR) + REST],
])("%s are a justified line", async (_, page) => {
  expect(await isClosedUp(page)).toBe(true);
});

test.each([
  ["start with capitals", spread("Port_|Registrations_|Dues")],
  ["are equally wide", spread("port_|ships_|dues")],
  ["have several words", spread("home_port_|registrations_|dues")],
  ["are in fixed-width type", spread(THREE, { font: "Mono" })],
  ["are five ems apart", spread(THREE, { gap: 5 })],
  ["are unevenly apart", spread(THREE, { drift: 0.08 })],
  ["stand on different lines", spread(THREE, { drop: 12 })],
  ["have no spaces, and are only four", spread(FOUR) + text(72, 114, "Figures for a year and a day")],
  ["have no spaces, and a narrower word under the first", spread(FOUR) + text(72, 114, "tern")],
  ["have no spaces, and nothing under them", spread(FIVE)],
  ["have no spaces, and a cell under the first", spread(FIVE) + text(72, 114, "12")],
  ["have no spaces, and a cell under the second", spread(FIVE) + text(112, 114, "1,250")],
])("cells that %s are no justified line", async (_, page) => {
  expect(await isClosedUp(page)).toBe(false);
});

test("words with ordinary spaces keep their width", async () => {
  const { runs } = await readPage(spread(THREE, { gap: 0.5 }));
  expect(closeStretchedSpaces(runs)).toEqual(runs);
});
