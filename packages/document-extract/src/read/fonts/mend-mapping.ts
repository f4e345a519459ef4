import type { FontTables } from "#pdfjs/core.js";
import { spoiledLigature } from "./mapped-ligatures.ts";
import { publisherSymbol } from "./publisher-symbols.ts";

const LAST_CODE = 0xffff;
const HYPHENS = /^[-\u00ad\u2010\u2011]+$/;
export const SARA_AA = "\u0e32";
const SARA_AM = "\u0e33";
export const THAI_RING = "\u0e4d";

/** macOS maps a glyph to every character that shares it, such as three kinds of hyphen. */
function oneOfAlternatives(text: string): string {
  const characters = [...new Set(text)];
  if (characters.length < 2 || characters.length < text.length) return text;
  if (HYPHENS.test(text)) return "-";
  return new Set(characters.map((character) => character.normalize("NFKC"))).size === 1 ? characters[0]! : text;
}

/**
 * Word draws sara am as a ring and a sara aa, and maps one of the two glyphs to the whole vowel wherever it is used.
 * A font that has the ring, and no other sara aa, has had that done to its sara aa.
 */
function thaiPartOf(width: number, { widths, defaultWidth, toUnicode }: FontTables): string {
  if (width === 0) return THAI_RING;
  let hasRing = false;
  for (let code = 0; code <= LAST_CODE; code++) {
    const text = toUnicode.get(code);
    if (text === SARA_AA) return SARA_AM;
    hasRing ||= (text === " " || text === THAI_RING) && (widths[code] ?? defaultWidth) === 0;
  }
  return hasRing ? SARA_AA : SARA_AM;
}

/** Corrects what producers are known to write wrongly in a font's Unicode map. */
export function mendMapping(text: string, width: number, fontName: string, tables: FontTables): string {
  if (text === SARA_AM) return thaiPartOf(width, tables);
  const ligature = spoiledLigature(text, width, tables);
  if (ligature) return ligature;
  return text.length > 1 ? oneOfAlternatives(text) : (publisherSymbol(fontName, text, width) ?? text);
}
