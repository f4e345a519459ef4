export { expandHome, stateDirectory } from "./directories.ts";
export { PdfReferenceError, type PdfReferenceErrorCode } from "./errors.ts";
export { findFolder } from "./find-folder.ts";
export { type LoadedPdf, loadPdf, pdfFromBytes } from "./load-pdf.ts";
export { type PdfReference, parseReference } from "./parse-reference.ts";
export type {
  FsPolicy,
  LoadOptions,
  NetworkConfig,
  ReferencePolicy,
  Sandbox,
  SandboxBridge,
  SsrfPolicy,
} from "./policy.ts";
export { proxyFor } from "./proxy-variables.ts";
export { readCapped } from "./size-cap.ts";
