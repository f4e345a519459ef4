import { text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { splitSheet } from "../../src/layout/order/sheets.ts";
import { markdown } from "../layout/pages.ts";
import { readPage } from "../read/reading.ts";

const PLACES = { 5: [200, 60], 6: [470, 60], 7: [200, 420], 8: [470, 420] };

/** Four numbered pages with a line of text each. `moved` puts some of the numbers elsewhere. */
const sheet = (moved = {}) =>
  Object.entries({ ...PLACES, ...moved })
    .map(([number, place]) =>
      place ? text(...place, `Page ${number}`) + text(place[0] - 40, place[1] + 30, `Text of ${number}`) : "",
    )
    .join("");
const numbers = (count) =>
  Array.from({ length: count }, (_, at) =>
    text(170 + 25 * (at % 10), 110 + 11 * Math.floor(at / 10), `${at + 20}`, { size: 8 }),
  ).join("");

async function isParted(page) {
  const content = await readPage(page);
  return splitSheet({ angle: 0, runs: content.runs }, content) !== undefined;
}

test.each([
  ["a number a little to one side", sheet({ 6: [482, 60] })],
  ["a number a little lower", sheet({ 6: [470, 64] })],
  ["a running head beside its numbers", sheet() + text(300, 60, "Hearing")],
  ["numbered lines", sheet() + numbers(150)],
])("a sheet of four pages may have %s", async (_, page) => {
  expect(await isParted(page)).toBe(true);
});

test.each([
  ["are close together across the page", sheet({ 6: [350, 60], 8: [350, 420] })],
  ["are close together down the page", sheet({ 7: [200, 260], 8: [470, 260] })],
  ["have the second too far to one side", sheet({ 6: [492, 60] })],
  ["have the second too low", sheet({ 6: [470, 69] })],
  ["have the third too far to one side", sheet({ 7: [240, 420] })],
  ["have the third too low", sheet({ 7: [200, 480] })],
  ["lack the second", sheet({ 6: undefined, 9: [300, 700] })],
  ["lack the third", sheet({ 7: undefined, 9: [300, 700] })],
  ["have two in one corner", sheet({ 7: [478, 64] })],
  [
    "all stand to the right of a wide text",
    sheet({ 5: [300, 60], 6: [540, 60], 7: [300, 420], 8: [540, 420] }) + text(30, 200, "Index"),
  ],
  ["are bare, among other text", sheet().replaceAll(Buffer.from("Page ").toString("hex"), "") + text(300, 60, "Rope")],
  ["stand among hundreds of others", sheet() + numbers(250)],
])("four numbers are not those of a sheet's pages if they %s", async (_, page) => {
  expect(await isParted(page)).toBe(false);
});

test.each([
  ["to the left", "0 0.77 -0.77 0 612 0"],
  ["to the right", "0 -0.77 0.77 0 0 792"],
])("a sheet that is printed turned %s is read page by page", async (_, matrix) => {
  const wide = sheet({ 5: [250, 60], 6: [750, 60], 7: [250, 420], 8: [750, 420] });
  expect((await markdown(`${matrix} cm ${wide}`)).match(/\d/g).join("")).toBe("55667788");
});
