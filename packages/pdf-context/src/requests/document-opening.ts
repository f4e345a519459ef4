import type { Page } from "@openclaw/document-extract";
import {
  documentStart,
  fileSentences,
  type Gap,
  joinLines,
  note,
  omissionSentences,
  onlyGivenSentences,
} from "@openclaw/pdf-reader";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";

/** Opens the `pdf-document` element, and says what the model is not getting. */
export function documentOpening({ reader, info, search, selection }: Excerpt, given: readonly Page[]): string {
  const numbers = given.map((page) => page.number);
  const gaps: Gap[] = search?.missed.length ? [{ cause: "not-searched", pages: search.missed }] : [];
  const notes = note(
    ...onlyGivenSentences(numbers, info.pageCount),
    search && "They were chosen as the likeliest to help.",
    ...omissionSentences({ gaps }, selection),
    ...fileSentences(info),
  );
  return joinLines(documentStart(reader.source.name, info.pageCount), notes);
}
