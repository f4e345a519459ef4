import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { createPageWriter } from "../../src/index.ts";
import { annotated, extract, field, paragraph, paragraphs, readPage, readPages, whole } from "./pages.ts";

const LOG = paragraph(72, 300, "Log");
const bold = (y, value, size = 11) => text(72, y, value, { font: "Bold", size });

describe("running heads and feet", () => {
  const furnished = (number) => text(72, 40, "Harbour report") + LOG + text(300, 760, `Sheet ${number + 10}`);

  test("leave the body and stay in the page data", async () => {
    const pages = await readPages([1, 2, 3].map(furnished));
    expect(pages).toMatchObject(
      [11, 12, 13].map((sheet) => ({ text: whole("Log"), headers: ["Harbour report"], footers: [`Sheet ${sheet}`] })),
    );
  });

  test("are found in a selection that skips pages", async () => {
    const pages = await readPages([1, 2, 3, 4, 5, 6].map(furnished), {}, { pages: [1, 6] });
    expect(pages.map((page) => page.text)).toEqual([whole("Log"), whole("Log")]);
  });

  test("are found straight after the text, wherever it ends", async () => {
    const printed = (number) => {
      const y = 150 + 90 * number;
      return (
        paragraph(72, y, "Log") +
        text(300, y + 120, `- ${number + 70} -`) +
        text(72, y + 134, "Harbour rules", { size: 7 })
      );
    };
    const pages = await readPages([1, 2, 3].map(printed));
    expect(pages.map((page) => page.text)).toEqual([whole("Log"), whole("Log"), whole("Log")]);
    expect(pages[1].footers).toEqual(["Harbour rules", "- 72 -"]);
  });

  test("on a single page, only the page number is certain", async () => {
    const page = await readPage(text(72, 40, "Harbour report") + LOG + text(300, 760, "Page 3 of 9"));
    expect(page).toMatchObject({ text: paragraphs("Harbour report", whole("Log")), footers: ["Page 3 of 9"] });
  });

  test.each([
    ["a heading that counts with the pages", (number) => bold(60, `Article ${number}`) + LOG],
    ["an amount that differs", (number) => LOG + text(72, 740, `Total due ${number * 70}`)],
    [
      "a closing figure that does not count on",
      (number) =>
        paragraph(72, 60 * number, "Log") +
        text(72, 60 * number + 200, `${number * 7}`) +
        text(72, 60 * number + 230, "Crates in all"),
    ],
    ["a label on its text", () => bold(60, "Warning") + paragraph(72, 74, "Log")],
    ["a note on units", () => text(72, 60, "(in millions of euros)") + LOG],
    ["all that a page has", (number) => text(72, 60, `Page ${number}`)],
  ])("%s stays", async (_, page) => {
    const pages = await readPages([1, 2, 3].map(page));
    expect(pages.flatMap(({ headers, footers }) => [...headers, ...footers])).toEqual([]);
  });
});

describe("a document's text", () => {
  const head = (value) => text(72, 40, value) + LOG;
  const markersOf = async (pages) =>
    (await extract(buildPdf(pages))).text
      .match(/(?<=^<!-- ).*(?= -->$)/gm)
      .join("; ")
      .replaceAll("page ", "");

  test("has each head and foot where it first appears or changes", async () => {
    const invoice = (number, total) => head(`Invoice ${number}`) + text(72, 760, `Total due: ${total}`);
    const pages = [invoice(1041, 70), invoice(1042, 70), invoice(1043, 95), invoice(1044, 95), invoice(1045, 70)];
    const { text: result, pages: read } = await extract(buildPdf(pages));
    expect(result.split(/\n*<!-- page \d -->\n*/).slice(1, 4)).toEqual([
      paragraphs("<!-- header: Invoice 1041 -->", whole("Log"), "<!-- footer: Total due: 70 -->"),
      paragraphs("<!-- header: Invoice 1042 -->", whole("Log")),
      paragraphs("<!-- header: Invoice 1043 -->", whole("Log"), "<!-- footer: Total due: 95 -->"),
    ]);
    expect(result).toMatch(/Total due: 70( -->)?$/);
    expect(read.map(createPageWriter("text")).slice(0, 2)).toEqual([
      paragraphs("Invoice 1041", whole("Log"), "Total due: 70"),
      paragraphs("Invoice 1042", whole("Log")),
    ]);
  });

  test("has a head again when it comes back, but not for ever on left and right pages", async () => {
    expect(await markersOf([..."ABABABAB"].map((name) => head(`Ship ${name}`)))).toBe(
      "1; header: Ship A; 2; header: Ship B; 3; header: Ship A; 4; header: Ship B; 5; 6; 7; 8",
    );
  });

  test.each([
    ["words", (number) => head(`Harbour report, Page ${number + 20} of 90`)],
    ["leading words", (number) => head(`Seite ${number} | Harbour report,`)],
    ["a bar", (number) => head(`Harbour report, | ${number}`)],
    ["a total", (number) => head(`Harbour report, ${number}/3`)],
    ["a gap before it", (number) => head("Harbour report,") + text(500, 40, `${number + 2}`)],
    ["a gap after it", (number) => text(40, 40, `${number}`) + head("Harbour report,")],
    ["a line of its own", (number) => head("Harbour report,") + text(300, 760, `${number + 40}`)],
    ["Roman numerals", (number) => head("Harbour report,") + text(300, 760, "i".repeat(number))],
  ])("drops a page counter that is set apart by %s", async (_, page) => {
    expect(await markersOf([1, 2, 3].map(page))).toBe("1; header: Harbour report,; 2; 3");
  });

  test.each([
    ["Harbour invoice 2", (number) => head(`Harbour invoice ${number}`)],
    ["Invoice 2", (number) => head("Invoice") + text(140, 40, `${number}`)],
    ["Our invoice no. 2", (number) => head("Our invoice no.") + text(180, 40, `${number}`)],
    ["Harbour invoice | 5", (number) => head(`Harbour invoice | ${number + 3}`)],
    ["1042", (number) => head(`${number + 1040}`)],
    ["14", (number) => head(`${number * 7}`)],
  ])("keeps %s, which may be no page counter", async (expected, page) => {
    expect(await markersOf([1, 2, 3].map(page))).toContain(`2; header: ${expected}; 3`);
  });

  test.each(["Terms are on page 40", "Harbour rules | 0"])("keeps the fixed number in %s", async (value) => {
    expect((await extract(buildPdf([head(value), head(value)]))).text).toContain(`<!-- header: ${value} -->`);
  });

  test("keeps a form's values in the body", async () => {
    const page = annotated(head("Berth"), field([120, 28, 200, 44], "/FT /Tx /T (f) /V (North)"));
    expect((await readPages([page, page])).map((each) => each.text)).toEqual(
      Array(2).fill(paragraphs("Berth North", whole("Log"))),
    );
  });

  test("lets no head end its comment or forge a marker", async () => {
    const page = head("a --> <!-- page 9 --!>");
    expect(await markersOf([page, page])).toBe("1; header: a --&gt; &lt;!-- 9 --!&gt;; 2");
  });
});
