import { opaqueGrey, type Raster, type Size } from "./raster.ts";

const FULL_INK = 255;

/** Four bits as four bytes, so that one addition counts the ink of four columns. */
const SPREAD = new Uint32Array(Uint8Array.from({ length: 64 }, (_, at) => ((at >> 2) >> (3 - (at & 3))) & 1).buffer);

/** Adds `weight` to each column that has ink in this row. Nearly all of a scan is bytes of bare paper. */
function addRow(columns: Uint32Array, bits: Uint8Array, start: number, weight: number): void {
  const count = Math.min(columns.length / 2, bits.length - start);
  for (let byte = 0; byte < count; byte++) {
    const ink = (bits[start + byte] as number) ^ 0xff;
    if (ink === 0) continue;
    (columns[byte * 2] as number) += Math.imul(SPREAD[ink >> 4] as number, weight);
    (columns[byte * 2 + 1] as number) += Math.imul(SPREAD[ink & 15] as number, weight);
  }
}

/** Shares each column's ink between the one or two pixels that it overlaps, each `step` of a pixel wide. */
function narrow(line: Float64Array, columns: Uint32Array, columnCount: number, step: number): void {
  for (let word = 0; word < columns.length; word++) {
    for (let x = word * 4, inks = (columns[word] as number) | 0; inks !== 0 && x < columnCount; x++, inks >>>= 8) {
      const target = (x * step) | 0;
      const spill = Math.max(0, (x + 1) * step - target - 1);
      (line[target] as number) += (inks & 0xff) * (step - spill);
      (line[target + 1] as number) += (inks & 0xff) * spill;
    }
  }
}

/**
 * Gives each target pixel the share of ink in the area that it covers: on white, or for a mask on nothing. `bits` has
 * rows of whole bytes in which 0 is ink.
 */
export function shrinkBilevel(bits: Uint8Array, from: Size, { width, height }: Size, isMask: boolean): Raster {
  const rowBytes = Math.ceil(from.width / 8);
  const rowsEach = from.height / height;
  const columns = new Uint32Array(rowBytes * 2);
  // The last column spills, by a rounding error, into a spare pixel.
  const line = new Float64Array(width + 1);
  const pixels = new Uint32Array(width * height);

  for (let y = 0; y < height; y++) {
    const top = y * rowsEach;
    // The weights of a pixel's rows add up to exactly `FULL_INK`, so no column carries into the next.
    for (let row = Math.floor(top), given = 0; given < FULL_INK; row++) {
      const reached = Math.min(FULL_INK, Math.round(((row + 1 - top) / rowsEach) * FULL_INK));
      addRow(columns, bits, row * rowBytes, reached - given);
      given = reached;
    }
    narrow(line, columns, from.width, width / from.width);
    for (let x = 0; x < width; x++) {
      const ink = ((line[x] as number) + 0.5) | 0;
      pixels[y * width + x] = isMask ? ink << 24 : opaqueGrey(FULL_INK - ink);
    }
    columns.fill(0);
    line.fill(0);
  }
  return { rgba: new Uint8ClampedArray(pixels.buffer), width, height };
}
