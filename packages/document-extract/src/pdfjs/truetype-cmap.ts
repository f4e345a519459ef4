import type { FontParts } from "#pdfjs/core.js";
import { streamBytes } from "./stream-bytes.ts";

const TABLE_RECORDS = 12;
const TABLE_RECORD_BYTES = 16;
const UNICODE_PLATFORM = 0;
/** Platform 3, encoding 1. */
const WINDOWS_UNICODE = 0x00030001;
/** Platform 3, encoding 0: a symbol font's own codes, from U+F000. */
const WINDOWS_SYMBOL = 0x00030000;
const SEGMENTED_FORMAT = 4;
const LAST_CHARACTER = 0xfffe;

/** From the font's `cmap` table, the subtable for the Basic Multilingual Plane. */
function unicodeSubtable(font: Buffer): Buffer | undefined {
  const records = Array.from({ length: font.readUInt16BE(4) }, (_, at) => TABLE_RECORDS + at * TABLE_RECORD_BYTES);
  const record = records.find((at) => font.toString("latin1", at, at + 4) === "cmap");
  if (record === undefined) return undefined;
  const cmap = font.subarray(font.readUInt32BE(record + 8));
  const encodings = Array.from({ length: cmap.readUInt16BE(2) }, (_, index) => 4 + index * 8);
  return encodings
    .filter((at) => cmap.readUInt16BE(at) === UNICODE_PLATFORM || cmap.readUInt32BE(at) === WINDOWS_UNICODE)
    .concat(encodings.filter((at) => cmap.readUInt32BE(at) === WINDOWS_SYMBOL))
    .map((at) => cmap.subarray(cmap.readUInt32BE(at + 4)))
    .find((subtable) => subtable.readUInt16BE(0) === SEGMENTED_FORMAT);
}

/** A glyph that serves several characters gets the lowest. */
function charactersByGlyph(subtable: Buffer): Map<number, string> {
  const characters = new Map<number, string>();
  const stride = subtable.readUInt16BE(6);
  for (let at = 16, character = 0; at < 16 + stride; at += 2) {
    const end = Math.min(subtable.readUInt16BE(at - 2), LAST_CHARACTER);
    const [start = 0, delta = 0, offset = 0] = [1, 2, 3].map((list) => subtable.readUInt16BE(at + list * stride));
    for (character = Math.max(character, start); character <= end; character++) {
      const listed = offset ? subtable.readUInt16BE(at + 3 * stride + offset + 2 * (character - start)) : character;
      const glyph = listed && (listed + delta) & 0xffff;
      if (glyph && character >= 0x20 && !characters.has(glyph)) characters.set(glyph, String.fromCharCode(character));
    }
  }
  return characters;
}

/** What an embedded TrueType program says that each CID means, where subsetting has left it the table. */
export function programCharactersOf({ dict, descriptor }: FontParts): (cid: number) => string | undefined {
  try {
    const subtable = unicodeSubtable(Buffer.from(streamBytes(descriptor?.get("FontFile2")).bytes));
    const characters = subtable && charactersByGlyph(subtable);
    const glyphs = streamBytes(dict.get("CIDToGIDMap")).bytes;
    return (cid) => characters?.get(glyphs.length > 0 ? glyphs[2 * cid]! * 256 + glyphs[2 * cid + 1]! : cid);
  } catch {
    // A damaged or missing program says nothing.
    return () => undefined;
  }
}
