import type { Page } from "./types.ts";

/** Whether a page's text alone is a partial reading. A title page's is not, though it gets an image when it can. */
export const hidesContent = ({ imageNeed }: Pick<Page, "imageNeed">): boolean =>
  imageNeed !== undefined && (imageNeed.essential || imageNeed.reason !== "little-text");
