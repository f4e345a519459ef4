export {
  type Block,
  type FigureBlock,
  figuresOf,
  hasWords,
  plainText,
  type Span,
  type TableBlock,
  type TableCell,
} from "./blocks.ts";
export { type Chunk, type ChunkOptions, chunkPages } from "./chunks/chunk-pages.ts";
export { ExtractError, type ExtractErrorCode } from "./errors.ts";
export { enlargedPixels, exportFigures, inFolder } from "./export-figures.ts";
export { extractPdf } from "./extract-pdf.ts";
export { areaOf, type Box, boundsOf } from "./geometry.ts";
export { hidesContent } from "./hides-content.ts";
export { lacksText } from "./lacks-text.ts";
export { firstIndex } from "./layout/first-index.ts";
export { MAX_SHEET_PAGES } from "./limits.ts";
export { pageMarker } from "./markdown/page-marker.ts";
export { createPageWriter, type PageWriter } from "./markdown/page-writer.ts";
export { oneLine } from "./one-line.ts";
export { openPdf } from "./open-pdf.ts";
export { startWorker } from "./pool/pool.ts";
export { createPageIndex, type PageIndex, type PageRanking, type SearchMatch } from "./search/page-index.ts";
export { printedLabels } from "./search/printed-labels.ts";
export { withAsciiDigits, wordsOf } from "./search/words.ts";
export { joinTables, type Table, type TableRow } from "./table-data/join-tables.ts";
export { tableCsv, tableValues } from "./table-data/table-csv.ts";
export type * from "./types.ts";
