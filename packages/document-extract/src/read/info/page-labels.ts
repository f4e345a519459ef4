import { NumberTree, type PDFDocument, toRomanNumerals } from "#pdfjs/core.js";
import { dictOf, nameOf, numberOf } from "../../pdfjs/values.ts";
import { nameIn, takeNames } from "./names.ts";

/** Above this, Roman numerals and letters grow in step with the number, so digits stand in. */
const MAX_SPELLED_NUMBER = 5000;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function counter(number: number, style: string | undefined): string {
  if (!style) return "";
  if (!/^[RA]$/i.test(style) || number > MAX_SPELLED_NUMBER) return String(number);
  const capitals = /R/i.test(style)
    ? toRomanNumerals(number)
    : LETTERS[(number - 1) % LETTERS.length]!.repeat(Math.ceil(number / LETTERS.length));
  return style === style.toUpperCase() ? capitals : capitals.toLowerCase();
}

function* labelsOf(ranges: Map<unknown, unknown>, pageCount: number): Generator<string> {
  let [prefix, number] = ["", 1];
  let style: string | undefined;
  for (let index = 0; index < pageCount; index++) {
    const range = dictOf(ranges.get(index));
    if (range) {
      prefix = nameIn(range.get("P"));
      style = nameOf(range.get("S"));
      number = Math.max(1, Math.floor(numberOf(range.get("St")) ?? 1));
    }
    yield prefix + counter(number++, style);
  }
}

/** One for each page, or nothing. */
export function readPageLabels({ xref, numPages }: PDFDocument): string[] | undefined {
  const tree = xref.getCatalogObj().get("PageLabels");
  const labels = tree ? takeNames(labelsOf(new NumberTree(tree, xref).getAll(), numPages), String) : [];
  return labels.length === numPages ? labels : undefined;
}
