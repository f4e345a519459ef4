import { type DocumentInfo, type Page, withAsciiDigits } from "@openclaw/document-extract";
import {
  documentStart,
  fileSentences,
  joinLines,
  note,
  omissionSentences,
  onlyGivenSentences,
  quoted,
} from "@openclaw/pdf-reader";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";

const MAX_NUMBERINGS = 6;

/** Opens the `pdf-document` element, and says what the model is not getting. */
export function documentOpening({ reader, info, labels, search, selection }: Excerpt, given: readonly Page[]): string {
  const numbers = given.map((page) => page.number);
  const notes = note(
    ...onlyGivenSentences(numbers, info.pageCount),
    search && "They were chosen as the likeliest to help.",
    printedNumbers(given, labels, info),
    ...omissionSentences({ gaps: search?.missed }, selection),
    ...fileSentences(info),
  );
  return joinLines(documentStart(reader.source.name, info.pageCount), notes);
}

/** A label that was guessed from a number which is sent anyway, such as an invoice's, would mislead. */
function hasCounter({ number, headers, footers, runningText }: Page, label: string, info: DocumentInfo): boolean {
  const hasLabel = (lines: string[]): boolean => lines.some((line) => withAsciiDigits(line).includes(label));
  if (info.pageLabels?.[number - 1] === label) return true;
  return hasLabel([...headers, ...footers]) && !hasLabel([...runningText.headers, ...runningText.footers]);
}

/** Page counters are not sent, but prompts and cross-references go by them. */
function printedNumbers(pages: readonly Page[], labels: Excerpt["labels"], info: DocumentInfo): string | undefined {
  let numbering = "0";
  const starts = pages.flatMap((page) => {
    const label = labels.get(page.number);
    if (label === undefined || !hasCounter(page, label, info)) return [];
    const before = numbering;
    numbering = label.replace(/\d+$/, (count) => `${Number(count) - page.number}`).replace(/^[ivxlc]+$/i, "roman");
    return numbering === before ? [] : `page ${page.number} is printed ${quoted(label)}`;
  });
  if (starts.length === 0) return undefined;
  return `Printed page numbers differ from the markers, and count on from these: ${starts.slice(0, MAX_NUMBERINGS).join(", ")}.`;
}
