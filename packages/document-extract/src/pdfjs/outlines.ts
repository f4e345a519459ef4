import { type FontParts, lookupCmap, type XRef } from "#pdfjs/core.js";
import { type Box, boundsOf } from "../geometry.ts";
import { loadWholeFont } from "./font-tables.ts";
import { streamBytes } from "./stream-bytes.ts";
import { dictOf, numbersOf } from "./values.ts";

/** In ems from the glyph's origin, with y downwards. */
export interface Point {
  x: number;
  y: number;
}

/** The closed contours of a glyph, with each curve as a few straight steps. */
export type Outline = Point[][];

/** How many points follow each operator of pdf.js's paths: move, line, cubic, quadratic, close. */
const POINTS_AFTER = [1, 1, 3, 2, 0];
const PATH_OPERATORS = "mlc";
const CURVE_STEPS = [0.25, 0.5, 0.75, 1];
/** No symbol takes more to draw. */
const MAX_PROCEDURE_BYTES = 20_000;

export function inkOfOutline(outline: Outline): Box | undefined {
  const points = outline.flat().map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y }));
  return points.length > 0 ? boundsOf(points) : undefined;
}

/** One coordinate of a quadratic or a cubic curve. */
function along([a = 0, b = 0, c = 0, d]: number[], share: number): number {
  const rest = 1 - share;
  const quadratic = (from: number, by: number, to: number): number =>
    rest * rest * from + 2 * rest * share * by + share * share * to;
  return d === undefined ? quadratic(a, b, c) : rest * quadratic(a, b, c) + share * quadratic(b, c, d);
}

function outlineOfPath(path: ArrayLike<number>): Outline {
  const contours: Outline = [];
  for (let at = 0; at < path.length; ) {
    const operator = path[at++]!;
    const points: Point[] = [];
    while (points.length < (POINTS_AFTER[operator] ?? 0)) points.push({ x: path[at++]!, y: -path[at++]! });
    const contour = contours.at(-1);
    if (PATH_OPERATORS[operator] === "m" || !contour) contours.push(points);
    else if (points.length < 2 || contour.length === 0) contour.push(...points);
    else {
      points.unshift(contour.at(-1)!);
      const xs = points.map(({ x }) => x);
      const ys = points.map(({ y }) => y);
      for (const share of CURVE_STEPS) contour.push({ x: along(xs, share), y: along(ys, share) });
    }
  }
  return contours;
}

/** Browsers write the glyphs of OpenType fonts as Type 3 procedures that fill one path. */
function pathOfProcedure({ dict }: FontParts, name: string): number[] {
  const { bytes } = streamBytes(dictOf(dict.get("CharProcs"))?.get(name));
  const [scaleX = 0, , , scaleY = 0] = numbersOf(dict.getArray("FontMatrix"), 6) ?? [];
  const words = Buffer.from(bytes.subarray(0, MAX_PROCEDURE_BYTES)).toString("latin1").split(/\s+/);
  return words.flatMap((word, index) => {
    const operator = word.length === 1 ? PATH_OPERATORS.indexOf(word) : -1;
    const operands = operator < 0 ? [] : words.slice(index - 2 * POINTS_AFTER[operator]!, index);
    return operator < 0
      ? []
      : [operator, ...operands.map((value, at) => (Number(value) || 0) * (at % 2 ? scaleY : scaleX))];
  });
}

/** Returns a function that gives the outline of a code. It is empty where the font has none, or a damaged one. */
export async function outlineReader(
  xref: XRef,
  parts: FontParts,
  names: Map<number, string>,
): Promise<(code: number) => Outline> {
  if (parts.type === "Type3") return (code) => outlineOfPath(pathOfProcedure(parts, names.get(code) ?? ""));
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
