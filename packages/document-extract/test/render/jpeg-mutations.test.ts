import { createCanvas } from "@napi-rs/canvas";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readJpegFrame } from "../../src/raster/jpeg-frame.ts";
import { shrinkJpeg } from "../../src/raster/shrink-jpeg.ts";

function noisyJpeg() {
  const context = createCanvas(50, 34).getContext("2d");
  for (let at = 0; at < 50 * 34; at++) {
    context.fillStyle = `hsl(${(at * 37) % 360} 90% ${(at * 13) % 100}%)`;
    context.fillRect(at % 50, Math.floor(at / 50), 1, 1);
  }
  return context.canvas.encodeSync("jpeg", 70);
}

/** A header that cannot be parsed leaves the picture to pdf.js. */
function frameOf(bytes) {
  try {
    return readJpegFrame(bytes);
  } catch {
    return undefined;
  }
}

test("a mutated JPEG whose header is accepted decodes to a whole raster", async () => {
  const jpeg = noisyJpeg();
  const change = fc.tuple(fc.noBias(fc.nat(jpeg.length - 1)), fc.oneof(fc.nat(255), fc.constantFrom(0, 0xff, 0xd0)));
  let decoded = 0;
  const property = fc.property(
    fc.array(change, { maxLength: 6 }),
    fc.nat(300),
    fc.integer({ min: 1, max: 50 }),
    (changes, cut, side) => {
      const bytes = Uint8Array.from(jpeg.subarray(0, jpeg.length - cut));
      for (const [at, byte] of changes) bytes[at] = byte;
      const frame = frameOf(bytes);
      // Only a JPEG of the size that its PDF states gets this far.
      if (frame?.width !== 50 || frame.height !== 34) return;
      const { rgba, width, height } = shrinkJpeg(frame, { width: side, height: side });
      expect([rgba.length, width >= side]).toEqual([4 * width * height, true]);
      decoded++;
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(decoded).toBeGreaterThan(500);
});
