import { extractPdf } from "@openclaw/document-extract";
import { buildPdf, lines, pdfOfPictures, text } from "@openclaw/pdf-fixtures";
import { Value } from "@sinclair/typebox/value";
import { describe, expect, it } from "vitest";
import { askPdf, pdfDetails } from "../src/index.ts";
import { prosePage, scanPdf, setUp } from "./harness.ts";

const COLUMNS = [
  ["Item", "Rope", "Chain", "Rope", "Buoy"],
  ["Quantity", "2", "2", "7", "40"],
  ["Price", "12.50", "40.00", "12.50", "40.00"],
];
const rowY = (row) => 400 + 13.75 * row - 4;
const columnX = (column) => 72 + 150 * column + 2;
const INVOICE = buildPdf([
  prosePage("Harbour Supplies Ltd sent this invoice on 5 March 2024 for 2 boats."),
  prosePage("Payment is due within thirty days of delivery.") +
    COLUMNS.map((cells, column) => lines(72 + 150 * column, 400, cells)).join("") +
    text(72, 560, "The total due is $1,792.50."),
]);
const files = { "b.pdf": INVOICE, "scan.pdf": scanPdf(1) };
const around = (x, y) =>
  expect.toSatisfy(
    ({ left, top, right, bottom }) => left <= x && x <= right && top <= y && y <= bottom && bottom - top < 60,
  );

describe("details.sources", () => {
  const schema = { type: "object" };

  it.each(["local/text", "google/gemini-3-pro"])("has the page and box of each value from %s", async (model) => {
    const { ask, standIn, requests } = await setUp({ model, files });
    standIn.reply(
      JSON.stringify({
        "from/to": "Harbour Supplies Ltd.",
        on: "2024-03-05",
        total: 1792.5,
        mean: 448.125,
        paid: false,
        tax: null,
      }),
    );
    const { details } = await ask({ pdfs: ["a.pdf", "b.pdf"], schema });
    expect(details.sources).toEqual([
      { pointer: "/from~1to", pdf: "b.pdf", page: 1, box: around(80, 197) },
      { pointer: "/on", pdf: "b.pdf", page: 1, box: around(300, 197) },
      { pointer: "/total", pdf: "b.pdf", page: 2, box: around(170, 557) },
      { pointer: "/mean" },
    ]);
    expect([requests.length, Value.Check(pdfDetails, details)]).toEqual([1, true]);
  });

  it("finds a value that is printed many times in its own row and column", async () => {
    const { ask, standIn } = await setUp({ files });
    const rows = [4, 1, 3, 2];
    const rowOf = (row) => ({
      item: COLUMNS[0][row],
      quantity: Number(COLUMNS[1][row]),
      price: Number(COLUMNS[2][row]),
    });
    standIn.reply(JSON.stringify({ rows: rows.map(rowOf) }));
    const { details } = await ask({ pdf: "b.pdf", schema });
    expect(details.sources.map(({ box }) => box)).toEqual(
      rows.flatMap((row) => [0, 1, 2].map((column) => around(columnX(column), rowY(row)))),
    );
  });

  it("finds a value in a running head", async () => {
    const pages = [1, 2, 3].map(() => text(72, 40, "Statement for account 4471") + prosePage());
    const { ask, standIn } = await setUp({ files: { "b.pdf": buildPdf(pages) } });
    standIn.reply('{"account": "4471"}');
    expect((await ask({ pdf: "b.pdf", schema })).details.sources).toMatchObject([{ page: 1, box: around(200, 37) }]);
  });

  it("reads a scan by OCR to find a value that the model saw on it", async () => {
    const typed = buildPdf([
      lines(72, 200, ["The mooring fee is 420 euros.", "Please keep this notice."], { size: 16 }),
    ]);
    const [{ image }] = (await extractPdf(typed, { images: "always" })).pages;
    const { ask, standIn } = await setUp({ files: { "b.pdf": pdfOfPictures([image.data]) } });
    standIn.reply('{"fee": 420, "tax": 84}');
    const { details } = await ask({ pdf: "b.pdf", schema });
    expect(details.sources).toMatchObject([{ page: 1, box: expect.any(Object) }, { unchecked: true }]);
  });

  it("looks only on pages that were read, and says when one could not be checked", async () => {
    const { ask, standIn } = await setUp({ files, extraction: { ocr: "never" } });
    standIn.respond(() => '{"total": 1792.5}');
    expect((await ask({ pdf: "b.pdf#page=1", schema })).details.sources).toEqual([{ pointer: "/total" }]);
    expect((await ask({ pdf: "scan.pdf", schema })).details.sources).toEqual([{ pointer: "/total", unchecked: true }]);
  });
});

describe("details.citations", () => {
  async function checked(answer, { pdf = "b.pdf", ...options } = {}) {
    const { ask, standIn } = await setUp({ files, ...options });
    standIn.reply(answer);
    const { citations } = (await ask({ pdf })).details;
    return citations.map(({ page, values = [] }) => [
      page,
      ...values.map(({ text, found }) => (found ? text : `not ${text}`)),
    ]);
  }

  it("checks the first 100,000 characters of an answer, and lists the pages that all of it cites", async () => {
    const filler = "So it is. ".repeat(9998);
    const answer = `${filler}The total is just 1,792.50 (p. 2). ${filler}It is for 77 boats (p. 1).`;
    expect(await checked(answer)).toEqual([[2, "1,792.50"], [1]]);
  });

  it.each([
    ["The total is $1792.50 (p. 2), or 448.13 a line (p. 2).", [[2, "1792.50", "not 448.13"]]],
    ["The total is 1,792.50 (p. 1). It is dated March 5, 2024 (p. 1).", [[1, "not 1,792.50", "March 5, 2024"]]],
    [
      "It is for 40 buoys. (p. 1) Rope costs 12.50. (b.pdf, p. 2)",
      [
        [1, "not 40"],
        [2, "12.50"],
      ],
    ],
    [
      "See pp. 1-2:\n1. Q3 chain at 40\n2. 99 nails",
      [
        [1, "not 99"],
        [2, "40"],
      ],
    ],
    [
      'It says “Payment is due … of delivery”, not "due within 60 days" (p. 2).',
      [[2, "Payment is due … of delivery", "not due within 60 days"]],
    ],
    ["总额为１７９２.５元（第2页）。", [[2, "１７９２.５"]]],
    ["The total is 1,792.50.", []],
  ])("checks %j", async (answer, expected) => {
    expect(await checked(answer)).toEqual(expected);
  });

  it("checks a native answer, and says nothing of a scan", async () => {
    expect(await checked("It is 7 (p. 2).", { model: "anthropic/claude-opus-4-6" })).toEqual([[2, "7"]]);
    expect(await checked("It is 7 (p. 1).", { pdf: "scan.pdf", extraction: { ocr: "never" } })).toEqual([[1]]);
  });

  it("comes with where each citation stands in the answer", async () => {
    const { standIn, options } = await setUp({ files });
    standIn.reply("ﬁrst, page 2; then pp. 1, 2 and page 9");
    const { answer, mentions } = await askPdf({ pdf: "b.pdf" }, options);
    expect(mentions.map(({ start, end, page }) => [answer.slice(start, end), page])).toEqual([
      ["page 2", 2],
      ["1", 1],
      ["2", 2],
    ]);
  });
});
