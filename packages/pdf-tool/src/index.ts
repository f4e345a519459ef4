export type { Candidate, HostCredentials, ModelResolution, PassedOver } from "@openclaw/model-resolver";
export type { SuggestedCall } from "@openclaw/pdf-context";
export type { HostAnswer, HostRequest, HostSend } from "@openclaw/pdf-providers";
export type { Progress } from "@openclaw/pdf-reader";
export type { FsPolicy, LoadedPdf, Sandbox } from "@openclaw/pdf-reference";
export type { AgentTool, ImageContent, RefusalDetails, TextContent, ToolResult, ToolUpdate } from "./agent-tool.ts";
export { askPdf, checkSchema, listModels, loadPdf } from "./api.ts";
export type { PdfAnswer } from "./ask/write-result.ts";
export {
  createDocumentExtractor,
  type DocumentExtractor,
} from "./document-extractor.ts";
export { type ErrorCategory, PdfToolError, type PdfToolErrorCode, toPdfToolError } from "./errors.ts";
export type { DocumentExtractionRequest, DocumentExtractionResult } from "./extract-for-host.ts";
export type { CallOptions, PdfConfig, PdfFile, PdfToolOptions } from "./options.ts";
export {
  type Attempt,
  type PdfDetails,
  type PdfParameters,
  type PdfReadDetails,
  type PdfReadParameters,
  pdfDetails,
  pdfParameters,
  pdfReadDetails,
  pdfReadParameters,
} from "./schemas.ts";
export { createPdfReadTool, createPdfTool, type PdfReadTool, type PdfTool } from "./tools.ts";
