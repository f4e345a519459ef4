import { figuresOf, hidesContent, lacksText, type Page, type PageImage } from "@openclaw/document-extract";

export type GapCause =
  | "damaged"
  | "garbled"
  | "no-text"
  | "not-searched"
  | "ocr-no-time"
  | "ocr-unread"
  | "ocr-failed"
  | "image-text-only"
  | "image-declined"
  | "image-no-room"
  | "image-failed"
  | "image-incomplete";

/** Something on these pages did not reach the reader. */
export interface Gap {
  cause: GapCause;
  pages: number[];
  /** The ids of the figures that it concerns. */
  figures?: string[];
}

export type PageGap = Omit<Gap, "pages">;

/** One gap for each cause, in the order in which the causes first occur. */
export function groupGaps(found: Iterable<readonly [page: number, gaps: readonly PageGap[]]>): Gap[] {
  const all = [...found].flatMap(([page, gaps]) => gaps.map((gap) => ({ ...gap, page })));
  return Array.from(
    Map.groupBy(all, ({ cause }) => cause),
    ([cause, own]) => {
      const figures = [...new Set(own.flatMap((gap) => gap.figures ?? []))];
      return {
        cause,
        pages: [...new Set(own.map(({ page }) => page))].sort((a, b) => a - b),
        ...(figures.length > 0 && { figures }),
      };
    },
  );
}

export const isFlawed = (image: PageImage): boolean => Boolean(image.shrunk || image.missingPictures);

/** What is missing from a page that is given with its image, or without it for the stated cause. */
export function pageGaps(page: Page, image?: PageImage | GapCause): PageGap[] {
  const gaps: PageGap[] = page.error ? [{ cause: "damaged" }] : [];
  if (typeof image === "string" && hidesContent(page))
    gaps.push({ cause: image, figures: figuresOf(page).map(({ id }) => id) });
  if (typeof image === "object" && isFlawed(image)) gaps.push({ cause: "image-incomplete" });
  return gaps;
}

/** Less is a logo or a smudge. */
const NOTABLY_UNREAD = 0.02;

/** What OCR left out of a page that is given without its image. */
export function ocrGaps({ ocr, ocrOmitted }: Page): PageGap[] {
  if (ocrOmitted) return [{ cause: ocrOmitted.cause === "failed" ? "ocr-failed" : "ocr-no-time" }];
  return ocr && ocr.unread >= NOTABLY_UNREAD ? [{ cause: "ocr-unread" }] : [];
}

/** The pages that a search could not look into. */
export function searchGaps(pages: readonly Page[]): Gap[] {
  const gapsOf = (page: Page): PageGap[] => {
    if (page.ocrOmitted?.cause === "time-budget") return [{ cause: "ocr-no-time" }];
    return lacksText(page) ? [{ cause: "not-searched" }] : [];
  };
  return groupGaps(pages.map((page) => [page.number, gapsOf(page)]));
}
