// The headers of a JPEG, as ITU-T T.81 annex B lays them out.
import type { Size } from "./raster.ts";

const MARKER = {
  baseline: 0xc0,
  extended: 0xc1,
  huffman: 0xc4,
  start: 0xd8,
  scan: 0xda,
  quantization: 0xdb,
  restartInterval: 0xdd,
  adobe: 0xee,
  fill: 0xff,
};
const MAX_CODE_BITS = 16;
const MAX_SAMPLING = 4;
const ADOBE_TRANSFORM_OFFSET = 11;

export interface JpegComponent {
  /** Blocks in each unit of the scan. */
  across: number;
  down: number;
  /** In zigzag order. */
  quantization: Uint16Array;
  /** For the next 16 bits, the length of the code that they start with, times 256, plus its symbol. 0 for no code. */
  dcCodes: Uint16Array;
  acCodes: Uint16Array;
}

export interface JpegFrame extends Size {
  components: JpegComponent[];
  restartInterval: number;
  /** From the first coded byte to the end of the file. */
  scan: Uint8Array;
}

function readHuffmanTables(segment: Buffer, tables: Map<number, Uint16Array>): void {
  for (let at = 0; at < segment.length; ) {
    const codes = new Uint16Array(1 << MAX_CODE_BITS);
    const header = at;
    at += 1 + MAX_CODE_BITS;
    for (let length = 1, filled = 0; length <= MAX_CODE_BITS; length++) {
      const span = 1 << (MAX_CODE_BITS - length);
      for (let count = segment.readUInt8(header + length); count > 0; count--, filled += span) {
        codes.fill((length << 8) | segment.readUInt8(at++), filled, filled + span);
      }
    }
    tables.set(segment.readUInt8(header), codes);
  }
}

function readQuantizationTables(segment: Buffer, tables: Map<number, Uint16Array>): void {
  for (let at = 0; at < segment.length; ) {
    const header = segment.readUInt8(at++);
    const size = header >> 4 ? 2 : 1;
    const table = Uint16Array.from({ length: 64 }, (_, index) => segment.readUIntBE(at + index * size, size));
    tables.set(header & 15, table);
    at += 64 * size;
  }
}

interface Headers {
  frame?: Buffer;
  huffman: Map<number, Uint16Array>;
  quantization: Map<number, Uint16Array>;
  restartInterval: number;
  isRgb: boolean;
}

function componentsOf(frame: Buffer, scan: Buffer, headers: Headers): JpegComponent[] | undefined {
  const count = frame.readUInt8(5);
  const ids = Array.from({ length: count }, (_, index) => frame.readUInt8(6 + index * 3));
  const isYcc = count === 3 && !headers.isRgb && String.fromCharCode(...ids) !== "RGB";
  if (frame[0] !== 8 || scan[0] !== count || !(count === 1 || isYcc)) return undefined;
  const components: JpegComponent[] = [];
  for (const [index, id] of ids.entries()) {
    // A lone component is not interleaved, whatever sampling it states.
    const sampling = count === 1 ? 0x11 : frame.readUInt8(7 + index * 3);
    const [across, down] = [sampling >> 4, sampling & 15];
    const selectors = scan.readUInt8(2 + index * 2);
    const quantization = headers.quantization.get(frame.readUInt8(8 + index * 3));
    const dcCodes = headers.huffman.get(selectors >> 4);
    const acCodes = headers.huffman.get(0x10 | (selectors & 15));
    const sound = scan[1 + index * 2] === id && across * down > 0 && Math.max(across, down) <= MAX_SAMPLING;
    if (!sound || !quantization || !dcCodes || !acCodes) return undefined;
    components.push({ across, down, quantization, dcCodes, acCodes });
  }
  return components;
}

/** Gives nothing unless the JPEG is as scanners write them: one sequential scan, in grey or YCbCr. May throw. */
export function readJpegFrame(bytes: Uint8Array): JpegFrame | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const headers: Headers = { huffman: new Map(), quantization: new Map(), restartInterval: 0, isRgb: false };
  if (file[1] !== MARKER.start) return undefined;
  for (let at = 2; file[at] === MARKER.fill; ) {
    const marker = file[at + 1];
    const end = at + 2 + file.readUInt16BE(at + 2);
    const segment = file.subarray(at + 4, end);
    at = end;
    if (marker === MARKER.baseline || marker === MARKER.extended) headers.frame = segment;
    else if (marker === MARKER.huffman) readHuffmanTables(segment, headers.huffman);
    else if (marker === MARKER.quantization) readQuantizationTables(segment, headers.quantization);
    else if (marker === MARKER.restartInterval) headers.restartInterval = segment.readUInt16BE(0);
    else if (marker === MARKER.adobe) headers.isRgb = segment[ADOBE_TRANSFORM_OFFSET] === 0;
    else if (marker === MARKER.scan) {
      const { frame, restartInterval } = headers;
      const components = frame && componentsOf(frame, segment, headers);
      if (!components) return undefined;
      const size = { height: frame.readUInt16BE(1), width: frame.readUInt16BE(3) };
      return { ...size, components, restartInterval, scan: file.subarray(end) };
    }
  }
  return undefined;
}
