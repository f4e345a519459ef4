import { hidesContent, lacksText, type Page, type PageImage } from "@openclaw/document-extract";

export type GapCause =
  | "damaged"
  | "garbled"
  | "no-text"
  | "not-searched"
  | "image-text-only"
  | "image-no-room"
  | "image-failed"
  | "image-incomplete";

/** Something on these pages did not reach the reader. */
export interface Gap {
  cause: GapCause;
  pages: number[];
}

/** One gap for each cause, in the order in which the causes first occur. */
export function groupGaps(found: Iterable<readonly [page: number, causes: readonly GapCause[]]>): Gap[] {
  const pagesByCause = new Map<GapCause, Set<number>>();
  for (const [page, causes] of found) {
    for (const cause of causes) pagesByCause.set(cause, (pagesByCause.get(cause) ?? new Set<number>()).add(page));
  }
  return Array.from(pagesByCause, ([cause, pages]) => ({ cause, pages: [...pages].sort((a, b) => a - b) }));
}

export const isFlawed = (image: PageImage): boolean => Boolean(image.shrunk || image.missingPictures);

/** What is missing from a page that is given with its image, or without it for the stated cause. */
export function pageGaps(page: Page, image?: PageImage | GapCause): GapCause[] {
  const gaps: GapCause[] = page.error ? ["damaged"] : [];
  if (typeof image === "string" && hidesContent(page)) gaps.push(image);
  if (typeof image === "object" && isFlawed(image)) gaps.push("image-incomplete");
  return gaps;
}

export const unsearchablePages = (pages: readonly Page[]): number[] =>
  pages.filter(lacksText).map((page) => page.number);
