import type { Image } from "@napi-rs/canvas";
import type { Samples } from "../../raster/shrink-samples.ts";

/** A picture that has been taken from pdf.js. It has one of the first three. */
export interface PictureParts {
  /** Decoded by the canvas. */
  native?: Image;
  jpeg?: Uint8Array;
  samples?: Samples;
  mask?: Samples;
}

/** What became of the pictures of the page being drawn. A process draws one page at a time. */
export const pagePictures: {
  /** pdf.js clones what it passes from its core to its painter, so these go round it. */
  parts: PictureParts[];
  /** pdf.js leaves out a picture that fails, and tells nobody. */
  failures: Error[];
  /** Of those that are held in full until the page is done. */
  heldPixels: number;
  decodedBytes: number;
  lastDecoding: Promise<void>;
} = { parts: [], failures: [], heldPixels: 0, decodedBytes: 0, lastDecoding: Promise.resolve() };

/** Frees the pictures of the page just drawn, and gives the errors of those that could not be decoded. */
export function releasePictures(): Error[] {
  // The garbage collector would get to their pixels much later.
  for (const { native } of pagePictures.parts.splice(0)) if (native) native.src = Buffer.alloc(0);
  pagePictures.heldPixels = pagePictures.decodedBytes = 0;
  return pagePictures.failures.splice(0);
}
