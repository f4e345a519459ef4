export interface Size {
  width: number;
  height: number;
}

/** Four bytes a pixel: red, green, blue and alpha. */
export interface Raster extends Size {
  rgba: Uint8ClampedArray;
}

/** A pixel as one element of a `Uint32Array`, on the little-endian machines that the canvas runs on. */
export const opaqueGrey = (level: number): number => 0xff000000 | (level * 0x010101);

/** Smaller pictures cost little in pdf.js, and may be glyphs that outlive the page. */
export const LARGE_PICTURE_PIXELS = 100_000;
