export { type Block, plainText, type Span, type TableBlock, type TableCell } from "./blocks.ts";
export { ExtractError, type ExtractErrorCode } from "./errors.ts";
export { extractPdf } from "./extract-pdf.ts";
export type { Box } from "./geometry.ts";
export { lacksText } from "./lacks-text.ts";
export { pageMarker } from "./markdown/page-marker.ts";
export { openPdf } from "./open-pdf.ts";
export { createPageIndex, type PageIndex, type PageRanking, type SearchMatch } from "./search/page-index.ts";
export type * from "./types.ts";
