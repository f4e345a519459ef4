import { deflateSync } from "node:zlib";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { buildPdf, type PageSpec, type PdfObject, shade, text } from "@openclaw/pdf-fixtures";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { extractPdf, openPdf, type RenderOptions } from "../../src/index.ts";
import { MAX_PAGE_PICTURE_BYTES } from "../../src/limits.ts";
import { readJpegFrame } from "../../src/raster/jpeg-frame.ts";
import { shrinkBilevel } from "../../src/raster/shrink-bilevel.ts";
import { shrinkJpeg } from "../../src/raster/shrink-jpeg.ts";
import { shrinkSamples } from "../../src/raster/shrink-samples.ts";
import { frameFor } from "../../src/render/image-size.ts";

const COLORS = {
  white: [255, 255, 255],
  black: [0, 0, 0],
  red: [255, 0, 0],
  blue: [0, 0, 255],
  green: [0, 255, 0],
  yellow: [255, 255, 0],
};
const COLOR_TYPE_OFFSET = 25;
const SIDE = 800;

async function pixelsOf(file: Uint8Array, width: number, height: number) {
  const context = createCanvas(width, height).getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(await loadImage(file), 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

async function render(bytes: Uint8Array, options?: RenderOptions) {
  await using document = await openPdf(bytes, { isolation: "none" });
  const image = await document.render(1, { pixels: 40_000, ...options });
  const rgba = await pixelsOf(image.data, image.width, image.height);
  const nameAt = (x: number, y: number) => {
    const at = (Math.floor(y * image.height) * image.width + Math.floor(x * image.width)) * 4;
    return Object.entries(COLORS).find(([, rgb]) => rgb.every((value, i) => Math.abs(value - rgba[at + i]) < 20))?.[0];
  };
  const quarters = [nameAt(0.25, 0.25), nameAt(0.75, 0.25), nameAt(0.25, 0.75), nameAt(0.75, 0.75)].join(" ");
  return { ...image, quarters, inked: rgba.filter((value) => value < 128).length / 3 };
}

/** Red at the top left, blue at the top right, white below. */
function quarteredJpeg() {
  const context = createCanvas(SIDE, SIDE).getContext("2d");
  for (const [color, x, size] of [
    ["white", 0, SIDE],
    ["red", 0, SIDE / 2],
    ["blue", SIDE / 2, SIDE / 2],
  ] as const) {
    context.fillStyle = color;
    context.fillRect(x, 0, size, size);
  }
  return context.canvas.encodeSync("jpeg", 90);
}
const jpeg = quarteredJpeg();
/** Ink at the top left. */
const bits = Uint8Array.from({ length: (SIDE * SIDE) / 8 }, (_, at) => (at % 100 < 50 && at < 40_000 ? 0 : 0xff));

const pictureOf = (data: Uint8Array, entries: string, side = SIDE) => ({
  data,
  entries: `/Subtype /Image /Width ${side} /Height ${side} ${entries}`,
});
const RGB_JPEG = "/ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode";
const BILEVEL = "/ColorSpace /DeviceGray /BitsPerComponent 1";
const FULL_PAGE = "q 600 0 0 600 0 0 cm /Scan Do Q";
const scanned = (scan: PdfObject, page?: Partial<PageSpec>) =>
  buildPdf([{ content: FULL_PAGE, size: [600, 600], resources: "/XObject << /Scan @scan >>", ...page }], {
    objects: { scan, stencil: pictureOf(bits, "/ImageMask true") },
  });

describe("a scan", () => {
  const plain = pictureOf(jpeg, RGB_JPEG);
  const turnedByCamera = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const withExif = Buffer.concat([jpeg.subarray(0, 2), turnedByCamera, jpeg.subarray(2)]);
  // Fill bytes before a marker are legal, and odd enough that the canvas's decoder gets the file.
  const odd = Buffer.concat([withExif.subarray(0, 38), Uint8Array.of(0xff), withExif.subarray(38)]);
  const cmyk = deflateSync(Buffer.alloc(SIDE * SIDE * 4));
  const tiles = ["0 0", "300 0", "0 300", "300 300"].map((at) => `q 300 0 0 300 ${at} cm /Scan Do Q`).join("\n");

  it.each<[string, PdfObject, Partial<PageSpec>, string]>([
    ["in JPEG", plain, {}, "red blue white white"],
    ["on a rotated page", plain, { entries: "/Rotate 90" }, "white red white blue"],
    ["clipped", plain, { content: `0 0 300 600 re W n ${FULL_PAGE}` }, "red white white white"],
    ["under other content", plain, { content: `${FULL_PAGE} 0 0 300 300 re f` }, "red blue black white"],
    ["with a camera's orientation", pictureOf(withExif, RGB_JPEG), {}, "red blue white white"],
    ["in an odd JPEG", pictureOf(odd, RGB_JPEG), {}, "red blue white white"],
    ["with a Decode array", pictureOf(jpeg, `${RGB_JPEG} /Decode [1 0 1 0 0 0]`), {}, "green yellow black black"],
    ["with a mask", pictureOf(jpeg, `${RGB_JPEG} /Mask @stencil`), {}, "red white white white"],
    ["in black and white", pictureOf(bits, BILEVEL), {}, "black white white white"],
    ["in white and black", pictureOf(bits, `${BILEVEL} /Decode [1 0]`), {}, "white black black black"],
    [
      "as a stencil",
      pictureOf(bits, "/ImageMask true"),
      { content: `0 0 1 rg ${FULL_PAGE}` },
      "blue white white white",
    ],
    [
      "in CMYK",
      pictureOf(cmyk, "/ColorSpace /DeviceCMYK /BitsPerComponent 8 /Filter /FlateDecode"),
      {},
      "white white white white",
    ],
  ])("%s", async (_, scan, page, expected) => {
    expect((await render(scanned(scan, page))).quarters).toBe(expected);
  });

  it("that is repeated is drawn each time", async () => {
    const region = { left: 300, top: 300, right: 600, bottom: 600 };
    expect((await render(scanned(plain, { content: tiles }), { region })).quarters).toBe("red blue white white");
  });

  it("is grey where the page is grey", async () => {
    expect((await render(scanned(pictureOf(bits, BILEVEL)))).data[COLOR_TYPE_OFFSET]).toBe(0);
    expect((await render(scanned(plain))).data[COLOR_TYPE_OFFSET]).toBe(2);
  });

  it("that cannot be decoded is never passed off as a blank page", async () => {
    const broken = pictureOf(Buffer.from("not a picture"), RGB_JPEG);
    await expect(render(scanned(broken))).rejects.toMatchObject({ code: "render_failed" });
    const beside = await render(scanned(broken, { content: `${FULL_PAGE} 0 0 300 300 re f` }));
    expect(beside.missingPictures).toBe(1);
    expect((await render(scanned(pictureOf(jpeg.subarray(0, jpeg.length / 2), RGB_JPEG)))).missingPictures).toBe(1);
  });

  it("with too many pixels, alone or with others, is refused", async () => {
    const mask = pictureOf(bits, "/ImageMask true", 20_000);
    const page = { content: "/A Do /B Do /C Do", resources: "/XObject << /A @a /B @b /C @c >>" };
    const crowded = buildPdf([page], { objects: { a: mask, b: mask, c: mask } });
    await expect(render(crowded)).rejects.toMatchObject({ code: "limit_exceeded" });
    await expect(render(scanned(pictureOf(jpeg, RGB_JPEG, 40_000)))).rejects.toMatchObject({ code: "limit_exceeded" });
  });
});

describe("a large picture", () => {
  const samples = (sampleAt: (x: number, y: number) => number[], side = SIDE) =>
    Uint8Array.from(
      Array.from({ length: side * side }, (_, at) => sampleAt((at % side) / side, at / side / side)).flat(),
    );
  const colored = samples((x, y) => (y >= 0.5 ? COLORS.green : x < 0.5 ? COLORS.red : COLORS.blue));
  const leftHalf = samples((x) => [x < 0.5 ? 255 : 0]);
  const [RGB, GREY] = ["RGB", "Gray"].map((space) => `/ColorSpace /Device${space} /BitsPerComponent 8`);
  const overYellow = (scan: PdfObject, mask: PdfObject) =>
    buildPdf(
      [
        {
          content: `1 1 0 rg 0 0 600 600 re f ${FULL_PAGE}`,
          size: [600, 600],
          resources: "/XObject << /Scan @scan >>",
        },
      ],
      { objects: { scan, mask } },
    );
  const masked = pictureOf(colored, `${RGB} /SMask @mask`);

  it.each<[string, PdfObject, PdfObject, string]>([
    ["in colour", pictureOf(colored, RGB), "null", "red blue green green"],
    ["in grey", pictureOf(leftHalf, GREY), "null", "white black white black"],
    ["with a Decode array", pictureOf(leftHalf, `${GREY} /Decode [1 0]`), "null", "black white black white"],
    ["with a soft mask", masked, pictureOf(leftHalf, GREY), "red yellow green yellow"],
    ["with a reversed soft mask", masked, pictureOf(leftHalf, `${GREY} /Decode [1 0]`), "yellow blue yellow green"],
    [
      "with a soft mask of another size",
      masked,
      pictureOf(Uint8Array.of(255, 0, 255, 0), GREY, 2),
      "red yellow green yellow",
    ],
    [
      "in JPEG with a soft mask",
      pictureOf(jpeg, `${RGB_JPEG} /SMask @mask`),
      pictureOf(leftHalf, GREY),
      "red yellow white yellow",
    ],
  ])("%s", async (_, scan, mask, expected) => {
    expect((await render(overYellow(scan, mask))).quarters).toBe(expected);
  });

  it("that breaks off is drawn as far as it goes", async () => {
    const cut = pictureOf(colored.subarray(0, colored.length * 0.6), RGB);
    expect((await render(overYellow(cut, "null"))).quarters).toMatch(/^red blue /);
  });

  it("keeps the colour of a thin line, whatever lies in the clear parts around it", () => {
    const bytes = samples((x) => (x === 0 ? COLORS.red : COLORS.black), 4);
    const opacity = samples((x) => [x === 0 ? 255 : 0], 4);
    const { rgba } = shrinkSamples({ bytes, channels: 3, width: 4, height: 4 }, { width: 1, height: 1 }, opacity);
    expect([...rgba]).toEqual([...COLORS.red, 64]);
  });
});

it("draws every small picture, wherever in Node's buffer pool it is inflated", async () => {
  // Enough to fill the pool several times, so that some start a new one.
  const names = Array.from({ length: 200 }, (_, index) => `p${index}`);
  const black = pictureOf(
    deflateSync(Buffer.alloc(8 * 8 * 3)),
    "/ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /FlateDecode",
    8,
  );
  const content = names.map((name, index) => `q 3 0 0 600 ${index * 3} 0 cm /${name} Do Q`).join("\n");
  const resources = `/XObject << ${names.map((name) => `/${name} @${name}`).join(" ")} >>`;
  const objects = Object.fromEntries(names.map((name) => [name, black]));
  expect((await render(buildPdf([{ content, resources, size: [600, 600] }], { objects }))).inked).toBe(40_000);
});

it("refuses a page whose pictures together decode to too much", async () => {
  const data = deflateSync(Buffer.alloc(MAX_PAGE_PICTURE_BYTES / 5), { level: 1 });
  const swollen = pictureOf(data, `${BILEVEL} /Filter /FlateDecode`, 8);
  const names = [..."abcdefgh"];
  const page = {
    content: names.map((name) => `/${name} Do`).join(" "),
    resources: `/XObject << ${names.map((name) => `/${name} @${name}`).join(" ")} >>`,
  };
  const bytes = buildPdf([page], { objects: Object.fromEntries(names.map((name) => [name, swollen])) });
  await expect(render(bytes)).rejects.toMatchObject({
    code: "limit_exceeded",
    message: expect.stringContaining("pictures decode to more"),
  });
});

it("draws a region, and refuses one off the page", async () => {
  const bytes = buildPdf([shade(100, 100, 50, 50, 0)]);
  const image = await render(bytes, { region: { left: 100, top: 100, right: 200, bottom: 200 } });
  expect(image).toMatchObject({ width: 200, height: 200, quarters: "black white white white" });
  const region = { left: 700, top: 0, right: 800, bottom: 50 };
  await expect(render(bytes, { region })).rejects.toMatchObject({ code: "invalid_option" });
});

it("draws text, and a form value that has no appearance of its own", async () => {
  expect((await render(buildPdf([text(72, 300, "Anchor", { size: 80 })]))).inked).toBeGreaterThan(100);
  const field =
    "<< /Subtype /Widget /FT /Tx /T (port) /V (Anchor) /F 4 /DA (/Helv 80 Tf 0 g) /Rect [72 400 500 500] >>";
  const catalog = "/AcroForm << /Fields [@field] /DR << /Font << /Helv @font >> >> >>";
  const objects = { field, font: "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>" };
  const form = buildPdf([{ content: "", entries: "/Annots [@field]" }], { objects, catalog });
  expect((await render(form)).inked).toBeGreaterThan(100);
});

const SEEDED = { seed: 7, numRuns: 40 };
const between = (min: number, max: number) => fc.integer({ min, max });

it("never frames more pixels than were asked for", async () => {
  const property = fc.property(between(1, 14_400), between(1, 14_400), between(1, 4e6), (right, bottom, pixels) => {
    const page = { left: 0, top: 0, right, bottom };
    const { width, height } = frameFor(page, page, { pixels, needed: 1 });
    return width >= 1 && height >= 1 && width * height <= pixels;
  });
  await fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

it("keeps the amount of ink when it shrinks black and white", async () => {
  const rows = fc.uint8Array({ minLength: 200, maxLength: 200 });
  const property = fc.property(rows, between(1, 37), between(1, 40), (data, width, height) => {
    const inkAt = (_: unknown, at: number) =>
      1 - ((data[Math.floor(at / 37) * 5 + ((at % 37) >> 3)] >> (7 - ((at % 37) & 7))) & 1);
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
    const { rgba } = shrinkBilevel(data, { width: 37, height: 40 }, { width, height }, true);
    const shrunk = mean([...rgba].filter((_, at) => at % 4 === 3)) / 255;
    expect(Math.abs(shrunk - mean(Array.from({ length: 37 * 40 }, inkAt)))).toBeLessThan(0.01);
  });
  await fc.assert(property, SEEDED);
});

it("decodes a JPEG as the canvas does, at every eighth of its size", async () => {
  const property = fc.asyncProperty(
    between(8, 20),
    between(8, 20),
    between(1, 8),
    between(30, 100),
    async (across, down, eighths, quality) => {
      const context = createCanvas(across * 8, down * 8).getContext("2d");
      const gradient = context.createLinearGradient(0, 0, across * 8, down * 4);
      for (const [index, color] of ["navy", "gold", "black", "white", "crimson"].entries())
        gradient.addColorStop(index / 4, color);
      context.fillStyle = gradient;
      context.fillRect(0, 0, across * 8, down * 8);
      const file = context.canvas.encodeSync("jpeg", quality);
      const { rgba, width, height, damaged } = shrinkJpeg(readJpegFrame(file)!, {
        width: across * eighths,
        height: down * eighths,
      });
      expect([width, height, damaged]).toEqual([across * eighths, down * eighths, false]);
      const expected = await pixelsOf(file, width, height);
      expect(rgba.reduce((sum, value, at) => sum + Math.abs(value - expected[at]), 0) / rgba.length).toBeLessThan(4);
    },
  );
  await fc.assert(property, SEEDED);
});

it.each([
  ["missing", "999 0 R", "red"],
  ["damaged", "[/ICCBased 999 0 R]", "red"],
  ["grey", "/DeviceGray", undefined],
])("draws a transparency group whose colour space is %s", async (_, space, color) => {
  const entries = `/Subtype /Form /BBox [0 0 612 792] /Group << /S /Transparency /I true /CS ${space} >>`;
  const objects = { group: { data: "1 0 0 rg 0 0 612 792 re f", entries } };
  const { quarters } = await render(
    buildPdf([{ content: "/G Do", resources: "/XObject << /G @group >>" }], { objects }),
  );
  expect(quarters.split(" ")[0] || undefined).toBe(color);
});

describe("small text", () => {
  const SIZE = { pixels: 612 * 792 };
  const word = text(300, 400, "HHHH", { size: 14 });
  const resources =
    "/ExtGState << /Faint << /ca 0.2 >> /Masked << /SMask << /S /Alpha /G @mask >> >> >> /XObject << /G @group >>";
  const entries = "/Subtype /Form /BBox [0 0 612 792] /Group << /S /Transparency >>";
  const objects = { mask: { data: "0 0 9 9 re f", entries }, group: { data: "/Masked gs 1 g 0 0 9 9 re f", entries } };
  const inked = async (content) => (await render(buildPdf([{ content, resources }], { objects }), SIZE)).inked;

  it.each([
    ["a white box over it", word + shade(290, 380, 80, 30, 1), 0],
    ["a white box over half of it", word + shade(320, 380, 80, 30, 1), 0.5],
    ["a white box under it", shade(290, 380, 80, 30, 1) + word, 1],
    ["a white box after a black rule", `${word} 0 0 0.1 0.1 re f ${shade(290, 380, 80, 30, 1)}`, 0],
    ["a clip through it", `0 0 320 792 re W n ${word}`, 0.5],
    ["a clip whose bounds alone reach it", `0 0 m 612 0 l 0 500 l W n ${word}`, 0],
    ["a clip that has ended", `q 0 0 9 9 re W n Q ${word}`, 1],
    ["a group over it that starts from a copy of the page", `${word} /G Do`, 1],
    ["faint ink", `/Faint gs ${word}`, 0],
  ])("is drawn right with %s", async (_, content, share) => {
    expect((await inked(content)) / (await inked(word))).toBeCloseTo(share, 1);
  });

  it("lies where its outlines do", async () => {
    const drawn = async (content) => {
      const { data, width, height } = await render(buildPdf([content]), SIZE);
      return pixelsOf(data, width, height);
    };
    // A clip that is no rectangle has the text filled as outlines.
    const [stamped, filled] = [await drawn(word), await drawn(`-9 -9 m 2000 0 l 0 2000 l W n ${word}`)];
    const difference = stamped.reduce((sum, value, at) => sum + Math.abs(value - filled[at]), 0);
    expect(difference).toBeLessThan(0.25 * filled.reduce((sum, value) => sum + 255 - value, 0));
  });

  it("in a font that is not embedded is bold only if the font is", async () => {
    const inFont = async (name) => {
      const fonts = `/F << /Subtype /TrueType /BaseFont /${name} /FontDescriptor << /FontName /${name} /Flags 32 >> /FirstChar 72 /Widths [722] >>`;
      return (await render(buildPdf([{ content: "BT /F 60 Tf 99 99 Td (HHH) Tj ET", fonts }]), SIZE)).inked;
    };
    expect(await inFont("Plain-Bold")).toBeGreaterThan(1.2 * (await inFont("Plain")));
  });
});

it("draws a font that is not embedded in a worker as it does in the caller's process", async () => {
  const fonts =
    "/F << /Subtype /TrueType /BaseFont /Plain /FontDescriptor << /Flags 34 >> /FirstChar 72 /Widths [722] >>";
  const file = buildPdf([text(72, 72, "Embedded"), { content: "BT /F 60 Tf 99 99 Td (HHH) Tj ET", fonts }]);
  const [own, workers] = await Promise.all(
    ["none", "process"].map((isolation) => extractPdf(file, { isolation, images: "always" })),
  );
  expect(workers).toEqual(own);
});
