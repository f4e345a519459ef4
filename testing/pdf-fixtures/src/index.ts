export { buildPdf, type DocumentSpec, type PageSpec } from "./build-pdf.ts";
export { lines, picture, rule, shade, type TextStyle, text } from "./draw.ts";
export { lockPdf } from "./lock-pdf.ts";
export type { PdfObject } from "./objects.ts";
export { pdfOfPictures } from "./pdf-of-pictures.ts";
