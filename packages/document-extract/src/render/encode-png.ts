import { constants, crc32, deflateSync } from "node:zlib";

// The canvas's own encoder writes only RGBA, which for a grey page is ten times slower and twice as large.

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 8;
const COLOR_TYPE = { grey: 0, rgb: 2 };
/** Each sample is stored as its difference from the pixel to its left. */
const SUB_FILTER = 1;
/** The colour noise of a JPEG of grey paper, which is no reason for three channels. */
const GREY_TOLERANCE = 6;

const WHITE_PIXEL = -1;

// A pixel is one number, with red in its lowest byte.
function isGrey(row: Int32Array): boolean {
  for (let x = 0; x < row.length; x++) {
    const pixel = row[x]!;
    if (pixel === WHITE_PIXEL) continue;
    const green = (pixel >> 8) & 0xff;
    if (Math.abs((pixel & 0xff) - green) > GREY_TOLERANCE) return false;
    if (Math.abs(((pixel >> 16) & 0xff) - green) > GREY_TOLERANCE) return false;
  }
  return true;
}

/** `samples` start out as 0, which is what a pixel like the one before it needs. */
function filterRow(row: Int32Array, samples: Uint8Array, grey: boolean): void {
  for (let x = 0, left = 0; x < row.length; x++) {
    const pixel = row[x]!;
    if (pixel === left) continue;
    if (grey) samples[x] = (pixel >> 8) - (left >> 8);
    else {
      samples[3 * x] = pixel - left;
      samples[3 * x + 1] = (pixel >> 8) - (left >> 8);
      samples[3 * x + 2] = (pixel >> 16) - (left >> 16);
    }
    left = pixel;
  }
}

function filterRows(rows: Int32Array[], width: number, grey: boolean): Uint8Array {
  const stride = 1 + width * (grey ? 1 : 3);
  const filtered = new Uint8Array(stride * rows.length);
  for (const [y, row] of rows.entries()) {
    filtered[y * stride] = SUB_FILTER;
    filterRow(row, filtered.subarray(y * stride + 1), grey);
  }
  return filtered;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const chunk = (type: string, data: Uint8Array): Uint8Array[] => [
  uint32(data.length),
  Buffer.from(type),
  data,
  uint32(crc32(data, crc32(type))),
];

/** Takes opaque pixels. */
export function encodePng(rgba: Uint8Array, width: number, height: number): Uint8Array {
  const rowBytes = width * 4;
  const paper = Buffer.alloc(rowBytes, 0xff);
  // About half of a page's rows are bare paper, of which only the first pixel differs from the one before it.
  const rows = Array.from({ length: height }, (_, y) => {
    const isBare = paper.compare(rgba, y * rowBytes, (y + 1) * rowBytes) === 0;
    return new Int32Array(rgba.buffer, rgba.byteOffset + y * rowBytes, isBare ? 1 : width);
  });
  const grey = rows.every(isGrey);
  const format = Uint8Array.of(BIT_DEPTH, grey ? COLOR_TYPE.grey : COLOR_TYPE.rgb, 0, 0, 0);
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", Buffer.concat([uint32(width), uint32(height), format])),
    ...chunk("IDAT", deflateSync(filterRows(rows, width, grey), { strategy: constants.Z_RLE })),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}
