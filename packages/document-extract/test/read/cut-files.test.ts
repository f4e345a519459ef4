import { deflateSync } from "node:zlib";
import { buildPdf, lockPdf, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { openPdf } from "../../src/index.ts";
import { extract } from "../layout/pages.ts";

const latin1 = (bytes) => Buffer.from(bytes).toString("latin1");
const read = (file, options) => extract(Buffer.from(file, "latin1"), options);
const textsOf = ({ pages }) => pages.map((page) => page.text);
const object = (number, body) => `${number} 0 obj\n${body}\nendobj\n`;
const stream = (data, entries = "") => `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;
const words = (value) => `BT /Regular 11 Tf 72 400 Td (${value}) Tj ET`;
const FONT = "/Resources << /Font << /Regular << /Subtype /Type1 /BaseFont /Helvetica >> >> >>";
const page = (content, parent = 2) =>
  `<< /Type /Page /Parent ${parent} 0 R /MediaBox [0 0 612 792] /Contents ${content} 0 R ${FONT} >>`;
const CATALOG = "<< /Type /Catalog /Pages 2 0 R >>";

const NAMES = ["Anchor", "Buoy", "Cleat"];
const whole = latin1(buildPdf(NAMES.map((name, index) => text(72, 200 + 50 * index, name))));

test.each([
  ["as written", whole],
  ["without its last line", whole.replace("%%EOF\n", "")],
  ["padded", whole + " ".repeat(10_000_000)],
  ["with a web page after it", `${whole}<html><body>200 OK</body></html>`],
])("a whole file %s is not cut short", async (_, file) => {
  const result = await read(file);
  expect([result.cutShort, textsOf(result)]).toEqual([undefined, NAMES]);
});

test("wherever a file is cut, that is said, and every page that is left keeps its number", async () => {
  const ends = [...whole.matchAll(/\/Type \/Page .*\nendobj/g)].map((match) => match.index + match[0].length);
  for (let length = ends[0]; length < whole.lastIndexOf("\n%%EOF"); length += 23) {
    const { cutShort, pages } = await read(whole.slice(0, length));
    expect(cutShort).toBe(true);
    expect(pages.map((page) => page.text || page.error)).toEqual(
      NAMES.map((name, index) => (ends[index] <= length ? name : expect.stringContaining("cut short"))),
    );
  }
});

test("a cut update gives its newest text, in the page's image too", async () => {
  const first = latin1(buildPdf([words("Price: 100")]));
  const number = /\/Contents (\d+)/.exec(first)[1];
  const updated = first + object(number, stream(words("Price: 900")));
  const [cut, wanted] = await Promise.all(
    [`${updated}xref\n${number} 1\n00000`, latin1(buildPdf([words("Price: 900")]))].map((file) =>
      read(file, { images: "always" }),
    ),
  );
  expect(cut).toEqual({ ...wanted, cutShort: true });
  expect(await read(`${first}${number} 0 o`)).toMatchObject({ cutShort: true, pages: [{ text: "Price: 100" }] });
});

test("a linearized download keeps its page count", async () => {
  const start = `%PDF-1.7\n${object(9, "<< /Linearized 1 /L 90000 /N 3 >>")}${object(1, CATALOG)}`;
  const firstPage = object(3, page(4)) + object(4, stream(words("Anchor")));
  for (const file of [`${start}startxref\n0\n%%EOF\n${firstPage}`, `${start}${firstPage}startxref\n0\n%%EOF\n`]) {
    await using document = await openPdf(Buffer.from(file, "latin1"));
    expect([document.cutShort, document.pageCount]).toEqual([true, 3]);
    expect(await document.info()).toMatchObject({ cutShort: true, pageCount: 3 });
    expect(textsOf(await read(file))).toEqual(["Anchor", "", ""]);
  }
});

test("a lost branch of the page tree keeps the pages after it in their places", async () => {
  const tree = object(2, "<< /Type /Pages /Count 4 /Kids [20 0 R 5 0 R] >>");
  const pages = [page(4, 20), stream(words("Anchor")), page(6), stream(words("Dock"))];
  const file = `%PDF-1.7\n${object(1, CATALOG)}${tree}${pages.map((body, at) => object(at + 3, body)).join("")}`;
  expect(textsOf(await read(file))).toEqual(["Anchor", "", "", "Dock"]);
});

test("finds pages in object streams, and content whose page is lost", async () => {
  const packed = stream(latin1(deflateSync(`3 0 ${page(4)}`)), "/Type /ObjStm /N 1 /First 4 /Filter /FlateDecode");
  const file = `%PDF-1.7\n${object(4, stream(words("Anchor")))}${object(7, packed)}${object(6, stream(words("Buoy")))}`;
  expect((await read(file)).pages).toMatchObject([
    { text: "Anchor" },
    { text: "Buoy", error: expect.stringContaining("cut short") },
  ]);
});

test("a locked file with a cut update opens with its password", async () => {
  const file = `${latin1(await lockPdf(Buffer.from(whole, "latin1"), "secret"))}\n90 0 obj\n<< /Ty`;
  await expect(read(file)).rejects.toMatchObject({ code: "password_required" });
  const result = await read(file, { password: "secret" });
  expect([result.cutShort, textsOf(result)]).toEqual([true, NAMES]);
});

test("a file cut before any page says so", async () => {
  await expect(read(whole.slice(0, 40))).rejects.toMatchObject({
    code: "damaged_pdf",
    message: expect.stringContaining("cut short"),
  });
});
