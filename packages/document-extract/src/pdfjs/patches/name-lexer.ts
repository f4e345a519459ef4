import { Lexer, type Name, Stream } from "#pdfjs/core.js";
import { patch } from "./patch.ts";

const SLOTS = 2048;
const ENDS_NAME = new Uint8Array(256);
for (const byte of Buffer.from("\0\t\n\f\r %()/<>[]{}")) ENDS_NAME[byte] = 1;

function spells({ name }: Name, bytes: Uint8Array, start: number, end: number): boolean {
  if (name.length !== end - start) return false;
  for (let at = start; at < end; at++) if (name.charCodeAt(at - start) !== bytes[at]) return false;
  return true;
}

/** A file repeats a few names endlessly, and pdf.js builds a string for each. This recognises them in the bytes. */
export function useKnownNames(): void {
  const known: (Name | undefined)[] = Array.from({ length: SLOTS });
  const getName = patch(Lexer.prototype, "getName", function (): Name {
    const { stream } = this;
    if (!(stream instanceof Stream)) return getName.call(this);
    const { bytes, pos, end } = stream;
    const limit = Math.min(end, bytes.length);
    let hash = 0;
    let at = pos;
    for (; at < limit && ENDS_NAME[bytes[at]!] === 0; at++) hash = (hash * 31 + bytes[at]!) & (SLOTS - 1);
    const name = known[hash];
    if (name && at < limit && spells(name, bytes, pos, at)) {
      stream.pos = at + 1;
      this.currentChar = bytes[at]!;
      return name;
    }
    const parsed = getName.call(this);
    // A name with an escape in it is not spelled as it is written.
    if (!parsed.name.includes("#")) known[hash] = parsed;
    return parsed;
  });
}
