// A message is its length, its encoding, and then its value.

export const HEADER_BYTES = 5;
const ENCODING_OFFSET = 4;
const [JSON_TEXT, STRUCTURED] = [0, 1];

// Slow to load, and needed only for pictures.
const v8 = (): typeof import("node:v8") => process.getBuiltinModule("node:v8");

/** JSON is written and read in half the time, but holds no typed arrays. */
export function encodeMessage(value: unknown, isPlain: boolean): Buffer {
  const body = isPlain ? Buffer.from(JSON.stringify(value)) : v8().serialize(value);
  const message = Buffer.allocUnsafe(HEADER_BYTES + body.length);
  message.writeUInt32LE(body.length);
  message[ENCODING_OFFSET] = isPlain ? JSON_TEXT : STRUCTURED;
  body.copy(message, HEADER_BYTES);
  return message;
}

export const bodyLength = (header: Buffer): number => header.readUInt32LE();

export const decodeMessage = (header: Buffer, body: Buffer): unknown =>
  header[ENCODING_OFFSET] === JSON_TEXT ? JSON.parse(body.toString()) : v8().deserialize(body);

/** Gives a function that takes a stream's chunks, and passes on each message once it is whole. */
export function messageReader(onMessage: (value: unknown) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = HEADER_BYTES;
  return (chunk) => {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) return;
    let rest = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    for (;;) {
      needed = HEADER_BYTES + (rest.length < HEADER_BYTES ? 0 : bodyLength(rest));
      if (rest.length < needed) break;
      onMessage(decodeMessage(rest, rest.subarray(HEADER_BYTES, needed)));
      rest = rest.subarray(needed);
    }
    chunks = rest.length > 0 ? [rest] : [];
    held = rest.length;
  };
}
