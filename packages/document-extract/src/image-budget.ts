import type { ImageNeed } from "./types.ts";

interface Needy {
  imageNeed?: ImageNeed;
}

/** Whether a page's text alone is a partial reading. A title page's is not, though it gets an image when it can. */
export const hidesContent = ({ imageNeed }: Needy): boolean =>
  imageNeed !== undefined && (imageNeed.essential || imageNeed.reason !== "little-text");

const rankOf = (page: Needy): number => (page.imageNeed?.essential ? 0 : hidesContent(page) ? 1 : 2);

/**
 * The order in which images get their pixels while a budget lasts: pages that cannot do without, then those whose text
 * is not all there is, then the rest. Equals keep their order.
 */
export const byImageNeed = (a: Needy = {}, b: Needy = {}): number => rankOf(a) - rankOf(b);
