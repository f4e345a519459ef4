import { mean } from "../metrics/statistics.ts";
import { tableScore } from "../metrics/tables.ts";
import { plain } from "../metrics/text.ts";
import { pdfsIn, type Suite, textOf } from "./suite.ts";

const tableSuite =
  (simplify?: (text: string) => string): Suite =>
  async (engine, folder) => {
    const scores: number[] = [];
    for (const { bytes, beside } of pdfsIn(folder))
      scores.push(tableScore(beside(".json"), await textOf(engine, bytes), simplify));
    return { F1: mean(scores) };
  };

export const tables: Suite = tableSuite();

/** The cells of papers hold LaTeX, so only their ASCII letters and digits are compared, with the names of functions. */
export const papers: Suite = tableSuite((text) =>
  plain(text)
    .replace(/\\(log|ln|exp|max|min)\b/g, " $1")
    .replace(/\\[a-z]+|[^a-z0-9]/gi, ""),
);
