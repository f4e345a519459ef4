import { isPartial, SEARCH_ON } from "@openclaw/pdf-reader";
import { type CallLimits, nextCall } from "./next-call.ts";
import { type Answer, describeReading, lacksVision } from "./reading.ts";

const TRUNCATION = {
  answer: "[The answer was cut off at the model's output limit. Ask for less at a time.]",
  notes:
    "[The answer may be incomplete: notes on some pages were cut off at the model's output limit. Ask about fewer pages.]",
} as const;

/** What the reader of an answer must be told. Empty when it is whole and comes from whole documents. */
export function closingLines({ truncated, readings }: Answer, limits: CallLimits): string {
  const partial = readings.filter(({ coverage }) => isPartial(coverage));
  const sentences = [
    ...partial.map(describeReading),
    partial.some(({ searchesOn }) => searchesOn) && SEARCH_ON,
    nextCall(partial, limits),
    partial.some(lacksVision) && "For the images, use a model that reads images.",
  ];
  const coverageLine = partial.length > 0 && `[Partial reading. ${sentences.filter(Boolean).join(" ")}]`;
  return [truncated && TRUNCATION[truncated], coverageLine].filter(Boolean).join("\n\n");
}
