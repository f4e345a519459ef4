import { createCanvas, ImageData } from "@napi-rs/canvas";
import { CanvasGraphics, type DecodedPicture, ImageKind } from "#pdfjs/display.js";
import { type JpegFrame, readJpegFrame } from "../../raster/jpeg-frame.ts";
import { LARGE_PICTURE_PIXELS, type Raster, type Size } from "../../raster/raster.ts";
import { shrinkBilevel } from "../../raster/shrink-bilevel.ts";
import { shrinkJpeg } from "../../raster/shrink-jpeg.ts";
import { applyMask, evenSize, shrinkSamples } from "../../raster/shrink-samples.ts";
import { type PictureParts, pagePictures } from "./page-pictures.ts";
import { patch } from "./patch.ts";

/** A picture fills the unit square, so the transform says how many pixels it gets. */
function drawnSize(graphics: CanvasGraphics, picture: Size): Size {
  const { a, b, c, d } = graphics.ctx.getTransform();
  const side = (drawn: number, full: number): number => Math.min(full, Math.round(drawn) || 1);
  return { width: side(Math.hypot(a, b), picture.width), height: side(Math.hypot(c, d), picture.height) };
}

const partsOf = ({ parts = -1 }: DecodedPicture): PictureParts => pagePictures.parts[parts] ?? {};

function shrink(picture: DecodedPicture, size: Size, isMask: boolean): Raster | undefined {
  const { jpeg, samples, mask } = partsOf(picture);
  if (samples) return shrinkSamples(samples, evenSize(samples, size), mask?.bytes);
  if (jpeg) {
    const raster = shrinkJpeg(readJpegFrame(jpeg) as JpegFrame, size);
    if (mask) applyMask(raster, mask);
    if (raster.damaged) pagePictures.failures.push(new Error("a JPEG is damaged"));
    return raster;
  }
  const pixels = picture.width * picture.height;
  const bilevel = isMask || picture.kind === ImageKind.GRAYSCALE_1BPP;
  if (!bilevel || !picture.data || pixels < LARGE_PICTURE_PIXELS || size.width * size.height === pixels)
    return undefined;
  return shrinkBilevel(picture.data, picture, size, isMask);
}

function withBitmap<T>(picture: DecodedPicture, raster: Raster | undefined, paint: (ready: DecodedPicture) => T): T {
  const { native } = partsOf(picture);
  if (native) return paint({ ...picture, bitmap: native });
  if (!raster) return paint(picture);
  const { rgba, width, height } = raster;
  const bitmap = createCanvas(width, height);
  bitmap.getContext("2d").putImageData(new ImageData(rgba, width, height), 0, 0);
  try {
    return paint({ bitmap, width, height, interpolate: picture.interpolate });
  } finally {
    bitmap.width = bitmap.height = 0;
  }
}

/**
 * pdf.js widens a picture to four bytes a pixel and then shrinks it. This hands it a large one at the size that it needs, and
 * leaves it the painting, so that clips, blending and everything else on the page work as for any picture.
 */
export function shrinkPicturesEarly(): void {
  const paintInlineImageXObject = patch(CanvasGraphics.prototype, "paintInlineImageXObject", function (index, picture) {
    const raster = shrink(picture, drawnSize(this, picture), false);
    withBitmap(picture, raster, (ready) => paintInlineImageXObject.call(this, index, ready));
  });
  // The copies of a repeated picture are placed by its own pixels, so it keeps them all.
  const paintInlineImageXObjectGroup = patch(
    CanvasGraphics.prototype,
    "paintInlineImageXObjectGroup",
    function (index, picture, places) {
      const raster = shrink(picture, picture, false);
      withBitmap(picture, raster, (ready) => paintInlineImageXObjectGroup.call(this, index, ready, places));
    },
  );
  const _createMaskCanvas = patch(CanvasGraphics.prototype, "_createMaskCanvas", function (index, picture): unknown {
    const raster = shrink(picture, drawnSize(this, picture), true);
    return withBitmap(picture, raster, (ready) => _createMaskCanvas.call(this, index, ready));
  });
}
