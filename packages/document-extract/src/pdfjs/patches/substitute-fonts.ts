import { homedir } from "node:os";
import { join } from "node:path";
import { GlobalFonts } from "@napi-rs/canvas";
import { PartialEvaluator, type WholeFont } from "#pdfjs/core.js";
import { UNTIL_NEEDED } from "../../system-fonts.ts";
import { assetFolder } from "../assets.ts";
import { patch } from "./patch.ts";

const GENERIC_FAMILIES = ["sans-serif", "serif", "monospace"];
const STYLES = {
  Regular: {},
  Bold: { weight: "bold" },
  Italic: { style: "italic" },
  BoldItalic: { weight: "bold", style: "italic" },
} as const;
const USER_FONT_FOLDERS = [".fonts", "Library/Fonts", "AppData/Local/Microsoft/Windows/Fonts"];

function standInFor(family: string): void {
  if (GlobalFonts.has(family)) return;
  for (const [name, style] of Object.entries(STYLES)) {
    GlobalFonts.registerFromPath(`${assetFolder("standard_fonts")}LiberationSans-${name}.ttf`, family, style);
  }
}

let hasSubstitutes = false;

function loadSubstitutes(): void {
  hasSubstitutes = true;
  if (process.env.DISABLE_SYSTEM_FONTS_LOAD === UNTIL_NEEDED) {
    // What the canvas itself does as it loads.
    const fonts = GlobalFonts as { enableSystemFonts?(folders: string[]): void };
    fonts.enableSystemFonts?.(["/Library/Fonts", ...USER_FONT_FOLDERS.map((folder) => join(homedir(), folder))]);
  }
  if (GlobalFonts.families.every(({ family }) => family === "Helvetica")) GENERIC_FAMILIES.forEach(standInFor);
}

/** Makes fonts that are not embedded come out right, on a bare server too. */
export function substituteMissingFonts(): void {
  standInFor("Helvetica");
  // For a composite Arial or Times, pdf.js would look up that font's glyph numbers in its own look-alike, and draw
  // the wrong letters. With no font file, it draws by character.
  const translateFont = patch(PartialEvaluator.prototype, "translateFont", async function (parts): Promise<WholeFont> {
    const withoutFiles = { fetchStandardFontData: { value: async () => null } };
    const font = await translateFont.call(parts.composite ? Object.create(this, withoutFiles) : this, parts);
    if (font.missingFile && !hasSubstitutes) loadSubstitutes();
    return font;
  });
}
