import { type Box, boundsOf } from "../../geometry.ts";
import type { Outline } from "../../pdfjs/outlines.ts";
import { createSymbol, type Glyph, SPACE } from "./glyph.ts";
import { symbolShaped } from "./symbol-shapes.ts";

/** Brackets and their parts, large operators, roots, and what stretches over other symbols. */
const SIZED = /^[\p{Ps}\p{Pe}|‖∣∥/∖\\∏-∑∫-∳⋀-⋃⨀-⨆⊎⊔⊕⊗⊙∧∨√⎛-⎷⏜-⏟^~ˆˇ˜¯‾←→]$/u;
/** Printer drivers give a glyph's number as its character, which lands in scripts that no maths font has. */
const GLYPH_NUMBER = /^[\u0700-\u1cff\u{20000}-\u{3ffff}]/u;
/** These are drawn over other glyphs to make one symbol. */
const OVERLAY = /^[\p{M}⊦|]$/u;

function inkOf(outline: Outline): Box | undefined {
  const points = outline.flat().map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y }));
  return points.length > 0 ? boundsOf(points) : undefined;
}

/** Sets apart the glyphs of a maths font whose size and place give a formula its shape. */
export function mathGlyph(glyph: Glyph, outlineOf: (() => Outline) | undefined): Glyph {
  const { text, width, kind } = glyph;
  const isMisnamed = outlineOf !== undefined && GLYPH_NUMBER.test(text);
  const guessed = glyph.guessed || isMisnamed;
  const isOverlay = OVERLAY.test(text);
  const isSized = outlineOf && kind !== SPACE && (guessed || SIZED.test(text));
  if (!isOverlay && !isSized) return glyph;
  const outline = outlineOf?.() ?? [];
  const ink = inkOf(outline);
  const name = guessed ? ink && symbolShaped(outline, ink) : text;
  return name || isMisnamed ? createSymbol(name || "\ufffd", width, ink) : { ...glyph, ink };
}
