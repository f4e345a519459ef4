// Ghostscript's Unicode maps spoil ligatures in two ways: "first" comes out as "昀椀rst", or as "irst".
import type { FontTables } from "#pdfjs/core.js";

const LIGATURES = ["fi", "ffi", "ti", "fl", "ffl", "ff", "tf", "ft", "tt", "Th"];
const WITH_BYTES_SWAPPED = new Map(
  LIGATURES.map((letters) => [Buffer.from(letters, "utf16le").swap16().toString("utf16le"), letters]),
);
/**
 * By their last letter, in thousandths of an em. Only a glyph this wide is worth a search of its font. "ft" and "tt" are
 * too alike in width to be told apart.
 */
const NARROWEST = new Map(Object.entries({ i: 420, l: 420, f: 480, h: 900 }));
/** How far a ligature's width may be from that of its letters, as a share. */
const FIT = 0.1;

function ligatureEndingIn(letter: string, width: number, { widths, toUnicode }: FontTables): string | undefined {
  const codesOf = Map.groupBy(Object.keys(widths).map(Number), (code) => toUnicode.get(code));
  // A font with two of a vowel has small capitals, which are as wide as ligatures.
  if ([..."aeo"].some((vowel) => codesOf.get(vowel)?.[1] !== undefined)) return undefined;
  const narrowest = (character: string): number =>
    (codesOf.get(character) ?? []).reduce((least, code) => Math.min(least, widths[code] || Infinity), Infinity);
  let best: string | undefined;
  let least = FIT * width;
  for (const letters of LIGATURES.filter((ligature) => ligature.endsWith(letter))) {
    const mismatch = Math.abs([...letters].reduce((rest, character) => rest - narrowest(character), width));
    if (mismatch < least) [best, least] = [letters, mismatch];
  }
  return best;
}

/** The ligature that a glyph is, if its map swaps its bytes or gives only its last letter. */
export const spoiledLigature = (text: string, width: number, tables: FontTables): string | undefined =>
  width >= (NARROWEST.get(text) ?? Infinity) ? ligatureEndingIn(text, width, tables) : WITH_BYTES_SWAPPED.get(text);
