import { buildPdf, lines } from "@openclaw/pdf-fixtures";
import { Allowance } from "@openclaw/pdf-reader";
import { expect, it } from "vitest";
import { failureOf, prosePage, range, setUp } from "./harness.ts";

/** About 100,000 characters, on a sheet four times as wide as Letter. */
const crowdedPage = (page) => ({
  size: [2400, 792],
  content: lines(
    20,
    100,
    range(1, 100).map((line) => `${"crowdedlettering".repeat(62)} ${page * line}`),
    { size: 4 },
  ),
});

it("refuses text out of all proportion to its pages, before any request, and reads fewer of them", async () => {
  const { ask, read, requests } = await setUp({ files: { "b.pdf": buildPdf(range(1, 16).map(crowdedPage)) } });
  expect(await failureOf(ask({ pdf: "b.pdf" }))).toMatchObject({
    code: "limit_exceeded",
    message: "b.pdf: the text is over the limit of 1,400,000 characters for 16 pages; ask for fewer pages",
  });
  expect(await failureOf(read({ pdf: "b.pdf", query: "lettering" }))).toMatchObject({ code: "limit_exceeded" });
  expect(requests).toEqual([]);
  expect((await ask({ pdf: "b.pdf", pages: "1-2" })).details.coverage[0].pagesRead).toEqual([1, 2]);
});

it("does not let short pages make room for crowded ones in a request", async () => {
  const pages = [...range(1, 16).map(crowdedPage), ...range(1, 30).map(() => prosePage())];
  const { ask, requests } = await setUp({ files: { "b.pdf": buildPdf(pages) } });
  expect(await failureOf(ask({ pdf: "b.pdf", prompt: "See pages 1-16." }))).toMatchObject({ code: "limit_exceeded" });
  expect(requests.filter(({ text }) => text.includes("<!-- page"))).toEqual([]);
});

it("counts what all the files of a call hold", () => {
  const allowance = new Allowance();
  allowance.holdText("a.pdf", 40_000_000);
  expect(() => allowance.holdText("b.pdf", 1)).toThrow(/^b.pdf: .* 40,000,000 characters for one call/);
  const image = { data: new Uint8Array(40 * 1024 * 1024) };
  expect([allowance.mayHold(image), allowance.mayHold(image)]).toEqual([true, false]);
});
