export { answerByExtraction } from "./answer/answer-by-extraction.ts";
export { answerNatively, callsForExtraction } from "./answer/answer-natively.ts";
export { type Excerpt, ExcerptSelector } from "./choose-pages/select-excerpt.ts";
export { PlanError, type PlanErrorCode } from "./errors.ts";
export type { Question } from "./question.ts";
export { findCitations } from "./report/citations.ts";
export { closingLines } from "./report/closing-lines.ts";
export type { Answer } from "./report/reading.ts";
