import type { Box } from "../../geometry.ts";
import { boundsAfter, IDENTITY, type Matrix, matrixAt, multiply } from "../../matrix.ts";
import { numberOf, numbersOf } from "../../pdfjs/values.ts";
import type { XObject } from "./resources.ts";

/** In points. The glyphs of a smaller tile are hatching. */
const MIN_TILE_WIDTH = 24;

const showingText = new WeakMap<Uint8Array, boolean>();

function mayShowText(bytes: Uint8Array): boolean {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!showingText.has(bytes)) showingText.set(bytes, content.includes("BT") || content.includes("Do"));
  return showingText.get(bytes) === true;
}

/**
 * For a pattern that may hold words, the matrix that draws it once, as the tile in the middle of the area that it
 * fills. `base` is the matrix that the content stream began with.
 */
export function middleTile({ dict, content }: XObject, base: Matrix, area: Box): Matrix | undefined {
  const bounds = numbersOf(dict.getArray("BBox"), 4);
  if (!content || !bounds || !mayShowText(content.bytes)) return undefined;
  const own = numbersOf(dict.getArray("Matrix"), 6);
  const toPage = multiply(own ? matrixAt(own) : IDENTITY, base);
  const tile = boundsAfter(toPage, bounds);
  if (!(tile.right - tile.left >= MIN_TILE_WIDTH)) return undefined;
  const { a, b, c, d } = toPage;
  const x = (area.left + area.right - tile.left - tile.right) / 2;
  const y = (area.top + area.bottom - tile.top - tile.bottom) / 2;
  const wholeSteps = (distance: number, key: string): number => {
    const step = numberOf(dict.get(key)) ?? 0;
    return step && Math.round(distance / (a * d - b * c) / step) * step;
  };
  const [across, up] = [wholeSteps(d * x - c * y, "XStep"), wholeSteps(a * y - b * x, "YStep")];
  return { ...base, e: base.e + across * a + up * c, f: base.f + across * b + up * d };
}
