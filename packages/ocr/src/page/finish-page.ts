import type { LineReading } from "../read/read-line.ts";
import { confidenceOf, lengthOf } from "../read/words.ts";
import type { OcrLine, OcrPage } from "../types.ts";
import { measureWriting, type ReadLine, sortOut, withoutFragments } from "./believe-lines.ts";
import { readMarks } from "./marks.ts";
import { orderLines } from "./order-lines.ts";
import type { PageShape } from "./plan-page.ts";
import { tidyWords } from "./tidy-words.ts";
import { typesOf } from "./type-sizes.ts";

const ILLEGIBLE = "[illegible]";

/** Stands where print could not be read, so that a cell does not pass for empty or a sentence for whole. */
function placeholderFor(line: ReadLine): ReadLine {
  const { left, right, origin, scale } = line.shape;
  const word = { text: ILLEGIBLE, left: (left - origin) / scale, right: (right - origin) / scale, confidence: 0 };
  return { ...line, words: [word], text: line.text || ILLEGIBLE, shape: { ...line.shape, stops: [] } };
}

/** `readings` has one for each request of the page's plan. */
export function finishPage(page: PageShape, readings: LineReading[]): OcrPage {
  const read = readings.map((reading, index) => ({
    ...reading,
    shape: page.lines[index]!,
    text: reading.words.map(({ text }) => text).join(" "),
    confidence: confidenceOf(reading.words),
  }));
  const all = withoutFragments(read);
  const { kept, illegible } = sortOut(all);
  const shown = [...kept, ...illegible.map(placeholderFor)];
  const lines = typesOf(shown).map((type, index): OcrLine => {
    const { words, shape } = shown[index]!;
    const onPage = (x: number): number => shape.origin + x * shape.scale;
    const placed = words.map((word) => ({ ...word, left: onPage(word.left), right: onPage(word.right) }));
    return { ...type, words: tidyWords(placed, type.size, shape.stops) };
  });
  const byLanguage = [...Map.groupBy(kept, ({ language }) => language)];
  const { width, height, angle, rules, artwork, diagrams } = page;
  return {
    width,
    height,
    angle,
    lines: orderLines([...lines, ...readMarks(page.marks, lines)]),
    rules,
    diagrams,
    artwork,
    languages: byLanguage.sort(([, a], [, b]) => lengthOf(b) - lengthOf(a)).map(([language]) => language),
    confidence: confidenceOf(kept),
    ...measureWriting(kept, all, page.hidden),
  };
}
