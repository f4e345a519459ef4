import type { SKRSContext2D } from "@napi-rs/canvas";
import { CanvasGraphics, OPS } from "#pdfjs/display.js";
import { patch } from "./patch.ts";
import { TextLayer } from "./text-layer.ts";

const FILL_ONLY = 0;
const layers = new WeakMap<SKRSContext2D, TextLayer>();

/** From now on, plain text that pdf.js draws on this context goes to the layer. */
export function addTextLayer(context: SKRSContext2D): TextLayer {
  const layer = new TextLayer(context);
  layers.set(context, layer);
  return layer;
}

export function stampPlainGlyphs(): void {
  const paintChar = patch(CanvasGraphics.prototype, "paintChar", function (index, character, x, y, ...patterns): void {
    const { font, fontSize, fontSizeScale, fillColor, textRenderingMode } = this.current;
    const layer = layers.get(this.ctx);
    const isPlainColor = typeof fillColor === "string" && fillColor[0] === "#";
    if (layer && isPlainColor && textRenderingMode === FILL_ONLY && !font.missingFile) {
      const outline = font.getPathGenerator(this.commonObjs, character);
      if (layer.add(outline, x, y, fontSize / fontSizeScale, Number.parseInt(fillColor.slice(1), 16))) return;
    }
    paintChar.call(this, index, character, x, y, ...patterns);
  });
  // A group may start from a copy of the page. pdf.js calls operators by their numbers.
  const beginGroup = patch(
    CanvasGraphics.prototype,
    `${OPS.beginGroup}` as "beginGroup",
    function (...parameters): void {
      layers.get(this.ctx)?.flush();
      beginGroup.apply(this, parameters);
    },
  );
}
