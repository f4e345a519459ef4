/** One byte for each pixel, row by row, from 0 for black to 255 for white. */
export interface Bitmap {
  data: Uint8Array;
  width: number;
  height: number;
}

export const WHITE = 255;

/** The sides are stored as integers. One stored as a float would have V8 index every bitmap with floats. */
export const createBitmap = (width: number, height: number): Bitmap => ({
  data: new Uint8Array(width * height),
  width: width | 0,
  height: height | 0,
});

export function inverted({ data, width, height }: Bitmap): Bitmap {
  const fours = new Int32Array(Math.ceil(data.length / 4));
  const result = new Uint8Array(fours.buffer, 0, data.length);
  result.set(data);
  for (let at = 0; at < fours.length; at++) fours[at] = ~fours[at]!;
  return { data: result, width, height };
}

// The loops over a whole picture call a function for each row, which V8 compiles once and keeps.

function halveRow(data: Uint8Array, from: number, width: number, row: Uint8Array): void {
  for (let x = 0, at = from; x < row.length; x++, at += 2) {
    row[x] = (data[at]! + data[at + 1]! + data[at + width]! + data[at + width + 1]! + 2) >> 2;
  }
}

export const rowOf = ({ data, width }: Bitmap, y: number): Uint8Array => data.subarray(y * width, (y + 1) * width);

/** Each pixel is the mean of four. */
export function halved({ data, width, height }: Bitmap): Bitmap {
  const result = createBitmap(Math.max(1, width >> 1), Math.max(1, height >> 1));
  for (let y = 0; y < result.height; y++) halveRow(data, 2 * y * width, width, rowOf(result, y));
  return result;
}

const FRACTION_BITS = 16;
const ONE = 1 << FRACTION_BITS;

/** Fills `row` with the levels along a line through the picture. Its start and its steps are in units of `ONE`. */
function sampleAlong({ data, width, height }: Bitmap, row: Uint8Array, line: Int32Array): void {
  const [stepX, stepY] = [line[2]!, line[3]!];
  const [lastX, lastY] = [((width - 1) * ONE - 1) | 0, ((height - 1) * ONE - 1) | 0];
  for (let to = 0, x = line[0]!, y = line[1]!; to < row.length; to++, x += stepX, y += stepY) {
    const sourceX = x < 0 ? 0 : x > lastX ? lastX : x;
    const sourceY = y < 0 ? 0 : y > lastY ? lastY : y;
    const at = (sourceY >> FRACTION_BITS) * width + (sourceX >> FRACTION_BITS);
    const across = (sourceX >> 8) & 0xff;
    const upper = (data[at]! << 8) + (data[at + 1]! - data[at]!) * across;
    const lower = (data[at + width]! << 8) + (data[at + width + 1]! - data[at + width]!) * across;
    row[to] = ((upper << 8) + (lower - upper) * ((sourceY >> 8) & 0xff) + ONE / 2) >> FRACTION_BITS;
  }
}

/**
 * Turns the picture anticlockwise about its centre. The sides swap if that is nearer to a quarter turn than to none.
 * Corners that come into view repeat the edge, which adds no ink.
 */
export function turned(image: Bitmap, degrees: number): Bitmap {
  if (degrees === 0) return image;
  const { width, height } = image;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const result = Math.abs(sin) > Math.abs(cos) ? createBitmap(height, width) : createBitmap(width, height);
  for (let y = 0; y < result.height; y++) {
    const [u, v] = [-(result.width - 1) / 2, y - (result.height - 1) / 2];
    const line = [u * cos - v * sin + (width - 1) / 2, u * sin + v * cos + (height - 1) / 2, cos, sin];
    sampleAlong(
      image,
      rowOf(result, y),
      Int32Array.from(line, (length) => Math.round(length * ONE)),
    );
  }
  return result;
}

/** The columns from `left` up to `right`. */
export function columnsOf(image: Bitmap, left: number, right: number): Bitmap {
  const from = Math.max(0, Math.floor(left));
  const result = createBitmap(Math.max(1, Math.min(image.width, Math.ceil(right)) - from), image.height);
  for (let y = 0; y < image.height; y++) {
    const start = y * image.width + from;
    result.data.set(image.data.subarray(start, start + result.width), y * result.width);
  }
  return result;
}

/** `totals` is room for the running sums of `from`. */
function narrowRow(from: Uint8Array, to: Uint8Array, share: number, totals: Float32Array): void {
  for (let x = 0; x < from.length; x++) totals[x + 1] = totals[x]! + from[x]!;
  for (let x = 0, before = 0; x < to.length; x++) {
    const end = Math.min(from.length, (x + 1) / share);
    const whole = end | 0;
    const total = totals[whole]! + (totals[whole + 1]! - totals[whole]!) * (end - whole);
    to[x] = Math.min(WHITE, (total - before) * share + 0.5);
    before = total;
  }
}

/** Narrows the picture to `share` of its width. Each pixel is the mean of those that it covers. */
export function narrowed(image: Bitmap, share: number): Bitmap {
  const result = createBitmap(Math.max(1, Math.floor(image.width * share)), image.height);
  const totals = new Float32Array(image.width + 2);
  for (let y = 0; y < image.height; y++) narrowRow(rowOf(image, y), rowOf(result, y), share, totals);
  return result;
}
