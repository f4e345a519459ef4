import { createCanvas, ImageData } from "@napi-rs/canvas";
import { loadSubstitutes } from "../pdfjs/patches/substitute-fonts.ts";
import type { PageImage } from "../types.ts";
import { encodePng } from "./encode-png.ts";

export interface Thumbnail {
  page: number;
  /** Absent if the page could not be drawn. */
  pixels?: { rgba: Uint8Array; width: number; height: number };
}

/** Enough for a slide's title and the look of its chart. */
export const THUMBNAIL_PIXELS = 64_000;
// In pixels.
const GAP = 6;
const LABEL = { height: 20, font: "bold 15px Helvetica, sans-serif" };
/** A page as long as a till roll is cut here. */
const LONGEST_SIDE = 480;

/** Lays small pages out in rows, each under its number. */
export function composeSheet(thumbnails: Thumbnail[]): PageImage {
  const sideOf = (side: "width" | "height"): number =>
    Math.min(
      LONGEST_SIDE,
      Math.max(Math.sqrt(THUMBNAIL_PIXELS) / 2, ...thumbnails.map(({ pixels }) => pixels?.[side] ?? 0)),
    );
  const [cellWidth, cellHeight] = [Math.ceil(sideOf("width")), Math.ceil(sideOf("height"))];
  const [stepX, stepY] = [cellWidth + GAP, cellHeight + LABEL.height + GAP];
  const columns = Math.min(thumbnails.length, Math.ceil(Math.sqrt((thumbnails.length * stepY) / stepX)));
  const [width, height] = [GAP + columns * stepX, GAP + Math.ceil(thumbnails.length / columns) * stepY];
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.fillStyle = "#444";
  context.fillRect(0, 0, width, height);
  context.fillStyle = "#fff";
  loadSubstitutes();
  context.font = LABEL.font;
  for (const [index, { page, pixels }] of thumbnails.entries()) {
    const [x, y] = [GAP + (index % columns) * stepX, Math.floor(index / columns) * stepY + GAP + LABEL.height];
    context.fillText(pixels ? `${page}` : `${page} (not drawn)`, x, y - GAP);
    if (!pixels) continue;
    const data = new ImageData(new Uint8ClampedArray(pixels.rgba), pixels.width, pixels.height);
    context.putImageData(data, x, y, 0, 0, cellWidth, cellHeight);
  }
  const missingPictures = thumbnails.filter(({ pixels }) => !pixels).length;
  return {
    data: encodePng(canvas.data(), width, height),
    mimeType: "image/png",
    width,
    height,
    ...(missingPictures > 0 && { missingPictures }),
  };
}
