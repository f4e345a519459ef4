import { WidgetAnnotation } from "#pdfjs/core.js";
import { patch } from "./patch.ts";

/** A program may fill in a field and give it no appearance. pdf.js leaves those to an HTML layer, and draws nothing. */
export function drawBareFormValues(): void {
  const _getAppearance = patch(WidgetAnnotation.prototype, "_getAppearance", function (...options): Promise<
    string | null
  > {
    this._needAppearances ||= !this.appearance;
    return _getAppearance.apply(this, options);
  });
}
