import { describe, expect, test } from "vitest";
import { cutAtGaps, findColumns, rangeOf, spanned, weighGaps } from "../../src/layout/tables/parts/columns.ts";
import { joinRuns } from "../../src/layout/tables/parts/phrases.ts";
import { draw, readParts } from "./marked-plans.ts";
import { runAt } from "./runs.ts";

const phraseAt = (left, text) => joinRuns([runAt(left, text)], 0);
const columnsAt = (...edges) => edges.flatMap((left, at) => (at % 2 ? [] : { left, right: edges[at + 1] }));

// Letters are 5 points wide.
test.each([
  ["a number whose sign hangs into the column before", 45.5, "-3,400", [1, 1]],
  ["a short number with a third of it in the column before", 47, "12", [1, 1]],
  ["a short number with more of it there", 45.5, "12", [0, 1]],
])("%s", (_, left, text, [first, last]) => {
  expect(spanned(columnsAt(0, 50, 52, 100), phraseAt(left, text))).toEqual({ first, last });
});

test("a heading that fills the gap and just touches two columns spans both", () => {
  expect(spanned(columnsAt(0, 50, 76, 100), phraseAt(48, "Tonnes"))).toEqual({ first: 0, last: 1 });
});

test.each([
  ["before the first", 0, 0],
  ["nearer to the first", 55, 0],
  ["nearer to the second", 85, 1],
  ["after the last", 160, 1],
])("a phrase outside the columns, %s, goes to the nearest", (_, left, column) => {
  expect(rangeOf(columnsAt(20, 50, 100, 150), phraseAt(left, "12"))).toEqual({ first: column, last: column });
});

describe("a phrase across a gap", () => {
  test.each([
    ["is cut before an amount that ends its column", "Harbour dues 3.40", [0, 40, 65, 85], "Harbour dues|3.40"],
    ["is whole if it is indented", "Harbour dues 3.40", [-20, 20, 62, 85], "Harbour dues 3.40"],
    ["is whole if the amount does not end the column", "Harbour dues 3.40", [0, 40, 55, 120], "Harbour dues 3.40"],
    [
      "is whole if the amount starts far before the column",
      "Dues of 1,203,400.00",
      [0, 20, 80, 100],
      "Dues of 1,203,400.00",
    ],
    ["is whole after a colon", "Harbour due: 3.40", [0, 20, 62, 85], "Harbour due: 3.40"],
    ["is whole if it ends in a count", "Harbour gate 1234", [0, 20, 55, 85], "Harbour gate 1234"],
    ["is whole if it ends in a name with digits", "Harbour gate v3.4", [0, 20, 55, 85], "Harbour gate v3.4"],
    ["is whole if it is one word", "Harbourmastership", [0, 40, 65, 85], "Harbourmastership"],
    ["is cut where a column set right meets one set left", "Ada North", [-20, 15, 19, 80], "Ada|North"],
    ["is whole if those columns stand further apart", "Ada North", [-20, 14, 21, 80], "Ada North"],
    ["is whole if they touch", "Ada North", [-20, 17.5, 17.5, 80], "Ada North"],
    ["is whole if its first word ends short of the column", "Ada North", [-20, 19, 22, 80], "Ada North"],
    ["is whole if its second word starts inside the column", "Ada North", [-20, 13, 16, 80], "Ada North"],
    ["is cut between numbers, however they line up", "Dues 12 340", [-20, 20, 25, 35, 40, 90], "Dues|12|340"],
    ["is cut at a space where columns touch", "1234 5678", [-20, 22, 22, 80], "1234|5678"],
    ["is cut between words that line up alike", "ada north", [0, 12, 20, 80], "ada|north"],
    ["is whole if it reads on as a sentence", "Ada north", [0, 12, 20, 80], "Ada north"],
    ["is whole if its first number reaches the next column", "1234 5678", [-20, 10, 18, 80], "1234 5678"],
    ["is whole if its second number starts in the first column", "1234 5678", [-20, 27, 38, 80], "1234 5678"],
  ])("%s", (_, text, edges, expected) => {
    expect(
      cutAtGaps(phraseAt(0, text), columnsAt(...edges))
        .map((part) => part.text)
        .join("|"),
    ).toBe(expected);
  });
});

const linesOf = async (plan) => (await readParts(draw(plan, { left: 0 }))).lines;

test.each([
  ["a word beside a word", ". North     Open", [1, 0, 0, 0]],
  ["a number beside a word", ". North     12", [2, 0, 0, 0]],
  ["a word a little higher than its label", ".           Open\n. North  @0.6", [1, 0, 0, 0]],
  ["a title from the first column", ". Harbour traffic", [0, 0, 0, 0]],
  ["a label from the first column, in a row", ". Harbour traffic     Open", [0, 1, 1, 0]],
  ["a heading over later columns", ".           Harbour traffic", [0, 0, 0, 1]],
])("%s weighs for and against the gaps", async (_, plan, weights) => {
  const gaps = weighGaps(columnsAt(0, 30, 60, 90, 120, 150), await linesOf(plan));
  expect(gaps.slice(0, 2).flatMap(({ parted, crossed }) => [parted, crossed])).toEqual(weights);
});

describe("columns", () => {
  // The first line is left out: it shows where the columns should be.
  test.each(
    Object.entries({
      "are not fused by a short heading between two": `
        . xxxxx   xxxxxx   xxxxxx
        .              Cargo
        . North   Opened   Closed`,
      "are not fused by a full line of headings": `
        . xxxxx   xxxxxx  xxxxxx  xx
        . Port         Cargo      By
        . North   12,000  34,000  17`,
      "are not fused by a row whose words span two": `
        . xxxx   xxx   xxx   xxxx
        . Gull   Ayr   Eve   1000
        . Tern   Laid up.    1200
        . Skua   Rye   Ada   1400`,
      "are not fused by a narrow heading if half of a row is numbers": `
        . xxxxx   xxxxxx  xxxxxx
        . Port         Cargo
        . North   Opened  34,000`,
      "are not fused by a lone number in the last line": `
        . xxxxx   xxxxxx  xxxxxx  xxxxxx
        . North   Opened  Closed  Shoals
        . Sum          1,234`,
      "are not fused by a lone number with a label": `
        . xxxxx   xxxxxx  xxxxxx  xxxxxx
        . Sum          1,234
        . North   Opened  Closed  Shoals`,
      "are one where more lines cross a wide space than keep it": `
        . xxxxx   xxxxxxxxxxxxxx
        . North   Open    Always
        . South   Shut in winter
        . East    Shut in spring`,
      "take a heading that no row fills into the nearer": `
        . xxxxx        xxxxxxxxxx
        .              Ships
        . North                12`,
      "take a word that no row fills into the one that it is joined to, not the nearer": `
        . xxxxx  xxxxxxxxxxxxxxx
        .        Quay
        . North               12
        .        Inner anchorage`,
    }),
  )("%s", async (_, plan) => {
    const [wanted, ...lines] = await linesOf(plan);
    const edges = (columns) => columns.map(({ left, right }) => [Math.round(left / 6), Math.round(right / 6)]);
    expect(edges(findColumns(lines))).toEqual(edges(wanted.phrases));
  });
});
