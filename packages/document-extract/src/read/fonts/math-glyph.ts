import { inkOfOutline, type Outline } from "../../pdfjs/outlines.ts";
import { createSymbol, type Glyph, SPACE } from "./glyph.ts";
import { symbolShaped } from "./symbol-shapes.ts";

/** Brackets and their parts, large operators, roots, and what stretches over other symbols. */
const SIZED = /^[\p{Ps}\p{Pe}|‖∣∥/∖\\∏-∑∫-∳⋀-⋃⨀-⨆⊎⊔⊕⊗⊙∧∨√⎛-⎷⏜-⏟^~ˆˇ˜¯‾←→]$/u;
/** Printer drivers give a glyph's number as its character, which lands in scripts that no maths font has. */
const GLYPH_NUMBER = /^[\u0700-\u1cff\u{20000}-\u{3ffff}]/u;
/** Cairo gives a glyph of TeX's its code as its character, so that a sum is a P or an X. */
const GLYPH_CODE = /^[\w!"#$%&'*,.:;?@]$/;
/** These are drawn over other glyphs to make one symbol. */
const OVERLAY = /^[\p{M}⊦|]$/u;
/** In ems. */
const MIN_HANGING_DEPTH = 0.55;

/** Large symbols hang from their baseline, further than any letter or figure. */
const hangs = (outline: Outline): boolean => outline.flat().some(({ y }) => y > MIN_HANGING_DEPTH);

/** Sets apart the glyphs of a maths font whose size and place give a formula its shape. */
export function mathGlyph(glyph: Glyph, outlineOf: (() => Outline) | undefined): Glyph {
  const { text, width, kind } = glyph;
  const isMisnamed =
    outlineOf !== undefined && (GLYPH_NUMBER.test(text) || (GLYPH_CODE.test(text) && hangs(outlineOf())));
  const guessed = glyph.guessed || isMisnamed;
  const isSized = outlineOf && kind !== SPACE && (guessed || SIZED.test(text));
  if (!OVERLAY.test(text) && !isSized) return glyph;
  const outline = outlineOf?.() ?? [];
  const ink = inkOfOutline(outline);
  const name = guessed ? ink && symbolShaped(outline, ink) : text;
  return name || isMisnamed ? createSymbol(name || "\ufffd", width, ink) : { ...glyph, ink };
}
