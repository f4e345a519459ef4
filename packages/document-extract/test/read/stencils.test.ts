import { text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { readPage } from "./reading.ts";

const inline = (place, width = 1) => `q ${place} cm BI /IM true /W ${width} /H 1 /BPC 1 ID \0 EI Q\n`;
const RULE = "200 0 0 -0.5 72 692";

test("a stencil of one sample is a rule, inline as dvips draws it or as an object", async () => {
  const objects = { dot: { data: "\0", entries: "/Subtype /Image /ImageMask true /Width 1 /Height 1" } };
  const asObject = { content: `q ${RULE} cm /Dot Do Q`, resources: "/XObject << /Dot @dot >>" };
  for (const page of [inline(RULE), asObject]) {
    expect(await readPage(page, { objects })).toMatchObject({
      rules: [{ left: 72, top: 100, right: 272, bottom: 100.5 }],
      images: [],
    });
  }
});

test("a thick one is a shade in the fill colour, and hides no text", async () => {
  expect(await readPage(`${text(80, 110, "Total")}0 0 1 rg ${inline("200 0 0 -20 72 697")}`)).toMatchObject({
    shades: [{ left: 72, top: 95, right: 272, bottom: 115, color: 0x0000ff }],
    runs: [{ text: "Total" }],
  });
});

test.each([
  ["has more samples", inline(RULE, 2)],
  ["is slanted", inline("200 20 0 -0.5 72 692")],
  ["is no stencil", `q ${RULE} cm BI /W 1 /H 1 /BPC 8 /CS /G ID \0 EI Q`],
])("one that %s stays a picture", async (_, page) => {
  expect(await readPage(page)).toMatchObject({ rules: [], images: [expect.anything()] });
});
