// Two kinds of font have a Unicode map that is wrong for most characters outside ASCII, though what it gives looks like
// text. Their glyphs' names and shapes put it right. Shapes are slow to load, so no other font pays for them.
import { type CodeMap, type FontParts, type FontTables, WinAnsiEncoding, type XRef } from "#pdfjs/core.js";
import { heightOf } from "../../geometry.ts";
import { isEmbedded } from "../../pdfjs/font-tables.ts";
import { inkOfOutline, type Outline, outlineReader } from "../../pdfjs/outlines.ts";
import { dictOf, textOf } from "../../pdfjs/values.ts";
import { optional } from "../info/names.ts";
import { textOfName } from "./glyph-text.ts";

const FOLDING_PRODUCER = /Ghostscript (?:9\.56|10\.0[01]\.|10\.02\.0)/;
const DASHES = "–—";
const FOLDED_MARKS: Record<string, string> = { 3: "–", 4: "—", 8: "‘", 9: "’", "<": "“", "=": "”" };
const WINDOWS_MARK_CODES = [0x91, 0x92, 0x93, 0x94, 0x96, 0x97];
// In ems. No letter or digit is as flat as a dash, and none hangs as high as a quotation mark.
const THICKEST_DASH = 0.2;
const LOWEST_QUOTE = 0.3;

function hasShapeOf(mark: string, outline: Outline): boolean {
  const ink = inkOfOutline(outline);
  return !!ink && (DASHES.includes(mark) ? heightOf(ink) < THICKEST_DASH : -ink.bottom > LOWEST_QUOTE);
}

const hasFoldingProducer = (xref: XRef): boolean =>
  FOLDING_PRODUCER.test(optional(() => textOf(dictOf(xref.trailer.get("Info"))?.get("Producer"))) ?? "");

/** Some versions of Ghostscript fold a character's two bytes into one, so that "102.7–103.6" reads "102.73103.6". */
async function unfolded(xref: XRef, parts: FontParts, tables: FontTables): Promise<CodeMap> {
  const { toUnicode: map, differences, baseEncodingName, defaultEncoding } = tables;
  if (!parts.composite && (baseEncodingName || differences.size > 0) && parts.type !== "Type3") {
    return {
      get(code) {
        const named = textOfName(differences.get(code) ?? (baseEncodingName ? defaultEncoding[code] : "") ?? "");
        return named > "\xff" ? named : map.get(code);
      },
    };
  }
  const outlineOf = await outlineReader(xref, parts, differences);
  return {
    get(code) {
      const entry = map.get(code);
      const mark = typeof entry === "string" && entry.length === 1 && FOLDED_MARKS[entry];
      return mark && hasShapeOf(mark, outlineOf(code)) ? mark : entry;
    },
  };
}

/** A TrueType font that names no encoding is taken to have the Mac's, in which Windows' "master’s" reads "masterís". */
async function inOwnEncoding(xref: XRef, parts: FontParts, tables: FontTables): Promise<CodeMap> {
  const inWindows = (code: number): string => textOfName(WinAnsiEncoding[code] ?? "");
  const marks = WINDOWS_MARK_CODES.filter((code) => tables.widths[code]);
  if (marks.length === 0) return tables.toUnicode;
  const outlineOf = await outlineReader(xref, parts, tables.differences);
  return marks.some((code) => hasShapeOf(inWindows(code), outlineOf(code))) ? { get: inWindows } : tables.toUnicode;
}

export async function trustedMap(xref: XRef, parts: FontParts, tables: FontTables): Promise<CodeMap> {
  if (!isEmbedded(parts) && parts.type !== "Type3") return tables.toUnicode;
  if (parts.toUnicode) return hasFoldingProducer(xref) ? unfolded(xref, parts, tables) : tables.toUnicode;
  return parts.type === "TrueType" && !parts.dict.has("Encoding")
    ? inOwnEncoding(xref, parts, tables)
    : tables.toUnicode;
}
