// pdf.js's public API, and the one internal of its drawing half that the build exports.
import type { Canvas, Image, Path2D, SKRSContext2D } from "@napi-rs/canvas";

export * from "pdfjs-dist";

export interface DecodedPicture {
  width: number;
  height: number;
  kind?: number;
  data?: Uint8Array;
  bitmap?: Canvas | Image;
  interpolate?: unknown;
  /** Ours: its place among the pictures that have been taken from pdf.js. */
  parts?: number;
}

export class CanvasGraphics {
  ctx: SKRSContext2D;
  readonly commonObjs: object;
  readonly current: {
    font: { missingFile: boolean; getPathGenerator(objects: object, character: string): Path2D };
    fontSize: number;
    fontSizeScale: number;
    /** `#rrggbb`, another colour of CSS, or a pattern. */
    fillColor: string | object;
    textRenderingMode: number;
  };
  paintChar(operationIndex: number, character: string, x: number, y: number, ...patterns: unknown[]): void;
  beginGroup(...parameters: unknown[]): void;
  /** Paints into the unit square. */
  paintInlineImageXObject(operationIndex: number, picture: DecodedPicture): void;
  paintInlineImageXObjectGroup(operationIndex: number, picture: DecodedPicture, places: unknown): void;
  _createMaskCanvas(operationIndex: number, picture: DecodedPicture): unknown;
}
