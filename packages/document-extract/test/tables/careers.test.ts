import { expect, test } from "vitest";
import { isCareer } from "../../src/layout/tables/accept/look-alikes.ts";
import { draw, RULE, readParts, readTables } from "./marked-plans.ts";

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
)("%s: no CV", async (_, plan) => {
  const { actual, expected } = await readTables(plan);
  expect(actual).toEqual(expected);
});

const isCv = async (plan) => isCareer(await readParts(draw(plan)));
const POSTS = `
  . Petrel Lines    2025 - 2031
  . by night
  . Tern Freight    05/2020 - 06/2025
  . by day`;

test.each([
  ["a bold header", false, `. Master          Years  *${POSTS}`],
  ["a ruled header", false, `. Master          Years\n${RULE}${POSTS}`],
  ["a name and a town", true, `. Ada Roe         Bergen${POSTS}`],
  ["a ruled title", true, `. Career\n${RULE}${POSTS}`],
  ["a bold post", true, `. Pilot           2031 - 2033  *${POSTS}`],
  ["a bold name, if a post is bold too", true, `. Ada Roe         Bergen  *${POSTS.replace("2031", "2031 *")}`],
  ["a plain name, if one post is bold", true, `. Ada Roe         Bergen${POSTS.replace("2031", "2031 *")}`],
])("dated posts under %s are a CV: %s", async (_, expected, plan) => {
  expect(await isCv(plan)).toBe(expected);
});

test.each(["May 1995 to June 1999", "1995 - 99", "2025 - present"])("%s is the period of a post", async (period) => {
  const post = `. Petrel Lines    ${period}\n. by night\n`;
  expect([await isCv(post + post), await isCv(`${post}. Tern Freight    Bergen\n. by day`)]).toEqual([true, false]);
});

test.each(["Work experience", "Education", "Employment", "Qualifications", "Profile", "Interests:"])(
  "%s is a section of a CV, if there is another",
  async (title) => {
    const section = `. ${title.padEnd(18)}Ferries\n`;
    expect([
      await isCv(`${section}. Skills            Radar`),
      await isCv(`${section}. Home              Ayr`),
    ]).toEqual([true, false]);
  },
);

test.each([
  [1, true],
  [2, false],
])("sections with a number in %d of five rows are a CV: %s", async (count, expected) => {
  const rows = ["Profile", "Skills", "Home", "Ship", "Born"].map(
    (label, at) => `. ${label.padEnd(10)}${at < count ? 12 : "Radar"}`,
  );
  expect(await isCv(rows.join("\n"))).toBe(expected);
});
