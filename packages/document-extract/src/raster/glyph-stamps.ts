import type { Box } from "../geometry.ts";

/** A glyph's coverage, as the alpha of RGBA pixels. Its top left pixel lies at `left` and `top` from its origin. */
export interface Stamp {
  rgba: Uint8ClampedArray;
  /** Where it starts in `rgba`, and the bytes from one row to the next. */
  start: number;
  stride: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A stamp in its place: the box of pixels that it may change, and where its own top left pixel lies. */
export interface Impression extends Box {
  stamp: Stamp;
  x: number;
  y: number;
  /** 0xRRGGBB. */
  color: number;
}

/** Blends glyphs into the opaque pixels of `area`. */
export function printStamps(rgba: Uint8Array | Uint8ClampedArray, area: Box, impressions: Impression[]): void {
  const rowBytes = (area.right - area.left) * 4;
  for (const impression of impressions) printStamp(rgba, rowBytes, area, impression);
}

function printStamp(rgba: Uint8Array | Uint8ClampedArray, rowBytes: number, area: Box, impression: Impression): void {
  const { stamp, x, y, left, top, right, bottom, color } = impression;
  const red = color >> 16;
  const green = (color >> 8) & 0xff;
  const blue = color & 0xff;
  for (let row = top; row < bottom; row++) {
    let from = stamp.start + (row - y) * stamp.stride + (left - x) * 4 + 3;
    let to = (row - area.top) * rowBytes + (left - area.left) * 4;
    for (let column = left; column < right; column++, from += 4, to += 4) {
      const ink = stamp.rgba[from]!;
      if (ink === 0) continue;
      rgba[to] = mix(rgba[to]!, red, ink);
      rgba[to + 1] = mix(rgba[to + 1]!, green, ink);
      rgba[to + 2] = mix(rgba[to + 2]!, blue, ink);
    }
  }
}

const mix = (ground: number, color: number, ink: number): number =>
  ((ground * (255 - ink) + color * ink + 127) / 255) | 0;
