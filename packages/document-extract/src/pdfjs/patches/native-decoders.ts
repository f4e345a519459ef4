import { isMarkedAsUntransferable } from "node:worker_threads";
import { brotliDecompressSync, inflateRawSync } from "node:zlib";
import { BrotliStream, DecodeStream, FlateStream } from "#pdfjs/core.js";
import { ExtractError } from "../../errors.ts";
import { inMegabytes, MAX_IMAGE_STREAM_BYTES, MAX_STREAM_BYTES } from "../../limits.ts";
import { nameOf } from "../values.ts";
import { patch } from "./patch.ts";

type Decode = (bytes: Uint8Array, options: { maxOutputLength: number; chunkSize: number }) => Buffer;

const USUAL_RATIO = 6;
const MIN_CHUNK_BYTES = 1024;
const MAX_CHUNK_BYTES = 8 * 1024 * 1024;

// Only images have a width, and inline ones have no subtype.
const limitFor = ({ dict }: DecodeStream): number =>
  dict?.has("W") || nameOf(dict?.get("Subtype")) === "Image" ? MAX_IMAGE_STREAM_BYTES : MAX_STREAM_BYTES;

const tooLarge = (limit: number): ExtractError =>
  new ExtractError("limit_exceeded", `a stream in the PDF decodes to more than ${inMegabytes(limit)}`);

const SYNC_FLUSH = Buffer.from([0, 0, 0xff, 0xff]);
const MAX_TRAILING_BYTES = 12;

/** Streams whose data breaks off or goes wrong, of which pdf.js may say nothing. */
export const brokenStreams: WeakSet<object> = new WeakSet();

function decodeWith(decode: Decode, prototype: DecodeStream): void {
  const readBlock = patch(prototype, "readBlock", function () {
    const start = this.stream.pos;
    const encoded = this.stream.getBytes();
    const maxOutputLength = limitFor(this);
    const chunkSize = Math.min(MAX_CHUNK_BYTES, MIN_CHUNK_BYTES + encoded.length * USUAL_RATIO);
    try {
      const decoded = decode(encoded, { maxOutputLength, chunkSize });
      // pdf.js takes the whole ArrayBuffer for a stream's own, and gives it away, which Node's pooled ones forbid.
      const isShared = decoded.byteOffset > 0 || isMarkedAsUntransferable(decoded.buffer);
      this.buffer = isShared ? new Uint8Array(decoded) : new Uint8Array(decoded.buffer, 0, decoded.length);
      this.bufferLength = decoded.length;
      this.eof = true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(maxOutputLength);
      if (prototype === BrotliStream.prototype) throw error;
      // pdf.js's own inflater forgives more, and keeps what came before the damage.
      this.stream.pos = start;
      // Some producers flush the data whole and never finish the stream.
      if (!Buffer.from(encoded.subarray(-MAX_TRAILING_BYTES)).includes(SYNC_FLUSH)) brokenStreams.add(this);
      this.readBlock = readBlock;
    }
  });
  // pdf.js would use a DecompressionStream here, which has no limit.
  patch(prototype, "asyncGetBytes", async function () {
    if (!this.eof && this.readBlock !== readBlock) this.readBlock();
    return this.eof ? this.buffer.subarray(0, this.bufferLength) : null;
  });
}

/** Has pdf.js decompress with `node:zlib`, and caps what any filter may decode to. */
export function useNativeDecoders(): void {
  decodeWith(inflateRawSync, FlateStream.prototype);
  decodeWith(brotliDecompressSync, BrotliStream.prototype);
  const ensureBuffer = patch(DecodeStream.prototype, "ensureBuffer", function (size: number): Uint8Array {
    if (size > MAX_STREAM_BYTES && size > limitFor(this)) throw tooLarge(limitFor(this));
    return ensureBuffer.call(this, size);
  });
}
