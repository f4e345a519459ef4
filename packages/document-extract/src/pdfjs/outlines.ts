import { type FontParts, lookupCmap, type XRef } from "#pdfjs/core.js";
import { loadWholeFont } from "./font-tables.ts";
import { streamBytes } from "./stream-bytes.ts";
import { dictOf, numbersOf } from "./values.ts";

/** In ems from the glyph's origin, with y downwards. */
export interface Point {
  x: number;
  y: number;
}

/** The closed contours of a glyph. A curve is given by its control points, which lie close enough to it. */
export type Outline = Point[][];

const MOVE = 0;
/** How many points follow each operator of pdf.js's paths: move, line, cubic, quadratic, close. */
const POINTS_AFTER = [1, 1, 3, 2, 0];
const PATH_OPERATOR = /((?:-?[\d.]+ +){2,6})([mlc])\s/g;
/** No symbol takes more to draw. */
const MAX_PROCEDURE_BYTES = 20_000;

function outlineOfPath(path: ArrayLike<number>): Outline {
  const contours: Outline = [];
  for (let at = 0; at < path.length; ) {
    const operator = path[at++]!;
    if (operator === MOVE) contours.push([]);
    for (let left = POINTS_AFTER[operator] ?? 0; left > 0; left--) {
      contours.at(-1)?.push({ x: path[at++]!, y: -path[at++]! });
    }
  }
  return contours;
}

/** Browsers write the glyphs of OpenType fonts as Type 3 procedures that fill one path. */
function outlineOfProcedure({ dict }: FontParts, name: string): Outline {
  const { bytes } = streamBytes(dictOf(dict.get("CharProcs"))?.get(name));
  const [scaleX = 0, , , scaleY = 0] = numbersOf(dict.getArray("FontMatrix"), 6) ?? [];
  const procedure = Buffer.from(bytes.subarray(0, MAX_PROCEDURE_BYTES)).toString("latin1");
  const contours: Outline = [];
  for (const [, operands, operator] of procedure.matchAll(PATH_OPERATOR)) {
    const numbers = operands!.trim().split(/ +/).map(Number);
    if (operator === "m") contours.push([]);
    for (let at = 0; at + 1 < numbers.length; at += 2) {
      contours.at(-1)?.push({ x: numbers[at]! * scaleX, y: -numbers[at + 1]! * scaleY });
    }
  }
  return contours;
}

/** Returns a function that gives the outline of a code. It is empty where the font has none, or a damaged one. */
export async function outlineReader(
  xref: XRef,
  parts: FontParts,
  names: Map<number, string>,
): Promise<(code: number) => Outline> {
  if (parts.type === "Type3") return (code) => outlineOfProcedure(parts, names.get(code) ?? "");
  const font = await loadWholeFont(xref, parts).catch(() => undefined);
  return (code) => {
    if (!font) return [];
    try {
      const bytes = parts.composite ? [code >> 8, code & 0xff] : [code];
      const { fontChar } = font.charsToGlyphs(String.fromCharCode(...bytes))[0]!;
      const { glyphId } = lookupCmap(font.renderer.cmap, fontChar);
      return outlineOfPath(font.renderer.compileGlyph(font.renderer.glyphs[glyphId], glyphId));
    } catch {
      return [];
    }
  };
}
