import type { Page } from "./types.ts";

/** With more of its writing unread, what OCR found does not stand for a page. */
const MOSTLY_UNREAD = 0.5;

/** Whether a page's text does not stand for the page: it is damaged, or garbled or a picture and not read by OCR. */
export const lacksText = ({ error, imageNeed, ocr }: Pick<Page, "error" | "imageNeed" | "ocr">): boolean =>
  error !== undefined || (imageNeed?.essential === true && (!ocr?.languages.length || ocr.unread > MOSTLY_UNREAD));
