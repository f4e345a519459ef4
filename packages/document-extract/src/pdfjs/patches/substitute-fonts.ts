import { GlobalFonts } from "@napi-rs/canvas";
import { PartialEvaluator, type WholeFont } from "#pdfjs/core.js";
import { assetFolder } from "../assets.ts";
import { patch } from "./patch.ts";

const GENERIC_FAMILIES = ["sans-serif", "serif", "monospace"];
const STYLES = ["Regular", "Bold", "Italic", "BoldItalic"];

/** Makes fonts that are not embedded come out right, on a bare server too. */
export function substituteMissingFonts(): void {
  const hasSystemFonts = GlobalFonts.families.length > 0;
  for (const family of hasSystemFonts ? ["Helvetica"] : GENERIC_FAMILIES) {
    if (GlobalFonts.has(family)) continue;
    for (const style of STYLES) {
      GlobalFonts.registerFromPath(`${assetFolder("standard_fonts")}LiberationSans-${style}.ttf`, family);
    }
  }

  // For a composite Arial or Times, pdf.js would look up that font's glyph numbers in its own look-alike, and draw
  // the wrong letters. With no font file, it draws by character.
  const translateFont = patch(PartialEvaluator.prototype, "translateFont", function (parts): Promise<WholeFont> {
    const withoutFiles = { fetchStandardFontData: { value: async () => null } };
    return translateFont.call(parts.composite ? Object.create(this, withoutFiles) : this, parts);
  });
}
