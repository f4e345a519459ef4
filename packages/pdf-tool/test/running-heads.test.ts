import { buildPdf, lines, text } from "@openclaw/pdf-fixtures";
import { expect, it } from "vitest";
import { isJoin, prosePage, range, setUp } from "./harness.ts";

const body = (page) =>
  lines(
    72,
    120,
    range(1, 30).map((line) => `The harbour board reviewed the usual matters at length, item w${page}x${line}z.`),
  );

it("gives each request the running head once, and again where it changes", async () => {
  const pages = range(1, 8).map((page) => text(72, 40, `Statement for account ${page < 8 ? 4471 : 9902}`) + body(page));
  const { ask, requests } = await setUp({ model: "local/small", files: { "b.pdf": buildPdf(pages) } });
  await ask({ pdf: "b.pdf" });
  const parts = requests.filter((request) => !isJoin(request));
  expect(parts.length).toBeGreaterThan(2);
  for (const { text } of parts) expect(text.match(/<!-- header: Statement for account 4471 -->/g)).toHaveLength(1);
  expect(parts.filter(({ text }) => text.includes("account 9902"))).toHaveLength(1);
});

it.each([
  ["Page ", 10, 'count on from these: page 1 is printed "11".'],
  ["Page ", 0, undefined],
  ["Invoice ", 1040, undefined],
])(
  "says how the numbers after %j, if they count pages, are %i higher than the markers",
  async (word, shift, sentence) => {
    const pages = range(1, 5).map((page) => prosePage() + text(300, 760, `${word}${page + shift}`));
    const { ask, requests } = await setUp({ files: { "b.pdf": buildPdf(pages) } });
    await ask({ pdf: "b.pdf" });
    expect(requests[0].text.match(/count on from these: .*?\./)?.[0]).toBe(sentence);
  },
);
