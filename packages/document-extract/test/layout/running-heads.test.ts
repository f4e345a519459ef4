import { buildPdf, lines, text } from "@openclaw/pdf-fixtures";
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

describe("text in a margin", () => {
  const up = (x, value) => `BT /Regular 9 Tf 0 1 -1 0 ${x} 300 Tm (${value}) Tj ET\n`;
  const marked = (content) => `/Artifact BMC ${content} EMC `;
  const note = (count) => lines(72, 20, Array(count).fill("Harbour report of the port and its tugs"), { size: 7 });

  test.each([
    ["that shifts a little", (number) => text(72, 40 + 6 * (number % 2), "Report"), true],
    ["that shifts further", (number) => text(72, 30 + 12 * number, "Report"), false],
    ["whose size changes", (number) => text(72, 40, "Report", { size: 6 + 2 * number }), false],
    ["whose words change", (number) => text(72, 40, ["Tugs", "Cranes", "Berths"][number - 1]), false],
    [
      "whose words change beside a page number",
      (number) => text(72, 40, ["Tugs", "Cranes", "Berths"][number - 1]) + text(130, 40, `${number + 30}`),
      true,
    ],
    [
      "or after one",
      (number) => text(60, 40, `${number}`) + text(80, 40, ["Tugs", "Cranes", "Berths"][number - 1]),
      true,
    ],
    [
      "but not beside another number",
      (number) => text(72, 40, ["Tugs", "Cranes", "Berths"][number - 1]) + text(130, 40, `${number * 7}`),
      false,
    ],
    [
      "nor a number that is part of it",
      (number) => text(72, 40, ["Tug", "Bow", "Rig"][number - 1], { font: "Italic" }) + text(98, 40, `${number}`),
      false,
    ],
    ["in a title's size", () => text(72, 60, "Report", { size: 15 }), false],
    ["that is a large page number", (number) => text(72, 60, `${number}`, { size: 15 }), true],
    ["that is a large lone figure", (number) => text(72, 60, `${number * 7}`, { size: 15 }), false],
    ["that is a year", (number) => text(72, 60, `${2000 + number * 7}`), false],
    ["that is bold with a fixed number", () => bold(60, "Form 12"), true],
    ["that is bold and counts, at length", (number) => bold(60, `Harbour report, part ${number}`), true],
    ["that is a bold page number", (number) => bold(60, `Page ${number}`), true],
    ["that counts in Devanagari", (number) => text(72, 60, `अंक ${["९", "१०", "११"][number - 1]}`), true],
    ["that the producer marked", (number) => marked(text(72, 40, ["Tugs", "Cranes", "Berths"][number - 1])), true],
    ["of five lines", () => note(5), true],
    [
      "of more than 200 characters",
      () => lines(72, 20, Array(3).fill("Harbour report of the port and its tugs ".repeat(2).trim()), { size: 7 }),
      false,
    ],
    ["just inside the margin", () => text(72, 112, "Report"), true],
    ["further in", () => text(72, 125, "Report"), false],
    [
      "under text that changes",
      (number) => text(72, 40, ["Tugs", "Cranes", "Berths"][number - 1]) + text(72, 80, "Report"),
      false,
    ],
    ["beside the body", () => text(400, 100, "Report") + paragraph(72, 80, "Diary"), false],
    ["beside its foot", () => text(400, 700, "Report") + paragraph(72, 670, "Diary"), false],
    ["a line above the body", () => text(72, 100, "Report") + paragraph(72, 122, "Diary"), true],
    ["close above it", () => text(72, 100, "Report", { size: 9 }) + paragraph(72, 115, "Diary"), false],
    ["close above it, with a number", () => text(72, 100, "Report 7", { size: 9 }) + paragraph(72, 115, "Diary"), true],
    [
      "close above it, and marked",
      () => marked(text(72, 100, "Report", { size: 9 })) + paragraph(72, 115, "Diary"),
      true,
    ],
    ["up the left edge", () => up(30, "Downloaded today"), true],
    ["up the right edge", () => up(590, "Downloaded today"), true],
    ["up the middle", () => up(400, "Downloaded today"), false],
    ["level at the left edge", () => text(10, 500, "Note"), false],
  ])("%s", async (_, margin, runs) => {
    const [, page] = await readPages([1, 2, 3].map((number) => margin(number) + LOG));
    expect(page.headers.length + page.footers.length).toBe(Number(runs));
  });

  test("of two lines close together runs as a whole", async () => {
    const page = text(72, 40, "Report") + text(72, 51, "Draft", { size: 8 }) + LOG;
    expect((await readPages([page, page]))[0].headers).toEqual(["Report", "Draft"]);
  });

  test("at the head of one page and the foot of the next does not run", async () => {
    const pages = await readPages([text(72, 48, "Report") + LOG, LOG + text(72, 750, "Report")]);
    expect(pages.map(({ text: body }) => body.includes("Report"))).toEqual([true, true]);
  });

  test("is compared with two pages on each side, and no more", async () => {
    const headed = text(72, 40, "Report") + LOG;
    const pages = await readPages([headed, LOG, headed, LOG, LOG, headed, LOG, LOG]);
    expect(pages.map(({ headers }) => headers.length)).toEqual([1, 0, 1, 0, 0, 0, 0, 0]);
  });

  test("on a lone page, the page's own number is a counter", async () => {
    expect((await extract(buildPdf([LOG + text(300, 760, "1")]))).text).not.toContain("footer");
  });
});

test("a high page number that changes its place still runs", async () => {
  const pages = await readPages([1, 2, 3].map((number) => LOG + text(300, 740 + 14 * number, `${1200 + number}`)));
  expect(pages[1].footers).toEqual(["1202"]);
});

test("a figure that closes a lone page far from its foot stays", async () => {
  expect((await readPage(LOG + text(72, 420, "12"))).text).toMatch(/12$/);
});
