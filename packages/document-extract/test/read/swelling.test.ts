import { buildPdf, lines, picture, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { ExtractError } from "../../src/errors.ts";
import {
  MAX_ADDRESS_CHARACTERS,
  MAX_NAME_CHARACTERS,
  MAX_PAGE_ANNOTATIONS,
  MAX_STRING_CHARACTERS,
} from "../../src/limits.ts";
import { openFile } from "../../src/read/open-file.ts";
import { annotated, extract, readPage, rect } from "../layout/pages.ts";
import { unicodeMap } from "./reading.ts";

const hello = text(72, 100, "Hello");
const place = rect(0, 0, 612, 792);
const objects = { long: `(${"word ".repeat(MAX_STRING_CHARACTERS / 2)})` };
const times = (count, item) => Array.from({ length: count }, () => item);
const link = (length) =>
  `/Subtype /Link ${place} /A << /S /URI /URI (${"https://example.org/".padEnd(length, "a")}) >>`;
const tinyLines = (count) => lines(72, 10, times(count, "- item"), { size: 1 });

test("a string past its limit is cut, and the page says so", async () => {
  const page = await readPage(annotated(hello, `/Subtype /Text ${place} /Contents @long`), { objects });
  expect(page.text).toMatch(/^Hello\n\n> Comment: word .*…$/);
  expect(page.text.length).toBeLessThan(MAX_STRING_CHARACTERS + 50);
  expect(page.error).toContain("cut at 100,000 characters");
});

test("an address is kept up to its limit, and left out past it", async () => {
  expect((await readPage(annotated(hello, link(MAX_ADDRESS_CHARACTERS)))).text).toContain("[Hello](https");
  expect(await readPage(annotated(hello, link(MAX_ADDRESS_CHARACTERS + 1)))).toMatchObject({
    text: "Hello",
    error: expect.stringContaining("address"),
  });
});

const tagged = {
  objects: { ...objects, ...Object.fromEntries(times(20).map((_, at) => [`tag${at}`, "<< /S /Figure /Alt @long >>"])) },
  catalog: `/StructTreeRoot << /ParentTree << /Nums [0 [${times(20)
    .map((_, at) => `@tag${at}`)
    .join(" ")}]] >> >>`,
};

test.each([
  ["comments", annotated(hello, ...times(20, `/Subtype /Text ${place} /Contents @long`)), "1,000,000"],
  ["authors", annotated(hello, ...times(20, `/Subtype /Text ${place} /Contents (a) /T @long`)), "1,000,000"],
  ["field values", annotated(hello, ...times(20, `/Subtype /Widget /FT /Tx ${place} /V @long`)), "1,000,000"],
  ["quotations", annotated(tinyLines(500), ...times(400, `/Subtype /Highlight ${place}`)), "quote"],
  ["links over one another", annotated(tinyLines(500), ...times(400, link(30))), "100,000 pieces"],
  ["annotations", annotated(hello, ...times(MAX_PAGE_ANNOTATIONS + 1, "")), "20,000"],
  ["a link over many lines", annotated(tinyLines(600), link(MAX_ADDRESS_CHARACTERS)), "8 MB"],
  [
    "ActualText",
    { content: `/Span /P BDC ${hello} EMC `.repeat(20), resources: "/Properties << /P << /ActualText @long >> >>" },
    "1,000,000",
  ],
  [
    "descriptions",
    {
      content: times(20)
        .map((_, at) => `/P << /MCID ${at} >> BDC ${picture(72 + 120 * (at % 4), 150 * (at >> 2), 90, 90)} EMC`)
        .join(" "),
      entries: "/StructParents 0",
    },
    "1,000,000",
  ],
  [
    "a font's map",
    {
      content: `BT /F 1 Tf 9 9 Td (${"a".repeat(400)}) Tj ET`,
      fonts: "/F << /Subtype /Type1 /BaseFont /Helvetica /ToUnicode @map >>",
    },
    "1,000,000",
  ],
])("a page that swells by %s is refused, and the next is read", async (_, page, limit) => {
  const map = unicodeMap(`1 beginbfchar <61> <${"0061".repeat(5000)}> endbfchar`);
  const { pages } = await extract(buildPdf([page, hello], { ...tagged, objects: { ...tagged.objects, map } }));
  expect(pages).toMatchObject([{ text: "", error: expect.stringContaining(limit) }, { text: "Hello" }]);
});

test("a range of a font's map repeats no more than the format allows", async () => {
  const map = unicodeMap(`1 beginbfrange <00> <ff> <${"0061".repeat(5000)}> endbfrange`);
  const page = {
    content: "BT /F 9 Tf 99 99 Td (a) Tj ET",
    fonts: "/F << /Subtype /Type1 /BaseFont /Helvetica /ToUnicode @map >>",
  };
  expect((await readPage(page, { objects: { map } })).text).toHaveLength(256);
});

test("a call holds no more than maxResultMb", async () => {
  const file = buildPdf(times(4, annotated(hello, `/Subtype /Text ${place} /Contents @long`)), { objects });
  await expect(extract(file, { maxResultMb: 2 })).rejects.toMatchObject({ code: "limit_exceeded" });
  expect((await extract(file, { maxResultMb: 3 })).pages).toHaveLength(4);
});

test("a small file gives only so much text, however many pages repeat it", async () => {
  const file = buildPdf(times(20, { content: tinyLines(200), entries: "/Annots [@link]" }), {
    objects: { link: `<< ${link(8000)} >>` },
  });
  await expect(extract(file)).rejects.toMatchObject({ message: expect.stringContaining("swells") });
});

test("the outline, labels, names and metadata are bounded", async () => {
  const items = times(5000).map((_, at) => [`item${at}`, `<< /Title @long /Next @item${(at + 1) % 5000} >>`]);
  const catalog =
    "/Outlines << /First @item0 >> /PageLabels << /Nums [0 << /P @long >> 1 << /S /A /St 2000000000 >>] >> " +
    "/Names << /EmbeddedFiles << /Names [(a) << /F @long >>] >> >>";
  const document = {
    objects: { ...objects, ...Object.fromEntries(items) },
    catalog,
    trailer: "/Info << /Title @long >>",
  };
  const { outline, pageLabels, attachments, metadata } = await (await openFile(buildPdf(["", ""], document))).info();
  const cut = `${"word ".repeat(MAX_NAME_CHARACTERS / 5)}…`;
  expect([outline[0].title, ...pageLabels, ...attachments]).toEqual([cut, cut, "2000000000", cut]);
  expect(outline.length).toBeLessThan(4000);
  expect(metadata.title).toHaveLength(MAX_STRING_CHARACTERS + 1);
});

test("a page tree that repeats its branches is refused", async () => {
  const branch = (kid, count) => `<< /Type /Pages /Count ${count} /Kids [${`@${kid} `.repeat(200)}] >>`;
  const tree = { pages: branch("upper", 200 ** 3), upper: branch("lower", 200 ** 2), lower: branch("page1", 200) };
  await expect(extract(buildPdf([hello], { objects: tree }))).rejects.toMatchObject({ code: "limit_exceeded" });
});

test("an error, which may quote the file, is cut", () => {
  expect(new ExtractError("damaged_pdf", "a".repeat(9000)).message).toHaveLength(MAX_NAME_CHARACTERS + 1);
});
