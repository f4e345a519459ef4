// The coded data of a sequential JPEG, as ITU-T T.81 annex F describes it.
import type { JpegComponent } from "./jpeg-frame.ts";

/** Mid grey, and no colour. */
export const NEUTRAL = 128;

const FIRST_RESTART = 0xd0;
const LAST_RESTART = 0xd7;
const SIXTEEN_ZEROS = 0xf0;
/** More than the longest block, so that a block never reads outside the buffer. */
const PADDING_BYTES = 512;

/** Each coefficient's place in its block, as row times 8 plus column, in the order in which they are coded. */
const ZIGZAG = Uint8Array.from({ length: 64 }, (_, place) => place).sort((a, b) => {
  const diagonal = (place: number): number => (place >> 3) + (place & 7);
  return diagonal(a) - diagonal(b) || (diagonal(a) % 2 ? a - b : b - a);
});

const basisBySize = Array.from({ length: 9 }, (_, size) =>
  Float64Array.from({ length: 64 }, (_, index) => {
    const [frequency, x] = [index >> 3, index & 7];
    return (Math.cos(((2 * x + 1) * frequency * Math.PI) / (2 * size)) * (frequency === 0 ? Math.SQRT1_2 : 1)) / 2;
  }),
);

/** One component's samples. A block of 8 by 8 becomes fewer by leaving out its higher frequencies. */
export interface Plane extends JpegComponent {
  blockWidth: number;
  blockHeight: number;
  stride: number;
  samples: Uint8ClampedArray;
  /** A block's average is coded as a difference from the one before. */
  average: number;
}

function fillBlock({ blockWidth, blockHeight, stride, samples }: Plane, start: number, level: number): void {
  for (let y = 0; y < blockHeight; y++) for (let x = 0; x < blockWidth; x++) samples[start + y * stride + x] = level;
}

export class JpegScan {
  /** Some of the data made no sense, or was missing. */
  damaged = false;
  private readonly view: DataView;
  /** In bits. */
  private readonly restarts: number[] = [];
  private readonly end: number;
  private position = 0;
  private restartsPassed = 0;
  /** The block, transformed across but not yet down. */
  private readonly rows = new Float64Array(64);

  /** Takes out the stuffing and the markers, so that any bits can be read with one load. */
  constructor(coded: Uint8Array) {
    const data = new Uint8Array(coded.length + PADDING_BYTES);
    let length = 0;
    for (let at = 0; at < coded.length; at++) {
      const byte = coded[at] as number;
      if (byte !== 0xff) data[length++] = byte;
      else if (coded[at + 1] !== 0xff) {
        const marker = coded[++at] as number;
        if (marker === 0) data[length++] = 0xff;
        else if (marker >= FIRST_RESTART && marker <= LAST_RESTART) this.restarts.push(length * 8);
        else break;
      }
    }
    this.view = new DataView(data.buffer);
    this.end = length * 8;
  }

  restart(): void {
    this.position = this.restarts[this.restartsPassed++] ?? this.end;
  }

  /** Decodes the next block into the samples from `start`. */
  readBlock(plane: Plane, start: number): void {
    const { quantization, acCodes, blockWidth, blockHeight } = plane;
    if (this.position >= this.end) {
      this.damaged = true;
      return;
    }
    plane.average += this.readValue(this.readSymbol(plane.dcCodes) & 15);
    const level = NEUTRAL + (plane.average * (quantization[0] as number)) / 8;

    const rows = this.rows;
    const across = basisBySize[blockWidth] as Float64Array;
    let rowCount = 0;
    for (let index = 1; index < 64; index++) {
      const symbol = this.readSymbol(acCodes);
      if ((symbol & 15) === 0 && symbol !== SIXTEEN_ZEROS) break;
      index += symbol >> 4;
      const value = this.readValue(symbol & 15);
      const place = ZIGZAG[index & 63] as number;
      const row = place >> 3;
      const column = place & 7;
      if (row >= blockHeight || column >= blockWidth) continue;
      const coefficient = value * (quantization[index & 63] as number);
      for (let x = 0; x < blockWidth; x++) {
        (rows[row * 8 + x] as number) += coefficient * (across[column * 8 + x] as number);
      }
      if (row >= rowCount) rowCount = row + 1;
    }

    // The samples start out neutral, as all the colour of a grey page is.
    if (rowCount > 0) this.transformDown(plane, start, level, rowCount);
    else if (plane.average !== 0) fillBlock(plane, start, Math.round(level) | 0);
  }

  private transformDown(
    { blockWidth, blockHeight, stride, samples }: Plane,
    start: number,
    level: number,
    rowCount: number,
  ): void {
    const rows = this.rows;
    const down = basisBySize[blockHeight] as Float64Array;
    for (let y = 0; y < blockHeight; y++) {
      for (let x = 0; x < blockWidth; x++) {
        let sample = level;
        for (let row = 0; row < rowCount; row++)
          sample += (rows[row * 8 + x] as number) * (down[row * 8 + y] as number);
        samples[start + y * stride + x] = sample;
      }
    }
    for (let index = 0; index < rowCount * 8; index++) rows[index] = 0;
  }

  /** The next bits, from the top of the word down. At least 25 of them are good. */
  private peek(): number {
    return this.view.getInt32(this.position >>> 3) << (this.position & 7);
  }

  private readSymbol(codes: Uint16Array): number {
    const code = codes[this.peek() >>> 16] as number;
    if (code === 0) this.damaged = true;
    this.position += code >> 8;
    return code & 0xff;
  }

  private readValue(bits: number): number {
    if (bits === 0) return 0;
    const value = this.peek() >>> (32 - bits);
    this.position += bits;
    return value >> (bits - 1) ? value : value + 1 - (1 << bits);
  }
}
