import { isIncomplete } from "@openclaw/pdf-reader";
import type { PdfDetails } from "@openclaw/pdf-tool";
import type { Report } from "../report.ts";

/** Choosing pages from a long document is the normal course, and is no fault. The answer's notice tells of it. */
export function reportAnswer({ attempts, model, native, truncated, coverage }: PdfDetails): Report {
  const failures = attempts.map(
    ({ provider, model, error }) => `${[provider, model].filter(Boolean).join("/")} failed: ${error}`,
  );
  const answerer = `the answer is from ${model}${native ? "" : ", which read extracted pages"}`;
  return {
    warnings: failures.length > 0 ? [...failures, answerer] : [],
    incomplete: truncated || coverage.some(isIncomplete),
  };
}
