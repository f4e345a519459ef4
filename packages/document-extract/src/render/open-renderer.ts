import { createCanvas } from "@napi-rs/canvas";
import { getDocument, type PDFDocumentProxy, type PDFPageProxy } from "#pdfjs/display.js";
import { ExtractError } from "../errors.ts";
import { areaOf, type Box, intersect } from "../geometry.ts";
import { assetFolder } from "../pdfjs/assets.ts";
import { watchPictureDecoding } from "../pdfjs/patches/decode-pictures.ts";
import { drawBareFormValues } from "../pdfjs/patches/form-values.ts";
import { keepGroupsInColor } from "../pdfjs/patches/group-colors.ts";
import { useLocalCore } from "../pdfjs/patches/local-core.ts";
import { releasePictures } from "../pdfjs/patches/page-pictures.ts";
import { shrinkPicturesEarly } from "../pdfjs/patches/paint-pictures.ts";
import { addTextLayer, stampPlainGlyphs } from "../pdfjs/patches/stamp-glyphs.ts";
import { substituteMissingFonts } from "../pdfjs/patches/substitute-fonts.ts";
import type { Source } from "../source.ts";
import type { PageImage } from "../types.ts";
import { encodePng } from "./encode-png.ts";
import { frameFor } from "./image-size.ts";

useLocalCore();
shrinkPicturesEarly();
watchPictureDecoding();
substituteMissingFonts();
drawBareFormValues();
keepGroupsInColor();
stampPlainGlyphs();

export interface RenderRequest {
  page: number;
  pixels?: number;
  region?: Box;
  /** The pixels in which the whole page can be read. */
  needed: number;
}

export interface Pixels extends Pick<PageImage, "width" | "height" | "shrunk" | "missingPictures"> {
  rgba: Uint8Array;
}

export interface Renderer {
  /** The pixels last only until `use` returns. */
  paint<Result>(request: RenderRequest, use: (pixels: Pixels) => Result): Promise<Result>;
  render(request: RenderRequest): Promise<PageImage>;
  close(): Promise<void>;
}

async function load({ bytes, password }: Source): Promise<PDFDocumentProxy> {
  const task = getDocument({
    // pdf.js detaches what it is given.
    data: new Uint8Array(bytes),
    verbosity: 0,
    cMapUrl: assetFolder("cmaps"),
    iccUrl: assetFolder("iccs"),
    standardFontDataUrl: assetFolder("standard_fonts"),
    wasmUrl: assetFolder("wasm"),
  });
  // Asked for only by a file that does not open without one.
  let asked = false;
  task.onPassword = (answer: (password: string | Error) => void) => {
    answer(password && !asked ? password : new Error("the password is wrong"));
    asked = true;
  };
  return task.promise.catch(async (error) => {
    await task.destroy();
    throw error;
  });
}

async function draw<Result>(
  page: PDFPageProxy,
  request: RenderRequest,
  use: (pixels: Pixels) => Result,
): Promise<Result> {
  const viewport = page.getViewport({ scale: 1 });
  const whole = { left: 0, top: 0, right: viewport.width, bottom: viewport.height };
  const box = intersect(whole, request.region ?? whole);
  if (areaOf(box) === 0) {
    throw new ExtractError("invalid_option", `region lies outside the page, which is ${whole.right} × ${whole.bottom}`);
  }
  const { width, height, shrunk } = frameFor(box, whole, request);
  const scaleX = width / (box.right - box.left);
  const scaleY = height / (box.bottom - box.top);
  const canvas = createCanvas(width, height);
  try {
    const transform = [scaleX, 0, 0, scaleY, -box.left * scaleX, -box.top * scaleY];
    const text = addTextLayer(canvas.getContext("2d", { alpha: false }));
    await page.render({ canvas, viewport, transform }).promise;
    const pixels = text.finish();
    const failures = releasePictures();
    const isBlank = (): boolean => pixels.every((sample) => sample === 0xff);
    const fatal = failures.find((error) => error instanceof ExtractError) ?? (failures[0] && isBlank() && failures[0]);
    if (fatal) throw fatal;
    const image: Pixels = { rgba: pixels, width, height };
    if (shrunk) image.shrunk = true;
    if (failures.length > 0) image.missingPictures = failures.length;
    return use(image);
  } finally {
    releasePictures();
    page.cleanup();
    canvas.width = canvas.height = 0;
  }
}

const asPng = ({ rgba, ...image }: Pixels): PageImage => ({
  data: encodePng(rgba, image.width, image.height),
  mimeType: "image/png",
  ...image,
});

export async function openRenderer(source: Source): Promise<Renderer> {
  const document = await load(source);
  return {
    paint: async (request, use) => draw(await document.getPage(request.page), request, use),
    render: async (request) => draw(await document.getPage(request.page), request, asPng),
    close: () => document.loadingTask.destroy(),
  };
}
