import { CMap } from "#pdfjs/core.js";
import { patch } from "./patch.ts";

/** The most that ISO 32000 lets a code stand for. */
const MAX_MAPPING_BYTES = 512;

/** pdf.js copies a range's text for each code in the range, so a few bytes of a Unicode map could fill the memory. */
export function capLongMappings(): void {
  const mapBfRange = patch(CMap.prototype, "mapBfRange", function (low, high, text): void {
    mapBfRange.call(this, low, high, text.slice(0, MAX_MAPPING_BYTES));
  });
}
