import { buildPdf, lines, type PageSpec, picture, shade, text } from "@openclaw/pdf-fixtures";
import { expect, it } from "vitest";
import { extractPdf } from "../../src/index.ts";

const SENTENCE = "The harbour office records every vessel that enters the basin at night.";
const prose = (count: number, y = 40) => lines(72, y, Array(count).fill(SENTENCE));
const curves = Array.from({ length: 30 }, (_, i) => `${60 + i * 16} 100 m 300 200 300 300 ${60 + i * 16} 300 c S`);
const pageOf = async (page: string | PageSpec, images: "never" | "always" = "never") =>
  (await extractPdf(buildPdf([page]), { isolation: "none", images })).pages[0];

it.each([
  ["a blank page", "", undefined],
  ["a page painted white", shade(0, 0, 612, 792, 1), undefined],
  ["prose", prose(40), undefined],
  ["prose with a logo", prose(40, 100) + picture(72, 20, 60, 40), undefined],
  ["prose in a rounded frame", `${prose(40)} 20 20 m 590 20 l 600 400 600 400 590 770 c 20 770 l s`, undefined],
  ["a title page", text(72, 300, "Annual report", { size: 30 }), ["little-text", false]],
  ["a scan", picture(0, 0, 612, 792), ["scan", true]],
  ["a scan in strips", [0, 1, 2, 3, 4, 5].map((i) => picture(0, i * 132, 612, 132)).join(""), ["scan", true]],
  ["a scan under a typed header", prose(4) + picture(36, 120, 540, 640), ["scan", true]],
  ["a scan with an OCR layer", `${picture(0, 0, 612, 792)} 3 Tr ${prose(40)}`, ["scan", false]],
  ["a small picture alone", picture(72, 72, 80, 80), ["little-text", true]],
  ["a drawing with a caption", curves.join("\n") + text(72, 720, "Figure 1"), ["little-text", true]],
  ["prose above a figure", prose(28) + picture(72, 450, 468, 300), ["figure", false]],
])("judges %s", async (_, content, expected) => {
  const { imageNeed } = await pageOf(content);
  expect(imageNeed && [imageNeed.reason, imageNeed.essential]).toEqual(expected);
});

it("gives large type fewer pixels, but not on a scan", async () => {
  const title = text(72, 300, "COPY", { size: 60 });
  expect((await pageOf(title)).imageNeed?.pixels).toBe(200_000);
  expect((await pageOf(picture(0, 0, 612, 792) + title)).imageNeed?.pixels).toBe(800_000);
});

it("says when a huge sheet has been shrunk past its small print", async () => {
  const { image } = await pageOf({ content: prose(10), size: [3370, 2384] }, "always");
  expect(image?.shrunk).toBe(true);
  expect((await pageOf(prose(10), "always")).image?.shrunk).toBeUndefined();
});

it("does not take a picture saved at one pixel to the point for a huge sheet", async () => {
  const { imageNeed } = await pageOf({ content: picture(0, 792 - 3508, 2480, 3508), size: [2480, 3508] });
  expect(imageNeed?.pixels).toBe(800_000);
});
