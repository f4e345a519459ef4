import { createCanvas, loadImage } from "@napi-rs/canvas";
import { buildPdf } from "@openclaw/pdf-fixtures";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openPdf } from "../../src/index.ts";
import { LARGE_PICTURE_PIXELS } from "../../src/raster/raster.ts";
import { applyMask, evenSize, shrinkSamples } from "../../src/raster/shrink-samples.ts";

const SEEDED = { seed: 11, numRuns: 200 };
const between = (min, max) => fc.integer({ min, max });
const sizes = fc.record({ width: between(1, 24), height: between(1, 24) });
const bytesOf = (length) => fc.uint8Array({ minLength: length, maxLength: length });
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const upTo = (count) => [...Array(count).keys()];

const pictures = (kinds) =>
  fc
    .tuple(sizes, kinds)
    .chain(([{ width, height }, channels]) =>
      bytesOf(width * height * channels).map((bytes) => ({ width, height, channels, bytes })),
    );

/** The samples of a side that end in one pixel, or else the one in which that pixel lies. */
function covered(pixel, pixels, samples) {
  const own = upTo(samples).filter((sample) => Math.ceil(((sample + 1) * pixels) / samples) === pixel + 1);
  return own.length > 0 ? own : [Math.floor((pixel * samples) / pixels)];
}

function plainlyShrunk({ bytes, channels, width, height }, size, opacity?) {
  return upTo(size.height).flatMap((y) =>
    upTo(size.width).flatMap((x) => {
      const places = covered(y, size.height, height).flatMap((row) =>
        covered(x, size.width, width).map((column) => row * width + column),
      );
      const weights = places.map((at) => opacity?.[at] ?? 255);
      const level = (channel) => total(places.map((at, index) => weights[index] * bytes[at * channels + channel]));
      const color = (channels === 1 ? [0, 0, 0] : [0, 1, 2]).map((channel) => level(channel) / total(weights) || 0);
      return [...color, total(weights) / places.length];
    }),
  );
}

test("each pixel is the mean of its samples by their opacity, at any size", async () => {
  const cases = pictures(fc.constantFrom(1, 3)).chain((picture) => {
    const levels = bytesOf(picture.width * picture.height);
    const cutOut = levels.map((bytes) => bytes.map((level) => (level % 2) * 255));
    return fc.tuple(fc.constant(picture), sizes, fc.oneof(fc.constant(undefined), levels, cutOut));
  });
  const property = fc.property(cases, ([picture, size, opacity]) => {
    const rgba = Uint8ClampedArray.from(plainlyShrunk(picture, size, opacity));
    expect(shrinkSamples(picture, size, opacity)).toEqual({ ...size, rgba });
  });
  await fc.assert(property, SEEDED);
});

test("a mask of any size sets the opacity, and leaves the colours", async () => {
  const property = fc.property(pictures(fc.constant(4)), pictures(fc.constant(1)), ({ bytes, ...size }, mask) => {
    const rgba = Uint8ClampedArray.from(bytes);
    applyMask({ ...size, rgba }, mask);
    const levels = plainlyShrunk(mask, size);
    expect(rgba).toEqual(Uint8ClampedArray.from(bytes, (byte, at) => (at % 4 === 3 ? levels[at - 3] : byte)));
  });
  await fc.assert(property, SEEDED);
});

test("an even size has the pixels that are wanted, and less than twice as many", async () => {
  const sides = between(1, 20_000).chain((full) => fc.tuple(fc.constant(full), between(1, full)));
  const property = fc.property(sides, sides, ([fullWidth, width], [fullHeight, height]) => {
    const even = evenSize({ width: fullWidth, height: fullHeight }, { width, height });
    const fits = (side, least, full) => side >= least && side < 2 * least && side <= full;
    return fits(even.width, width, fullWidth) && fits(even.height, height, fullHeight);
  });
  await fc.assert(property, SEEDED);
});

const KINDS = {
  "/DeviceGray": 1,
  "/DeviceRGB": 3,
  "[/ICCBased @grey]": 1,
  "[/ICCBased @rgb]": 3,
};
const PROFILES = { grey: { data: "", entries: "/N 1" }, rgb: { data: "", entries: "/N 3" } };
const PATCHES = 3;

/** A picture of nine flat patches. Each is listed as its levels, from 0 to 1. */
function patchwork(patches, { width, height }, depth, entries) {
  const channels = patches[0].length;
  const stride = Math.ceil((width * channels * depth) / 8);
  const rows = upTo(PATCHES).map((band) => {
    const bits = upTo(width)
      .flatMap((x) => patches[band * PATCHES + Math.floor((x * PATCHES) / width)])
      .map((level) => (level * (2 ** depth - 1)).toString(2).padStart(depth, "0"));
    return Buffer.from(
      bits
        .join("")
        .padEnd(8 * stride, "0")
        .match(/.{8}/g)
        .map((byte) => Number.parseInt(byte, 2)),
    );
  });
  return {
    data: Buffer.concat(upTo(height).map((y) => rows[Math.floor((y * PATCHES) / height)])),
    entries: `/Subtype /Image /Width ${width} /Height ${height} /BitsPerComponent ${depth} ${entries}`,
  };
}

async function colorsOfPatches(objects, side) {
  const page = { content: "0 0 1 rg 0 0 90 90 re f 90 0 0 90 0 0 cm /P Do", resources: "/XObject << /P @picture >>" };
  await using document = await openPdf(buildPdf([{ ...page, size: [90, 90] }], { objects }), { isolation: "none" });
  const { data, width } = await document.render(1, { pixels: side * side });
  const context = createCanvas(width, width).getContext("2d");
  context.drawImage(await loadImage(data), 0, 0);
  const middle = (patch) => Math.floor(((patch + 0.5) * width) / PATCHES);
  const pixelOf = (patch) => context.getImageData(middle(patch % PATCHES), middle(Math.floor(patch / PATCHES)), 1, 1);
  return upTo(PATCHES ** 2).flatMap((patch) => Array.from(pixelOf(patch).data).slice(0, 3));
}

test("a large picture is drawn in its colours, whatever its depth, its kind and its mask", async () => {
  const layers = (channels) =>
    fc.constantFrom(8, 8, 1, 2, 4, 16).chain((depth) => {
      const level = depth === 1 ? between(0, 1) : between(0, 3).map((thirds) => thirds / 3);
      const patches = fc.tuple(...upTo(PATCHES ** 2).map(() => fc.tuple(...upTo(channels).map(() => level))));
      return fc.record({ depth: fc.constant(depth), patches, reversed: fc.constantFrom(false, false, true) });
    });
  const cases = fc
    .constantFrom(...Object.keys(KINDS))
    .chain((space) => fc.tuple(fc.constant(space), layers(KINDS[space]), fc.option(layers(1), { freq: 2 })));
  const property = fc.asyncProperty(
    cases,
    between(30, 3000),
    between(30, 400),
    async ([space, own, mask], width, side) => {
      const size = { width, height: Math.ceil(LARGE_PICTURE_PIXELS / width) };
      const stored = ({ patches, depth, reversed }, entries) => {
        const decode = reversed ? `/Decode [${"1 0 ".repeat(patches[0].length)}]` : "";
        const levels = patches.map((patch) => patch.map((level) => (reversed ? Math.round(3 - 3 * level) / 3 : level)));
        return patchwork(levels, size, depth, `${entries} ${decode}`);
      };
      const picture = stored(own, `/ColorSpace ${space} ${mask ? "/SMask @mask" : ""}`);
      const objects = { ...PROFILES, picture, mask: mask ? stored(mask, "/ColorSpace /DeviceGray") : "null" };
      const expected = own.patches.flatMap((patch, at) => {
        const opacity = mask?.patches[at][0] ?? 1;
        return [0, 0, 1].map(
          (ground, channel) => 255 * (opacity * (patch[channel] ?? patch[0]) + (1 - opacity) * ground),
        );
      });
      expect(await colorsOfPatches(objects, side)).toEqual(expected.map((level) => expect.closeTo(level, -0.7)));
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 50 });
});
