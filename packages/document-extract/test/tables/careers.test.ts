import { expect, test } from "vitest";
import { isCareer } from "../../src/layout/tables/accept/look-alikes.ts";
import { RULE, readParts, readTables, sketch } from "./table-sketch.ts";

test.each(
  Object.entries({
    "a table whose labels are the sections of a CV": `
    A Education     12      340
    A Employment    9       275
    A Health        7       610`,
    "such a table of words in four columns": `
    A Field         Lead    Seat    State
    A Education     Ada     North   Open
    A Employment    Ben     South   Shut`,
    "periods in every row": `
    A Ada Roe       2016 - 2020
    A Ben Poe       2020 - 2025
    A Cy Loe        2025 - 2031`,
  }),
)("%s: no CV", async (_, art) => {
  const { actual, expected } = await readTables(art);
  expect(actual).toEqual(expected);
});

const POSTS = `
  . Petrel Lines    2025 - 2031
  . by night
  . Tern Freight    05/2020 - 06/2025
  . by day`;

test.each([
  ["a bold header", false, `. Master          Years  # bold${POSTS}`],
  ["a ruled header", false, `. Master          Years\n${RULE}${POSTS}`],
  ["a name and a town", true, `. Ada Roe         Bergen${POSTS}`],
  ["a ruled title", true, `. Career\n${RULE}${POSTS}`],
  ["a bold post", true, `. Pilot           2031 - 2033  # bold${POSTS}`],
  [
    "a bold name, if a post is bold too",
    true,
    `. Ada Roe         Bergen  # bold${POSTS.replace("2031", "2031 # bold")}`,
  ],
  ["a plain name, if one post is bold", true, `. Ada Roe         Bergen${POSTS.replace("2031", "2031 # bold")}`],
])("dated posts under %s are a CV: %s", async (_, expected, art) => {
  expect(isCareer(await readParts(sketch(art)))).toBe(expected);
});
