import { numberOf } from "../../pdfjs/values.ts";
import type { Drawing, Operators } from "./drawing.ts";
import type { Mark } from "./marks.ts";
import { NAME, NUMBER, type Scanner, STRING } from "./scanner.ts";

/** InDesign gives leader dots a replacement character each, which says less than the glyphs do. */
const SAYS_NOTHING = /\ufffd{3}|^[^\p{L}\p{N}\ufffd]*\ufffd[^\p{L}\p{N}]*$/u;

function replacement({ limits }: Drawing, actualText: unknown): string | undefined {
  const text = limits.text(actualText);
  return text.includes("\ufffd") && SAYS_NOTHING.test(text) ? undefined : text;
}

function beginMark(drawing: Drawing, operands: Scanner): void {
  const { count, kinds, values } = operands;
  const tag = operands.text(0);
  const mark: Mark = { markedId: undefined, actualText: undefined, artifact: tag === "Artifact", hidden: false };
  if (count === 2 && kinds[1] === NAME) {
    const properties = drawing.resources.dict(drawing.lookUp("Properties", operands.text(1)));
    mark.hidden = tag === "OC" && !drawing.resources.isLayerVisible(properties);
    mark.markedId = numberOf(properties?.get("MCID"));
    if (properties?.has("ActualText")) mark.actualText = replacement(drawing, properties.get("ActualText"));
  }
  for (let index = 1; index < count - 1; index++) {
    const key = kinds[index] === NAME ? operands.text(index) : "";
    if (key === "MCID" && kinds[index + 1] === NUMBER) mark.markedId = values[index + 1];
    if (key === "ActualText" && kinds[index + 1] === STRING)
      mark.actualText = replacement(drawing, operands.text(index + 1));
  }
  // A form numbers its marked content apart from the page.
  if (drawing.inForm) mark.markedId = undefined;
  drawing.marks.begin(mark);
}

export const markOperators: Operators = {
  BMC: [1, beginMark],
  BDC: [1, beginMark],
  EMC: [0, (drawing) => drawing.endMark()],
};
