import { type Dict, type FontParts, type FontTables, PartialEvaluator, type XRef } from "#pdfjs/core.js";
import { ExtractError } from "../../errors.ts";
import { fontPartsOf, isEmbedded, loadFontTables } from "../../pdfjs/font-tables.ts";
import { type Outline, outlineReader } from "../../pdfjs/outlines.ts";
import { numbersOf } from "../../pdfjs/values.ts";
import type { FontStyle } from "../page-content.ts";
import { fontStyleOf } from "./font-style.ts";
import { createGlyph, type Glyph } from "./glyph.ts";
import { type GlyphText, glyphTextReader } from "./glyph-text.ts";
import { mathGlyph } from "./math-glyph.ts";
import { mendMapping } from "./mend-mapping.ts";
import { trustedMap } from "./trusted-map.ts";

const GLYPH_UNIT = 0.001;
const USUAL_GLYPH_WIDTH = 0.5;
/** The range of mean glyph widths, in ems, within which a Type 3 font's matrix is believed. */
const PLAUSIBLE_MEAN_WIDTH = { min: 0.3, max: 1.1 };
const MAX_CODE_BYTES = 4;
/** Fonts that draw South Asian letters at the codes of Latin ones, which is what their maps then give. */
const LEGACY_INDIC_FONT =
  /^(?:Kruti|DevLys|(?:Walkman-?)?Chanakya|Shree-|Shivaji|Shusha|Akruti|Preeti|Kantipur|Sutonny|Bamini|TA[BM][-_]|AnmolLipi|GurbaniAkhar|Nudi|BRH|(?:DV|ML|BN|GJ|KN|TL|TM)[BW]?-?TT|FM-?(?:Abhaya|Malithi))/i;
const INDIC_OR_PLAIN = /[\s\d\u0900-\u0dff]/;

type OutlineReader = (code: number) => Outline;

/** A Type 3 font may be drawn at any scale, so its em is told from how wide its glyphs are. */
function type3Em({ widths }: FontTables, unit: number): number {
  const drawn = Object.values(widths).filter((width) => width !== undefined && width !== 0) as number[];
  const mean = Math.abs((drawn.reduce((sum, width) => sum + width, 0) / drawn.length) * unit);
  const implausible = mean < PLAUSIBLE_MEAN_WIDTH.min || mean > PLAUSIBLE_MEAN_WIDTH.max;
  return implausible && unit !== GLYPH_UNIT ? mean / USUAL_GLYPH_WIDTH : 1;
}

/** The length of every code, or 0 if lengths are mixed. */
function fixedCodeLength(ranges: number[][]): number {
  const lengths = ranges.flatMap((range, index) => (range.length > 0 ? [index + 1] : []));
  return lengths.length > 1 ? 0 : (lengths[0] ?? 2);
}

/** A font as text needs it: codes to characters and widths, each worked out once. */
export class TextFont {
  readonly style: FontStyle;
  readonly vertical: boolean;
  /** The height of an em at font size 1. */
  readonly em: number;
  readonly codeLength: number;
  private readonly unit: number;
  private readonly tables: FontTables;
  private readonly textOf: (code: number) => GlyphText;
  private readonly outlineOf: OutlineReader | undefined;
  private readonly lowGlyphs: (Glyph | undefined)[] = [];
  private readonly highGlyphs = new Map<number, Glyph>();

  constructor(parts: FontParts, tables: FontTables, style: FontStyle, readable: boolean, outlineOf?: OutlineReader) {
    const isType3 = parts.type === "Type3";
    this.style = style;
    this.vertical = tables.cMap?.vertical ?? false;
    this.unit = (isType3 && numbersOf(parts.dict.getArray("FontMatrix"), 6)?.[0]) || GLYPH_UNIT;
    this.em = isType3 ? type3Em(tables, this.unit) : 1;
    this.codeLength = tables.cMap ? fixedCodeLength(tables.cMap.codespaceRanges) : 1;
    this.tables = tables;
    this.outlineOf = outlineOf;
    const textOf = glyphTextReader(parts, tables, style);
    const isLegacy = LEGACY_INDIC_FONT.test(style.name);
    this.textOf = (code) => {
      const { text, guessed } = textOf(code);
      return { text, guessed: guessed || !readable || (isLegacy && !INDIC_OR_PLAIN.test(text)) };
    };
    this.lowGlyphs.length = 256;
  }

  glyph(code: number): Glyph {
    return (code < 256 ? this.lowGlyphs[code] : this.highGlyphs.get(code)) ?? this.learn(code);
  }

  /** For fonts whose codes have mixed lengths. */
  codeLengthAt(bytes: Uint8Array, start: number): number {
    let code = 0;
    for (let length = 1; length <= MAX_CODE_BYTES; length++) {
      code = code * 256 + (bytes[start + length - 1] ?? 0);
      const ranges = this.tables.cMap?.codespaceRanges[length - 1] ?? [];
      for (let i = 0; i < ranges.length; i += 2) if (ranges[i]! <= code && code <= ranges[i + 1]!) return length;
    }
    return 1;
  }

  private learn(code: number): Glyph {
    const { cMap, widths, defaultWidth, vmetrics, defaultVMetrics } = this.tables;
    const mapped = cMap?.lookup(code) ?? code;
    const id =
      typeof mapped === "string" ? [...mapped].reduce((sum, byte) => sum * 256 + byte.charCodeAt(0), 0) : mapped;
    const advance = this.vertical ? -((vmetrics?.[id] ?? defaultVMetrics)?.[0] ?? -1000) : (widths[id] ?? defaultWidth);
    const { text, guessed } = this.textOf(code);
    const plain = createGlyph(mendMapping(text, advance, this.style.name, this.tables), advance * this.unit, guessed);
    const outlineOf = this.outlineOf;
    const glyph = this.style.math ? mathGlyph(plain, outlineOf && (() => outlineOf(code))) : plain;
    if (code < 256) this.lowGlyphs[code] = glyph;
    else this.highGlyphs.set(code, glyph);
    return glyph;
  }
}

/** A font that is missing or damaged is read as Helvetica, and its characters count as guesses. */
export async function loadFont(xref: XRef, dict: Dict | undefined): Promise<TextFont> {
  try {
    const parts = fontPartsOf(xref, dict ?? PartialEvaluator.fallbackFontDict);
    const style = fontStyleOf(parts);
    const tables = await loadFontTables(xref, parts, style.name);
    tables.toUnicode = await trustedMap(xref, parts, tables);
    const measured = style.sized && (isEmbedded(parts) || parts.type === "Type3");
    const outlineOf = measured ? await outlineReader(xref, parts, tables.differences) : undefined;
    return new TextFont(parts, tables, style, dict !== undefined, outlineOf);
  } catch (error) {
    if (!dict || error instanceof ExtractError) throw error;
    return loadFont(xref, undefined);
  }
}
