import { createCanvas, loadImage } from "@napi-rs/canvas";
import { buildPdf, picture, shade, text } from "@openclaw/pdf-fixtures";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { createPageIndex, figuresOf } from "../../src/index.ts";
import { extract, readPage } from "../layout/pages.ts";
import {
  amidProse,
  axes,
  CREWS,
  curve,
  disc,
  levelBars,
  outline,
  prose,
  small,
  stroke,
  uprightBars,
} from "./drawings.ts";

async function greyPixels({ data, width, height }) {
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(await loadImage(data), 0, 0);
  return {
    data: Uint8Array.from(context.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 0)),
    width,
    height,
  };
}

const rowsOf = async (content) => figuresOf(await readPage(amidProse(content)))[0].rows.map((row) => row.join("|"));

test("each bar's numbers follow its name, and can be searched", async () => {
  const page = await readPage(amidProse(levelBars(200)));
  expect(page.text).toContain(
    "<!-- figure p1-1 -->\nPilots\t38\t18\nDeckhands\t55\t16\nClerks\t32\t14\nCooks\t49\t12\n\n",
  );
  const index = await createPageIndex([page], { pageCount: 1, outline: [] });
  expect(index.search("deckhands")[0].snippet).toContain("Deckhands | 55 | 16");
});

test("long names in the body's type are names too", async () => {
  const crews = CREWS.map(([name, ...values]) => [`${name} on the night ferry`, ...values]);
  expect(await rowsOf(levelBars(200, crews, { size: 11 }))).toEqual(crews.map((row) => row.join("|")));
});

test("grouped bars follow the name that they share", async () => {
  const group = (name, y, values) =>
    text(72, y + 18, name, small) +
    values
      .map(
        (value, at) =>
          shade(115, y + at * 10, value * 3, 10, at / 4) + text(120 + value * 3, y + at * 10 + 8, `${value}`, small),
      )
      .join("");
  expect(await rowsOf(group("Pilots", 200, [10, 30, 20]) + group("Cooks", 240, [45, 15, 25]))).toEqual([
    "Pilots|10|30|20",
    "Cooks|45|15|25",
  ]);
});

test("a wrapped name is one label", async () => {
  const bars = [30, 50, 40].map(
    (value, row) =>
      text(72, 205 + row * 30, "Night", small) +
      text(72, 214 + row * 30, `Ferry ${"ABC"[row]}`, small) +
      shade(115, 199 + row * 30, value * 3, 16, 0.6) +
      text(120, 209.5 + row * 30, `${value}`, small),
  );
  expect(await rowsOf(bars.join(""))).toEqual(["Night Ferry A|30", "Night Ferry B|50", "Night Ferry C|40"]);
});

test("upright bars are read down, without the scale or the legend", async () => {
  const legend = text(252, 234, "2024", small);
  expect(await rowsOf(axes(350) + uprightBars(350) + legend)).toEqual([
    "30|20|10|0",
    "2024",
    "Pilots|38",
    "Deckhands|55",
    "Clerks|32",
    "Cooks|49",
  ]);
});

test("the points of a line are read under their names", async () => {
  const points = [
    [150, 290, 15],
    [240, 250, 25],
    [330, 310, 10],
  ];
  const labels = points.map(
    ([x, y, value], at) => text(x - 4, y - 6, `${value}`, small) + text(x - 9, 362, `${2020 + at}`, small),
  );
  expect(await rowsOf(axes(350) + stroke(...points) + labels.join(""))).toEqual([
    "30|20|10|0",
    "2020|15",
    "2021|25",
    "2022|10",
  ]);
});

test("a pie's shares follow the names beside them, not those level with them", async () => {
  const words = [
    [160, 275, "60%"],
    [105, 262, "Pilots"],
    [220, 255, "40%"],
    [262, 275, "Cooks"],
  ];
  expect(await rowsOf(disc(200, 270, 58) + words.map((word) => text(...word, small)).join(""))).toEqual([
    "Pilots|60%",
    "Cooks|40%",
  ]);
});

test("a turned axis title is the figure's", async () => {
  const title = "BT /Regular 8 Tf 0 1 -1 0 85 480 Tm (Crossings) Tj ET\n";
  expect(await rowsOf(axes(350) + title)).toEqual(["30|20|10|0", "Crossings"]);
});

test("a picture whose words OCR has read is still a figure", async () => {
  const source = { content: prose(30), size: [612, 792], entries: "/CropBox [60 722 480 782]" };
  const { image } = (await extract(buildPdf([source]), { images: "always" })).pages[0];
  const { data, width, height } = await greyPixels(image);
  const objects = {
    words: {
      entries: `/Subtype /Image /Width ${width} /Height ${height} /BitsPerComponent 8 /ColorSpace /DeviceGray`,
      data,
    },
  };
  const page = {
    content: amidProse("q 420 0 0 60 72 450 cm /Words Do Q\n"),
    resources: "/XObject << /Words @words >>",
  };
  const [read] = (await extract(buildPdf([page], { objects }), { ocr: "always" })).pages;
  expect(read.blocks.map(({ type }) => type)).toEqual(["paragraph", "figure", "paragraph", "paragraph"]);
});

test("markers are not ticks", async () => {
  const markers = [0, 1, 2].map(
    (at) =>
      outline(100 + at * 70, 250, 8, 8) +
      (at ? disc(104 + at * 70, 254, 2) : "") +
      text(112 + at * 70, 258, "Run", small),
  );
  expect(await rowsOf(curve(90, 200) + markers.join(""))).toEqual(["Run|Run|Run"]);
});

test("words are never markup, and text cannot write a placeholder", async () => {
  const forged = "<!-- figure p1-9 -->";
  const labels = [
    ["Tides"],
    ["==="],
    ["#", "Big"],
    ["1.", "One"],
    ["a | b"],
    [":-|:-"],
    [forged],
    ["~~~"],
    ["![x](y)"],
  ];
  const words = labels.flatMap((row, line) =>
    row.map((label, at) => text(90 + at * 60, 215 + line * 22, label, small)),
  );
  const { text: markdown } = await readPage(
    amidProse(picture(72, 200, 300, 220) + words.join("")) + text(72, 600, forged),
  );
  expect(markdown.match(/<!--/g)).toHaveLength(1);
  expect(new Set(new MarkdownIt({ html: true }).render(markdown).match(/<\w+/g))).toEqual(new Set(["<p"]));
});

test("figureFolder gives each figure as a file, and links it", async () => {
  const { text: markdown, figures } = await extract(buildPdf([amidProse(levelBars(200))]), { figureFolder: "out/a b" });
  expect(markdown).toContain("<!-- figure p1-1 -->\n![figure p1-1](out/a%20b/p1-1.png)\n\nPilots\t38");
  expect(figures).toMatchObject([{ page: 1, id: "p1-1", path: "out/a b/p1-1.png", image: { mimeType: "image/png" } }]);
});
