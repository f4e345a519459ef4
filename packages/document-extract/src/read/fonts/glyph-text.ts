import {
  type FontParts,
  type FontTables,
  getDingbatsGlyphsUnicode,
  getGlyphsUnicode,
  IdentityToUnicodeMap,
  SymbolSetEncoding,
} from "#pdfjs/core.js";
import { builtInEncodingOf, isEmbedded, needsWholeFont } from "../../pdfjs/font-tables.ts";
import { programCharactersOf } from "../../pdfjs/truetype-cmap.ts";
import type { FontStyle } from "../page-content.ts";
import { dingbatReader } from "./dingbats.ts";
import { mathText } from "./math-text.ts";
import { symbolNumbered } from "./publisher-symbols.ts";

export interface GlyphText {
  text: string;
  /** Nothing in the font says that the glyph means this. */
  guessed: boolean;
}

const SYMBOL_AREA = 0xf000;
/** Adobe put small capitals and old-style digits here, at their Latin-1 codes. */
const ADOBE_VARIANT_AREA = 0xf700;
/** Older Thai fonts keep shifted forms of marks at U+F700 and on. */
const THAI_VARIANTS =
  "ฐ\u0e34\u0e35\u0e36\u0e37\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e48\u0e49\u0e4a\u0e4b\u0e4cญ\u0e31\u0e4d\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e38\u0e39\u0e3a";
/** TeX names the sizes of a symbol `parenleftbig`, `summationdisplay` and so on. */
const TEX_SIZE = /(?:[bB]igg?|text|display|low|wide(?:r|st)?)\d?$/;
/** The ligatures, quotes and dashes below the space in TeX's two text encodings. Each has accents where the other has these. */
const TEX_LOW_CODES: Record<number, string> = {
  11: "ff",
  12: "fi",
  13: "fl",
  14: "ffi",
  15: "ffl",
  16: "“",
  17: "”",
  21: "–",
  22: "—",
  27: "ff",
  28: "fi",
  29: "fl",
  30: "ffi",
  31: "ffl",
};

/** In the font of symbols that LaTeX takes a list's bullet from. */
const TEX_BULLET = 0x88;

const UNUSABLE = /(?![\t-\r])[\p{Cc}\p{Co}\p{Cs}\ufffd-\uffff]/u;
const isPlainAscii = (text: string): boolean => text.length === 1 && text >= " " && text <= "~";
const isUsable = (text: string): boolean => isPlainAscii(text) || (text !== "" && !UNUSABLE.test(text));

/** Follows the Adobe Glyph List's rules for names such as `f_i`, `a.sc` and `uni20AC`. */
export function textOfName(name: string): string {
  const known = getGlyphsUnicode();
  if (known[name]) return String.fromCodePoint(known[name]);
  const numbered = symbolNumbered(name);
  if (numbered) return numbered;
  const parts = name
    .replace(/\..*/, "")
    .split("_")
    .map((part) => {
      const listed = known[part] ?? known[part.replace(TEX_SIZE, "")] ?? getDingbatsGlyphsUnicode()[part];
      const hex =
        /^uni((?:[\dA-F]{4})+)$/.exec(part)?.[1]?.match(/.{4}/g) ??
        /^u((?:10|[\dA-F])?[\dA-F]{4})$/.exec(part)?.slice(1);
      return String.fromCodePoint(...(listed ? [listed] : (hex ?? []).map((digits) => Number.parseInt(digits, 16))));
    });
  return parts.includes("") ? "" : parts.join("");
}

const ligatureNamed = (name = ""): string | undefined =>
  /^f[fil]+$|_/.test(name) ? textOfName(name).normalize("NFKC") : undefined;

function resolvePrivateUse(text: string, fontName: string): string {
  const point = text.length === 1 ? text.charCodeAt(0) : 0;
  const low = point & 0xff;
  if (point - low === ADOBE_VARIANT_AREA) return THAI_VARIANTS[low] ?? String.fromCharCode(low);
  if (point - low === SYMBOL_AREA && /symbol/i.test(fontName)) return textOfName(SymbolSetEncoding[low] ?? "");
  return text;
}

/** pdfTeX names a bitmap glyph after its code, as `a97`, which is also the name of a dingbat. */
function bitmapGlyphText(code: number): GlyphText {
  const text = String.fromCharCode(code);
  if (isPlainAscii(text)) return { text, guessed: false };
  if (code === TEX_BULLET) return { text: "•", guessed: false };
  return { text: TEX_LOW_CODES[code] ?? (isUsable(text) && code > 0x20 ? text : "\ufffd"), guessed: true };
}

/** Returns what each code of a font means, asking its Unicode map, then its glyph names, and only then guessing. */
export function glyphTextReader(parts: FontParts, tables: FontTables, style: FontStyle): (code: number) => GlyphText {
  const fontName = style.name;
  const dingbatOf = dingbatReader(fontName);
  const mapIsGuess = tables.toUnicode instanceof IdentityToUnicodeMap && !parts.toUnicode;
  const usesProgramEncoding =
    !parts.composite && !tables.baseEncodingName && parts.type !== "TrueType" && isEmbedded(parts);
  let programEncoding: Record<number, string | undefined> | undefined;

  function glyphNameOf(code: number): string | undefined {
    const different = parts.composite ? undefined : tables.differences.get(code);
    if (parts.composite || different) return different;
    if (usesProgramEncoding) programEncoding ??= builtInEncodingOf(parts);
    // A subset with its own codes and no encoding has no names to offer.
    const hasNames = tables.baseEncodingName || !isEmbedded(parts) || !tables.hasIncludedToUnicodeMap;
    return programEncoding?.[code] ?? (hasNames ? tables.defaultEncoding[code] : undefined);
  }

  const goesByName = !parts.composite && !tables.hasIncludedToUnicodeMap && !dingbatOf && !needsWholeFont(parts);

  let programCharacters: ((cid: number) => string | undefined) | undefined;

  return (code) => {
    const symbol = style.math && mathText(style, code, glyphNameOf(code), tables.toUnicode);
    if (symbol) return { text: symbol, guessed: false };
    if (goesByName && parts.type === "Type3" && glyphNameOf(code) === `a${code}`) return bitmapGlyphText(code);
    const drawn = mapIsGuess && parts.composite && (programCharacters ??= programCharactersOf(parts))(code);
    if (dingbatOf && mapIsGuess && parts.composite)
      return { text: dingbatOf(drawn ? { code: drawn.charCodeAt(0) & 0xff } : { glyphId: code }), guessed: false };
    if (drawn && isUsable(drawn)) return { text: drawn, guessed: false };
    const named = goesByName ? textOfName(glyphNameOf(code) ?? "") : "";
    if (isUsable(named)) return { text: named, guessed: false };
    const entry = tables.toUnicode.get(code);
    if (entry === "" && parts.composite) return { text: "", guessed: false };
    const mapped = typeof entry === "number" ? String.fromCodePoint(entry) : (entry ?? "");
    const point = mapped.codePointAt(0) ?? code;
    if (dingbatOf && (point < 0x100 || !isUsable(mapped))) {
      // A subset may number its glyphs anew, and keep the font's own codes only in its map.
      const mapHasCode =
        parts.composite ||
        point >> 8 === SYMBOL_AREA >> 8 ||
        (tables.hasIncludedToUnicodeMap && mapped > " " && point < 0x100);
      return {
        text: dingbatOf(mapHasCode ? { code: point & 0xff } : { code, name: glyphNameOf(code) }),
        guessed: false,
      };
    }
    const ligature = mapped.length === 1 && !parts.composite && ligatureNamed(tables.differences.get(code));
    // Some maps give a ligature only one of its letters.
    if (ligature && ligature.includes(mapped)) return { text: ligature, guessed: false };
    const fromMap = resolvePrivateUse(mapped, fontName);
    // Without a map of its own, pdf.js's is the default encoding, which an embedded program overrides.
    const mapComesFirst = tables.hasIncludedToUnicodeMap || !usesProgramEncoding;
    if (mapComesFirst && isUsable(fromMap)) return { text: fromMap, guessed: mapIsGuess };
    const fromName = resolvePrivateUse(textOfName(glyphNameOf(code) ?? ""), fontName);
    if (isUsable(fromName)) return { text: fromName, guessed: false };
    if (isUsable(fromMap)) return { text: fromMap, guessed: false };
    // The code of a symbol whose name is unknown would read as some letter.
    if (style.math && /^[a-z]{5}/i.test(glyphNameOf(code) ?? "")) return { text: "\ufffd", guessed: true };
    const fromCode = String.fromCharCode(point >> 8 === SYMBOL_AREA >> 8 ? point & 0xff : mapped ? 0 : code);
    return { text: isUsable(fromCode) && fromCode >= " " ? fromCode : "\ufffd", guessed: true };
  };
}
