import { mean } from "../metrics/statistics.ts";
import { pdfsIn, type Suite, textOf } from "./suite.ts";

interface Formula {
  display: boolean;
  latex: string;
}

/** The share of formulas that come out exactly right, in any spelling. */
export const formulas: Suite = async (engine, folder) => {
  // It loads KaTeX, which is installed with the peers.
  const { formulaShape, markdownShape } = await import("../metrics/formulas.ts");
  const right = { inline: [] as number[], displayed: [] as number[] };
  let invalid = 0;
  for (const { bytes, beside } of pdfsIn(folder)) {
    const found = markdownShape(await textOf(engine, bytes));
    invalid += found.invalid;
    for (const { display, latex } of JSON.parse(beside(".json")) as Formula[]) {
      const expected = formulaShape(latex)?.replace(/[.,;]+$/, "");
      if (expected) right[display ? "displayed" : "inline"].push(Number(found.shape.includes(expected)));
    }
  }
  return { inline: mean(right.inline), displayed: mean(right.displayed), invalid };
};
