import type { FontParts } from "#pdfjs/core.js";
import { numberOf, numbersOf, textOf } from "../../pdfjs/values.ts";
import type { FontStyle } from "../page-content.ts";
import { mathStyleOf } from "./math-fonts.ts";

const FLAG_ITALIC = 1 << 6;
const FLAG_FORCE_BOLD = 1 << 18;
const SEMIBOLD_WEIGHT = 600;
const MIN_ITALIC_DEGREES = 5;

// The short forms are those of TeX, URW, Adobe and Libertine fonts.
const BOLD_NAME =
  /bold|black|heavy|demi(?!light)|[-,]medi(?!um)|[-,](?:bd|blk|hv|sb)|^(?:cm|ec|sf)(?:ss)?bx|^cm(?:mi)?b\d|^cmbsy|^r?[tp]xbmi|^eu[rfs]b|\.B[I+]?$|^Lin\w+[TO][BZ]I?$|W[6-9]$/i;
const ITALIC_NAME =
  /[Ii]tal|ITAL|[Oo]bli|Slant|Kursiv|It(?:MT)?$|^(?:CM|EC|SF)(?:BX)?(?:TI|SL)|\.B?I$|^Lin\w+[TO][BZ]?I$/;
// The fixed-pitch flag is no guide: East Asian text fonts set it too.
const MONOSPACE_NAME =
  /mono(?!type)|courier|consol|menlo|monaco|typewriter|NimbusMon|(?:Source|Fira|Cascadia)Code|LetterGothic|^(?:cm|ec|sf|tx|t1x)(?:i|sl)?tt/i;

export function fontStyleOf({ dict, descriptor }: FontParts): FontStyle {
  const name = textOf(dict.get("BaseFont") ?? descriptor?.get("FontName")).replace(/^[A-Z]{6}\+/, "");
  const flags = numberOf(descriptor?.get("Flags")) ?? 0;
  const weight = numberOf(descriptor?.get("FontWeight")) ?? 0;
  const slant = Math.abs(numberOf(descriptor?.get("ItalicAngle")) ?? 0);
  return {
    name,
    bold: BOLD_NAME.test(name) || weight >= SEMIBOLD_WEIGHT || (flags & FLAG_FORCE_BOLD) !== 0,
    italic: ITALIC_NAME.test(name) || slant >= MIN_ITALIC_DEGREES || (flags & FLAG_ITALIC) !== 0,
    monospace: MONOSPACE_NAME.test(name),
    ...mathStyleOf(name, numbersOf(descriptor?.getArray("FontBBox"), 4) ?? []),
  };
}
