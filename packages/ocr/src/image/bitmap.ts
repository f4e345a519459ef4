/** One byte for each pixel, row by row, from 0 for black to 255 for white. */
export interface Bitmap {
  data: Uint8Array;
  width: number;
  height: number;
}

export const WHITE = 255;

export const createBitmap = (width: number, height: number): Bitmap => ({
  data: new Uint8Array(width * height),
  width,
  height,
});

export function inverted({ data, width, height }: Bitmap): Bitmap {
  const fours = new Int32Array(Math.ceil(data.length / 4));
  const result = new Uint8Array(fours.buffer, 0, data.length);
  result.set(data);
  for (let at = 0; at < fours.length; at++) fours[at] = ~fours[at]!;
  return { data: result, width, height };
}

/** Each pixel is the mean of four. */
export function halved({ data, width, height }: Bitmap): Bitmap {
  const result = createBitmap(Math.max(1, width >> 1), Math.max(1, height >> 1));
  const out = result.data;
  for (let y = 0, to = 0; y < result.height; y++) {
    for (let at = 2 * y * width, end = to + result.width; to < end; to++, at += 2) {
      out[to] = (data[at]! + data[at + 1]! + data[at + width]! + data[at + width + 1]! + 2) >> 2;
    }
  }
  return result;
}

const FRACTION_BITS = 16;
const ONE = 1 << FRACTION_BITS;

/**
 * Turns the picture anticlockwise about its centre. The sides swap if that is nearer to a quarter turn than to none.
 * Corners that come into view repeat the edge, which adds no ink.
 */
export function turned(image: Bitmap, degrees: number): Bitmap {
  if (degrees === 0) return image;
  const { data, width, height } = image;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const result = Math.abs(sin) > Math.abs(cos) ? createBitmap(height, width) : createBitmap(width, height);
  const [stepX, stepY] = [Math.round(cos * ONE), Math.round(sin * ONE)];
  const [lastX, lastY] = [(width - 1) * ONE - 1, (height - 1) * ONE - 1];
  const out = result.data;
  for (let y = 0, to = 0; y < result.height; y++) {
    const [u, v] = [-(result.width - 1) / 2, y - (result.height - 1) / 2];
    let fromX = Math.round((u * cos - v * sin + (width - 1) / 2) * ONE) | 0;
    let fromY = Math.round((u * sin + v * cos + (height - 1) / 2) * ONE) | 0;
    for (const end = to + result.width; to < end; to++, fromX += stepX, fromY += stepY) {
      const sourceX = fromX < 0 ? 0 : fromX > lastX ? lastX : fromX;
      const sourceY = fromY < 0 ? 0 : fromY > lastY ? lastY : fromY;
      const at = (sourceY >> FRACTION_BITS) * width + (sourceX >> FRACTION_BITS);
      const across = (sourceX >> 8) & 0xff;
      const upper = (data[at]! << 8) + (data[at + 1]! - data[at]!) * across;
      const lower = (data[at + width]! << 8) + (data[at + width + 1]! - data[at + width]!) * across;
      out[to] = ((upper << 8) + (lower - upper) * ((sourceY >> 8) & 0xff) + ONE / 2) >> FRACTION_BITS;
    }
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

/** Narrows the picture to `share` of its width. Each pixel is the mean of those that it covers. */
export function narrowed({ data, width, height }: Bitmap, share: number): Bitmap {
  const result = createBitmap(Math.max(1, Math.floor(width * share)), height);
  const totals = new Float32Array(width + 2);
  const totalTo = (x: number): number => totals[x | 0]! + (totals[(x | 0) + 1]! - totals[x | 0]!) * (x - (x | 0));
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) totals[x + 1] = totals[x]! + data[y * width + x]!;
    for (let x = 0; x < result.width; x++) {
      result.data[to++] = Math.min(
        WHITE,
        (totalTo(Math.min(width, (x + 1) / share)) - totalTo(x / share)) * share + 0.5,
      );
    }
  }
  return result;
}
