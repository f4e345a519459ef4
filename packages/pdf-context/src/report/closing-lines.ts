import { formatPages } from "@openclaw/page-spec";
import { isPartial } from "@openclaw/pdf-reader";
import { type Answer, describeReading, lacksVision, type Reading } from "./reading.ts";

const TRUNCATION = {
  answer: "[The answer was cut off at the model's output limit. Ask for less at a time.]",
  notes:
    "[The answer may be incomplete: notes on some pages were cut off at the model's output limit. Ask about fewer pages.]",
} as const;

/** What to append to the model's text. Empty when the answer is whole and comes from whole documents. */
export function closingLines({ truncated, readings }: Answer, maxPages: number, nativeModel: boolean): string {
  const lines = [truncated && TRUNCATION[truncated], coverageLine(readings, maxPages, nativeModel)];
  return lines.map((line) => (line ? `\n\n${line}` : "")).join("");
}

const MAX_SUGGESTED_RANGES = 3;

/** The line that ends an answer from a partial reading. A model with native mode needs telling to extract. */
function coverageLine(readings: readonly Reading[], maxPages: number, nativeModel: boolean): string | undefined {
  const sentences = readings.filter(({ coverage }) => isPartial(coverage)).map(describeReading);
  if (sentences.length === 0) return undefined;
  const further = readings.find((reading) => reading.furtherPages.length > 0)?.furtherPages;
  if (further) {
    const example = formatPages(further.slice(0, maxPages)).split(",", MAX_SUGGESTED_RANGES).join(",");
    sentences.push(`To read more, ask again with pages "${example}"${nativeModel ? ' and mode "extract"' : ""}.`);
  }
  if (readings.some(lacksVision)) {
    sentences.push("For the images, use a model that reads images.");
  }
  return `[Partial reading. ${sentences.join(" ")}]`;
}
