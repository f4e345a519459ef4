import { loadImage } from "@napi-rs/canvas";
import { DecodeStream, GlobalImageCache, JpegImage, JpegStream, PartialEvaluator, PDFImage } from "#pdfjs/core.js";
import { type DecodedPicture, ImageKind } from "#pdfjs/display.js";
import { ExtractError } from "../../errors.ts";
import {
  inMegabytes,
  MAX_BILEVEL_PICTURE_PIXELS,
  MAX_PAGE_PICTURE_BYTES,
  MAX_PICTURE_PIXELS,
  MAX_RENDER_PIXELS,
} from "../../limits.ts";
import { readJpegFrame } from "../../raster/jpeg-frame.ts";
import { LARGE_PICTURE_PIXELS } from "../../raster/raster.ts";
import type { Samples } from "../../raster/shrink-samples.ts";
import { type PictureParts, pagePictures } from "./page-pictures.ts";
import { patch } from "./patch.ts";

/** Those in which a picture's own colours are right, or differ only by calibration. */
const PLAIN_COLOR_SPACES = /^(DeviceGray|DeviceRGB|CalGray|CalRGB|ICCBased)$/;

const BILEVEL_WEIGHT = MAX_PICTURE_PIXELS / MAX_BILEVEL_PICTURE_PIXELS;
/** A3 at 200 dpi. */
const REDUCED_PIXELS = 8_000_000;

const CMYK_CHANNELS = 4;

const ignore = (): void => {};

/** Its own samples are what the PDF means. */
const isPlain = ({ mask, needsDecode, matte, colorSpace }: PDFImage): boolean =>
  !mask && !needsDecode && !matte && PLAIN_COLOR_SPACES.test(colorSpace.name);

const isStoredAsSamples = (picture: PDFImage): boolean =>
  picture.bpc === 8 &&
  isPlain(picture) &&
  picture.numComps < CMYK_CHANNELS &&
  !(picture.image instanceof JpegStream || picture.jpxDecoderOptions);

/** Nothing for a picture that breaks off, of which pdf.js draws what there is. */
async function samplesOf(picture: PDFImage): Promise<Samples | undefined> {
  const { width, height, numComps: channels } = picture;
  const bytes = await picture.getImageBytes(width * height * channels, { internal: true });
  return bytes.length < width * height * channels ? undefined : { width, height, channels, bytes };
}

/** Leaves to pdf.js any JPEG that it finds odd. */
function jpegOf(picture: PDFImage): { bytes: Uint8Array; isSequential: boolean } | undefined {
  const { image: stream, width, height } = picture;
  if (!(stream instanceof JpegStream)) return undefined;
  try {
    const header = JpegImage.canUseImageDecoder(stream.bytes, stream.jpegOptions.colorTransform);
    if (header?.width !== width || header.height !== height) return undefined;
    // A PDF ignores the orientation that a camera recorded.
    const bytes = new Uint8Array(stream.bytes).fill(0, header.exifStart, header.exifEnd);
    return { bytes, isSequential: readJpegFrame(bytes) !== undefined };
  } catch {
    return undefined;
  }
}

/**
 * Keeps a large picture as it is stored until it is painted, since only then is it known how small it will be. Nothing
 * for one that pdf.js decodes as well itself.
 */
async function takeOver(picture: PDFImage): Promise<DecodedPicture | undefined> {
  const { drawWidth: width, drawHeight: height, smask } = picture;
  const isLarge = picture.width * picture.height >= LARGE_PICTURE_PIXELS;
  if (picture.bpc === 1 && picture.colorSpace.name === "DeviceGray" && !smask && !picture.mask) {
    hold(width, height, BILEVEL_WEIGHT);
    return undefined;
  }
  const jpeg = isLarge && isPlain(picture) ? jpegOf(picture) : undefined;
  const placeholder = { width, height, interpolate: picture.interpolate, data: new Uint8Array() };
  const defer = (parts: PictureParts): DecodedPicture => ({
    ...placeholder,
    parts: pagePictures.parts.push(parts) - 1,
  });
  if (jpeg?.isSequential && !smask && width * height <= MAX_PICTURE_PIXELS) return defer({ jpeg: jpeg.bytes });
  hold(width, height, 1);
  const native = jpeg && !smask && (await loadImage(jpeg.bytes).catch(() => undefined));
  if (native) return defer({ native });
  if (width * height > MAX_RENDER_PIXELS) return reduceHuge(picture);
  const parts = isLarge && (await partsOf(picture, jpeg?.isSequential ? jpeg.bytes : undefined));
  return parts ? defer(parts) : undefined;
}

/** The colours of a picture and its soft mask, if both can be shrunk as they are stored. */
async function partsOf(picture: PDFImage, jpeg: Uint8Array | undefined): Promise<PictureParts | undefined> {
  const { smask, width, height } = picture;
  const fits =
    !smask || (isStoredAsSamples(smask) && smask.numComps === 1 && smask.width === width && smask.height === height);
  if (!fits || !(jpeg || isStoredAsSamples(picture))) return undefined;
  const mask = smask && (await samplesOf(smask));
  if (smask && !mask) return undefined;
  if (jpeg) return { jpeg, mask };
  const samples = await samplesOf(picture);
  return samples && { samples, mask };
}

/** A picture with more pixels than any image is never widened to four bytes for each. */
async function reduceHuge(picture: PDFImage): Promise<DecodedPicture | undefined> {
  const pixels = picture.drawWidth * picture.drawHeight;
  // pdf.js cannot reduce one whose transparency is a range of colours.
  if (Array.isArray(picture.mask)) return undefined;
  const factor = Math.ceil(Math.sqrt(pixels / REDUCED_PIXELS));
  const width = Math.ceil(picture.drawWidth / factor);
  const height = Math.ceil(picture.drawHeight / factor);
  const rgba = new Uint8ClampedArray(width * height * 4);
  await picture._fillDownscaledRgba(rgba, width, height);
  return { width, height, kind: ImageKind.RGBA_32BPP, data: new Uint8Array(rgba.buffer) };
}

function hold(width: number, height: number, weight: number): void {
  pagePictures.heldPixels += Math.max(0, width * height * weight);
  if (pagePictures.heldPixels <= MAX_PICTURE_PIXELS) return;
  const limit = MAX_PICTURE_PIXELS / weight;
  throw new ExtractError("limit_exceeded", `with one of ${width} × ${height}, its pictures pass ${limit} pixels`);
}

/** A stream may decode to far more than its picture's stated size. */
function countDecoded(stream: unknown): void {
  if (stream instanceof DecodeStream) pagePictures.decodedBytes += stream.bufferLength;
  if (pagePictures.decodedBytes <= MAX_PAGE_PICTURE_BYTES) return;
  throw new ExtractError("limit_exceeded", `its pictures decode to more than ${inMegabytes(MAX_PAGE_PICTURE_BYTES)}`);
}

/** Decodes one picture at a time, and none once the page has passed a limit. */
function decodeInTurn<T>(streams: unknown[], decode: () => Promise<T>): Promise<T> {
  const decoded = pagePictures.lastDecoding.then(() =>
    noteFailure(async () => {
      const refusal = pagePictures.failures.at(-1);
      if (refusal instanceof ExtractError) throw refusal;
      const picture = await decode();
      for (const stream of streams) countDecoded(stream);
      return picture;
    }),
  );
  pagePictures.lastDecoding = decoded.then(ignore, ignore);
  return decoded;
}

async function noteFailure<T>(decode: () => Promise<T>): Promise<T> {
  try {
    return await decode();
  } catch (error) {
    pagePictures.failures.push(error as Error);
    throw error;
  }
}

/** Has pdf.js hand over large pictures, refuse pictures past the limits, and own up to those that it cannot decode. */
export function watchPictureDecoding(): void {
  const buildImage = patch(
    PDFImage,
    "buildImage",
    (options): Promise<PDFImage> => noteFailure(() => buildImage(options)),
  );
  const createMask = patch(
    PDFImage,
    "createMask",
    (options): Promise<object> =>
      decodeInTurn([options.image], () => {
        const { dict } = options.image;
        hold(Number(dict.get("W", "Width")), Number(dict.get("H", "Height")), BILEVEL_WEIGHT);
        return createMask(options);
      }),
  );
  const createImageData = patch(PDFImage.prototype, "createImageData", function (...options): Promise<object> {
    const streams = [this, this.smask, this.mask].map((part) => part instanceof PDFImage && part.image);
    return decodeInTurn(streams, async () => (await takeOver(this)) ?? createImageData.apply(this, options));
  });
  const _sendImgData = patch(PartialEvaluator.prototype, "_sendImgData", function (...options) {
    try {
      _sendImgData.apply(this, options);
    } catch (error) {
      pagePictures.failures.push(error as Error);
      throw error;
    }
  });
  // No picture is kept from one page to the next, so memory stays flat.
  patch(GlobalImageCache.prototype, "shouldCache", () => false);
}
