import { meansByName } from "../metrics/statistics.ts";
import { tableScore } from "../metrics/tables.ts";
import { characterError, plain } from "../metrics/text.ts";
import { pdfsIn, type Suite, textOf } from "./suite.ts";

const unspaced = (markdown: string): string => plain(markdown).replaceAll(" ", "");

/** Scans of one page each, named `LANGUAGE-KIND`: prose by its character error, and tables by their cells. */
export const ocr: Suite = async (engine, folder) => {
  const scores: [string, number][] = [];
  for (const { name, bytes, beside } of pdfsIn(folder)) {
    const [language = "", kind] = name.split("-");
    const start = performance.now();
    const text = await textOf(engine, bytes, { ocr: language });
    scores.push(["ms a page", performance.now() - start]);
    if (kind === "table") scores.push(["table F1", tableScore(beside(".json"), text)]);
    else {
      const error = characterError(unspaced(beside(".md")), unspaced(text));
      scores.push(["mean error", error], [`${language.slice(0, 3)} error`, error]);
    }
  }
  return meansByName(scores);
};
