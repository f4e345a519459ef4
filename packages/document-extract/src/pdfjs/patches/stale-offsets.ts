import { XRef, XRefEntryException } from "#pdfjs/core.js";
import { patch } from "./patch.ts";

const OBJECT_START = /(?<!\d)(\d{1,10})\s{1,9}(\d{1,5})\s{0,9}obj/g;

/** By number and generation. The last in the file is the newest. */
function findObjects({ stream: { bytes, start } }: XRef): Map<string, number> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1", start);
  return new Map(
    file.matchAll(OBJECT_START).map(({ 1: number, 2: generation, index }) => [`${number} ${generation}`, index]),
  );
}

/** pdf.js rebuilds a wrong cross-reference table only if it fails on the first or last page. This mends any entry. */
export function mendStaleOffsets(): void {
  const found = new WeakMap<XRef, Map<string, number>>();
  const fetchUncompressed = patch(
    XRef.prototype,
    "fetchUncompressed",
    function (ref, entry, suppressEncryption): unknown {
      try {
        return fetchUncompressed.call(this, ref, entry, suppressEncryption);
      } catch (error) {
        if (!(error instanceof XRefEntryException)) throw error;
        const offsets = found.get(this) ?? findObjects(this);
        found.set(this, offsets);
        const offset = offsets.get(`${ref.num} ${ref.gen}`);
        if (offset === undefined) throw error;
        return fetchUncompressed.call(this, ref, { ...entry, offset }, suppressEncryption);
      }
    },
  );
}
