import { grown, heightOf, indexBoxes } from "../geometry.ts";
import type { LineShape } from "../lines/line-shape.ts";
import { sum, weightedQuantile } from "../statistics.ts";

// In ems, as in common typefaces.
const HEIGHTS = { tall: 0.74, small: 0.53, thai: 0.57, han: 0.95 };
const TALLEST_OVER_BODY = 1.8;
const HAN_BELOW_BASELINE = 0.1;
const TALL = /[\p{Lu}\p{N}bdfhijklt([{/?!%&$]/u;
const TAILED = /[gjpqyQJ,;()[\]{}/@$_|]|[^\p{ASCII}]/u;
/** Measures within this share of a common size are that size. Those of a word or two are rougher. */
const SAME_SIZE = { long: 0.1, short: 0.2 };
/** Bold strokes are this much broader than those of the page's usual type. */
const BOLD_STROKE = 1.2;

const SHORT_TEXT = 3;

export interface Typeset {
  text: string;
  shape: LineShape;
}

export interface Type {
  size: number;
  baseline: number;
  bold: boolean;
}

const isMostly = (text: string, script: RegExp): boolean => (text.match(script)?.length ?? 0) > text.length / 4;

/** Which letters a line has says what its height means. */
function measure({ text, shape }: Typeset): Omit<Type, "bold"> {
  if (isMostly(text, /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/gu)) {
    const size = heightOf(shape) / HEIGHTS.han;
    return { size, baseline: shape.bottom - HAN_BELOW_BASELINE * size };
  }
  if (isMostly(text, /\p{sc=Thai}/gu)) {
    return { size: (shape.baseline - shape.bodyTop) / HEIGHTS.thai, baseline: shape.baseline };
  }
  const baseline = TAILED.test(text) || shape.isLong ? shape.baseline : shape.bottom;
  // A stray mark above the line adds nothing.
  const height = Math.min(baseline - shape.top, TALLEST_OVER_BODY * (baseline - shape.bodyTop));
  return { size: height / (TALL.test(text) ? HEIGHTS.tall : HEIGHTS.small), baseline };
}

/** Layout tells headings and paragraphs apart by size, so lines in one type must not differ by a pixel's rounding. */
function commonSizes(lines: Typeset[], measured: number[]): number[] {
  const sizes = [...measured];
  const weightOf = (index: number): number => lines[index]!.text.length;
  const isNear = (index: number, size: number, tolerance: number): boolean =>
    Math.abs(measured[index]! - size) <= tolerance * size;
  for (let rest = [...lines.keys()]; rest.length > 0; ) {
    const bins = Map.groupBy(rest, (index) => Math.round(Math.log(measured[index]!) / (SAME_SIZE.long / 2)));
    const around = (bin: number): number[] => [bin - 1, bin, bin + 1].flatMap((near) => bins.get(near) ?? []);
    const [fullest] = [...bins.keys()].map(around).sort((a, b) => sum(b, weightOf) - sum(a, weightOf));
    const size = weightedQuantile(fullest!, 0.5, (index) => measured[index]!, weightOf);
    const fits = (index: number): boolean => isNear(index, size, SAME_SIZE[weightOf(index) > 6 ? "long" : "short"]);
    for (const index of rest.filter(fits)) sizes[index] = size;
    rest = rest.filter((index) => !fits(index));
  }
  return sizes;
}

/** A letter or two tell little of their type, so they take that of the text beside them in whose height they lie. */
function measureAll(lines: Typeset[]): Omit<Type, "bold">[] {
  const isShort = (line: Typeset): boolean => line.text.length <= SHORT_TEXT;
  const near = indexBoxes(lines.filter((line) => !isShort(line)).map((line) => ({ ...line.shape, line })));
  return lines.map((line) => {
    const { shape } = line;
    const holds = (other: LineShape): boolean =>
      shape.bottom >= other.baseline - 1 && shape.top <= other.bodyTop + 1 && heightOf(shape) <= 1.4 * heightOf(other);
    const beside = isShort(line) ? near(grown(shape, 3 * heightOf(shape), 0)).find(holds) : undefined;
    return measure(beside?.line ?? line);
  });
}

export function typesOf(lines: Typeset[]): Type[] {
  const measures = measureAll(lines);
  const sizes = commonSizes(
    lines,
    measures.map(({ size }) => Math.max(1, size)),
  );
  const indexes = [...lines.keys()];
  const usual = (valueOf: (index: number) => number): number =>
    weightedQuantile(indexes, 0.5, valueOf, (index) => lines[index]!.text.length);
  const [usualSize, usualStroke] = [usual((index) => sizes[index]!), usual((index) => lines[index]!.shape.stroke)];
  return lines.map(({ shape }, index) => {
    // Blur adds as much to a fine stroke as to a broad one, so strokes grow more slowly than their type.
    const regular = usualStroke * Math.max(1, sizes[index]! / usualSize) ** 0.75;
    return { size: sizes[index]!, baseline: measures[index]!.baseline, bold: shape.stroke > BOLD_STROKE * regular };
  });
}
