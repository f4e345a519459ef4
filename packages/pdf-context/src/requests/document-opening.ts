import type { Page } from "@openclaw/document-extract";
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
    printedNumbers(numbers, labels),
    ...omissionSentences({ gaps: search?.missed }, selection),
    ...fileSentences(info),
  );
  return joinLines(documentStart(reader.source.name, info.pageCount), notes);
}

/** Page counters are not sent, but prompts and cross-references go by them. */
function printedNumbers(pages: readonly number[], labels: Excerpt["labels"]): string | undefined {
  let numbering = "0";
  const starts = pages.flatMap((page) => {
    const label = labels.get(page);
    if (label === undefined) return [];
    const before = numbering;
    numbering = label.replace(/\d+$/, (count) => `${Number(count) - page}`).replace(/^[ivxlc]+$/i, "roman");
    return numbering === before ? [] : `page ${page} is printed ${quoted(label)}`;
  });
  if (starts.length === 0) return undefined;
  return `Printed page numbers differ from the markers, and count on from these: ${starts.slice(0, MAX_NUMBERINGS).join(", ")}.`;
}
