import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { extract } from "../layout/pages.ts";
import { form, readPage } from "./reading.ts";

const annotated = (annotations, objects = {}) =>
  readPage(
    {
      content: "",
      entries: `/Annots [${annotations.map((body) => `<< /Rect [100 672 200 692] ${body} >>`).join(" ")}]`,
    },
    { objects },
  );
const box = { left: 100, top: 100, right: 200, bottom: 120 };

test.each([
  [
    "/FT /Tx /T (f1) /TU (Amount) /V (4,815.16)",
    { ...box, kind: "text", name: "f1", tooltip: "Amount", value: "4,815.16" },
  ],
  ["/Parent << /FT /Tx /T (city) /V <feff53f05317> >>", { name: "city", value: "台北" }],
  ["/FT /Tx /Ff 8192 /V (hunter2)", { value: "•••••••" }],
  ["/FT /Ch /Opt [[(1) (North)] [(2) (South)]] /V (2)", { kind: "choice", value: "South" }],
  ["/FT /Btn /V /Yes /AS /Yes", { kind: "checkbox", checked: true }],
  ["/Parent << /FT /Btn /Ff 32768 /V /B >> /AP << /N << /A null >> >>", { kind: "radio", checked: false }],
])("reads the field %s", async (body, field) => {
  expect((await annotated([`/Subtype /Widget ${body}`])).fields).toMatchObject([field]);
});

test("reads comments, marks and links, but not hidden ones or scripts", async () => {
  const page = await annotated([
    "/Subtype /Text /Contents (Check this) /T (Clerk)",
    "/Subtype /StrikeOut /QuadPoints [100 692 200 692 100 672 200 672]",
    "/Subtype /Text /Contents (Hidden) /F 2",
    "/Subtype /Link /A << /S /URI /URI (https://example.org/a) >>",
    "/Subtype /Link /A << /S /URI /URI (javascript:alert\\(1\\)) >>",
  ]);
  expect(page.annotations).toMatchObject([
    { kind: "note", text: "Check this", author: "Clerk" },
    { kind: "strikeout", marked: [box] },
  ]);
  expect(page.links).toEqual([{ ...box, url: "https://example.org/a" }]);
});

test("reads what a stamp draws", async () => {
  const page = await annotated(["/Subtype /Stamp /AP << /N @stamp >>"], {
    stamp: form(text(0, 700, "PAID", { size: 200 })),
  });
  expect(page.runs).toMatchObject([{ text: "PAID", left: 100 }]);
});

test("finds the tags above marked content", async () => {
  const objects = { title: "<< /S /Title1 /P @section >>", section: "<< /S /Sect >>" };
  const catalog = "/StructTreeRoot << /RoleMap << /Title1 /H1 >> /ParentTree << /Nums [0 [null @title]] >> >>";
  const page = await readPage(
    { content: `/P << /MCID 1 >> BDC ${text(72, 72, "Fees")} EMC`, entries: "/StructParents 0" },
    { objects, catalog },
  );
  expect(page.tagsOf(page.runs[0].markedId).map((tag) => tag.role)).toEqual(["H1", "Sect"]);
});

const showing = (words) => ({ shown: { data: text(2, 787, words), entries: "/BBox [0 0 100 20]" } });

test.each([
  ["as it is formatted", "/FT /Tx /V (0.075)", "7.5%", "7.5%"],
  ["as it is rounded", "/FT /Tx /V (12.345)", "12.3", "12.3"],
  ["whole, where the box shows a part", "/FT /Tx /V (North Quay, berth 4)", "North Quay", "North Quay, berth 4"],
  ["without the gaps of a comb", "/FT /Tx /V (4815)", "4 8 1 5", "4815"],
  ["as a drop-down list shows it", "/FT /Ch /Ff 131072 /V (2)", "South", "South"],
  ["without the other items of a list", "/FT /Ch /V (South)", "North South", "South"],
])("reads a field %s", async (_, body, words, value) => {
  const { fields, runs } = await annotated([`/Subtype /Widget ${body} /AP << /N @shown >>`], showing(words));
  expect([fields[0].value, runs]).toEqual([value, []]);
});

test("reads a field's value where the form says that its appearances are stale", async () => {
  const page = {
    content: "",
    entries: "/Annots [<< /Subtype /Widget /Rect [0 0 99 20] /FT /Tx /V (new) /AP << /N @shown >> >>]",
  };
  const document = { objects: showing("old"), catalog: "/AcroForm << /NeedAppearances true >>" };
  expect((await readPage(page, document)).fields).toMatchObject([{ value: "new" }]);
});

test("reads what a typed note, a shape and a stamp's current state show", async () => {
  const page = await annotated(
    [
      "/Subtype /FreeText /Contents (old words) /AP << /N @shown >>",
      "/Subtype /Circle /AP << /N @shown >>",
      "/Subtype /Stamp /AS /On /AP << /N << /On @shown >> >>",
    ],
    { shown: form(text(0, 700, "Paid", { size: 200 })) },
  );
  expect([...page.annotations, ...page.runs].map((item) => item.text)).toEqual(["Paid", "Paid", "Paid"]);
});

test("names the files attached to the document and to a page", async () => {
  const attached = "/Subtype /FileAttachment /Rect [9 9 30 30] /Contents (Rates) /FS << /F (C:\\\\fees.xlsx) >>";
  const catalog = "/Names << /EmbeddedFiles << /Names [(a) << /UF (terms.txt) >>] >> >>";
  expect(await extract(buildPdf([{ content: "", entries: `/Annots [<< ${attached} >>]` }], { catalog }))).toMatchObject(
    {
      attachments: ["terms.txt", "fees.xlsx"],
      pages: [{ text: "> File attached, not read: fees.xlsx (Rates)" }],
    },
  );
});
