import { homedir } from "node:os";
import { join } from "node:path";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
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

const waitsForNeed = process.env.DISABLE_SYSTEM_FONTS_LOAD === UNTIL_NEEDED;
let hasSubstitutes = false;

/** pdf.js names a font to the canvas even for text that it draws as outlines. Only a worker has the canvas to itself. */
function ignoreFontsUntilLoaded(): void {
  const prototype = Object.getPrototypeOf(createCanvas(1, 1).getContext("2d"));
  const { get, set } = Object.getOwnPropertyDescriptor(prototype, "font") ?? {};
  if (!set) return;
  Object.defineProperty(prototype, "font", {
    get,
    set(font) {
      if (hasSubstitutes) set.call(this, font);
    },
  });
}

/** Gives the canvas fonts to write in, Helvetica among them. Any question about fonts has it list those of the system. */
export function loadSubstitutes(): void {
  if (hasSubstitutes) return;
  hasSubstitutes = true;
  if (waitsForNeed) {
    // What the canvas itself does as it loads.
    const fonts = GlobalFonts as { enableSystemFonts?(folders: string[]): void };
    fonts.enableSystemFonts?.(["/Library/Fonts", ...USER_FONT_FOLDERS.map((folder) => join(homedir(), folder))]);
  }
  if (GlobalFonts.families.length === 0) GENERIC_FAMILIES.forEach(standInFor);
  standInFor("Helvetica");
}

/** Makes fonts that are not embedded come out right, on a bare server too. */
export function substituteMissingFonts(): void {
  if (waitsForNeed) ignoreFontsUntilLoaded();
  // For a composite Arial or Times, pdf.js would look up that font's glyph numbers in its own look-alike, and draw
  // the wrong letters. With no font file, it draws by character.
  const translateFont = patch(PartialEvaluator.prototype, "translateFont", async function (parts): Promise<WholeFont> {
    const withoutFiles = { fetchStandardFontData: { value: async () => null } };
    const font = await translateFont.call(parts.composite ? Object.create(this, withoutFiles) : this, parts);
    if (font.missingFile || font.isInvalidPDFjsFont) loadSubstitutes();
    return font;
  });
}
