import { expect, it } from "vitest";
import { findCitedRanges } from "../src/index.ts";

const findCitations = (answer, readings) => [
  ...new Map(
    findCitedRanges(answer, readings).flatMap(({ pages }) => pages.map((each) => [JSON.stringify(each), each])),
  ).values(),
];

const reading = (name, pagesRead) => ({ name, coverage: { pdf: name, pageCount: 99, pagesRead } });

it.each([
  ["It is 5 (p. 3).", [3]],
  ["See pp. 3–5 and page 12.", [3, 4, 5, 12]],
  ["Pages 3, 5 and 12", [3, 5, 12]],
  ["(p. 3, p. 3, p. 40)", [3]],
  ["pages 1-999999", [3, 4, 5, 12]],
  ["On page 3, 12 people signed.", [3]],
  ["On page 3, 12% agreed.", [3]],
  ["The next step. 4 is a homepage 5.", []],
  ["见第３页", [3]],
  ["ดูหน้า 4", [4]],
  ["lihat halaman 5", [5]],
  ["(S. 3 bis 4)", [3, 4]],
  ["на странице 12", [12]],
  ["ดูหน้า ๑๒", [12]],
  ["See slide 4.", [4]],
])("finds in %j the pages %j", (answer, pages) => {
  expect(findCitations(answer, [reading("a.pdf", [3, 4, 5, 12])]).map(({ page }) => page)).toEqual(pages);
});

it.each([
  ["(data.pdf, p. 1) but (a.pdf, p. 2)", ["data.pdf 1", "a.pdf 2"]],
  ["Unlike a.pdf, the total is on page 1 of data.pdf.", ["data.pdf 1"]],
  ["a.pdf says so (p. 2).\nAlso p. 1.", ["a.pdf 2"]],
  ["See p. 7.", ["data.pdf 7"]],
  ["(a.pdf, p. 7)", []],
])("finds in %j the files %j", (answer, expected) => {
  const citations = findCitations(answer, [reading("a.pdf", [1, 2]), reading("data.pdf", [1, 2, 7])]);
  expect(citations.map(({ pdf, page }) => `${pdf} ${page}`)).toEqual(expected);
});
