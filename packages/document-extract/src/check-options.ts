import { ExtractError } from "./errors.ts";
import type { Box } from "./geometry.ts";
import { MAX_RENDER_PIXELS } from "./limits.ts";
import type { ExtractOptions, RenderOptions } from "./types.ts";

// Importing it would also load all that its lazy exports stand for.
const { inspect, types } = process.getBuiltinModule("node:util");

type Options = ExtractOptions & RenderOptions & { chunkSize?: number };
type Rule = [expected: string, accepts: (value: unknown) => boolean];

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 1;
const isPositive = (value: unknown): boolean => typeof value === "number" && value > 0;
const oneOf = (...names: string[]): Rule => [`"${names.join('" or "')}"`, (value) => names.includes(value as string)];

function isRegion(value: unknown): boolean {
  const { left, top, right, bottom } = value as Box;
  return [left, top, right, bottom].every(Number.isFinite) && left < right && top < bottom;
}

const RULES: Record<keyof Options, Rule> = {
  password: ["a string", (value) => typeof value === "string"],
  signal: ["an AbortSignal", (value) => value instanceof AbortSignal],
  timeoutMs: ["a number above 0", isPositive],
  isolation: oneOf("process", "none"),
  pages: [
    "a list of page numbers, counted from 1",
    (list) => Array.isArray(list) && list.length > 0 && list.every(isCount),
  ],
  maxPages: ["a whole number above 0", (value) => isCount(value) || value === Infinity],
  maxResultMb: ["a number above 0", isPositive],
  chunkSize: ["a whole number above 0", isCount],
  onProgress: ["a function", (value) => typeof value === "function"],
  ocr: oneOf("never", "auto", "always"),
  ocrData: ["the path of a folder", (value) => typeof value === "string"],
  ocrBudgetMs: ["a number, 0 or more", (value) => isPositive(value) || value === 0],
  ocrCache: ["a Map", types.isMap],
  images: oneOf("never", "auto", "always"),
  figureFolder: ["a string", (value) => typeof value === "string"],
  maxPixels: ["a number, 0 or more", (value) => isPositive(value) || value === 0],
  pixels: [
    `a number from 1 to ${MAX_RENDER_PIXELS}`,
    (value) => typeof value === "number" && value >= 1 && value <= MAX_RENDER_PIXELS,
  ],
  region: ["a box with left < right and top < bottom", isRegion],
};

function invalid(name: string, expected: string, value: unknown): ExtractError {
  const brief = { depth: 1, maxArrayLength: 10, maxStringLength: 40, breakLength: Infinity };
  const shown = name === "password" || name === "options" ? typeof value : inspect(value, brief);
  return new ExtractError("invalid_option", `${name} must be ${expected}, not ${shown}`);
}

export function checkOptions(options: Options): void {
  if (typeof options !== "object" || options === null) throw invalid("options", "an object", options);
  for (const [name, [expected, accepts]] of Object.entries(RULES)) {
    const value = options[name as keyof Options];
    if (value !== undefined && (value === null || !accepts(value))) throw invalid(name, expected, value);
  }
}

export function checkBytes(bytes: unknown): void {
  if (!types.isUint8Array(bytes)) throw invalid("the PDF", "a Uint8Array or Buffer", bytes);
}

export function checkPage(page: number, pageCount: number): void {
  if (!isCount(page)) throw invalid("page", "a page number, counted from 1", page);
  if (page <= pageCount) return;
  const length = pageCount === 1 ? "1 page" : `${pageCount} pages`;
  throw new ExtractError("page_out_of_range", `there is no page ${page}: the PDF has ${length}`);
}

/** Sorted, each once. */
export function choosePages({ pages, maxPages = Infinity }: Options, pageCount: number): number[] {
  if (!pages) return Array.from({ length: Math.min(pageCount, maxPages) }, (_, index) => index + 1);
  for (const page of pages) checkPage(page, pageCount);
  return [...new Set(pages)].sort((a, b) => a - b).slice(0, maxPages);
}
