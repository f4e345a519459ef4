import { type Box, thicknessOf } from "../../geometry.ts";
import type { PageContent } from "../../read/page-content.ts";
import { MARGIN_SHARE } from "../margins.ts";
import type { DraftBlock } from "../page-draft.ts";
import { boundsOf, extentOf, gapY, holdsMiddle, padded } from "./boxes.ts";

/** In points. */
const ICON = { thinnest: 6, largest: 45 };
const LINE_MARGIN = 12;
const SAME_INDENT = 2;
/** A page with more is a mosaic. */
const MOST_ICONS = 200;

/**
 * The part of a page whose text has small pictures for words, as a manual's "touch ⚙" does. Bullets do not count: they
 * are one picture, again and again at one indent.
 */
export function iconArea({ images, width, height }: PageContent, drafts: DraftBlock[]): Box | undefined {
  if (images.length === 0 || images.length > MOST_ICONS) return undefined;
  const { figures = [], texts = [] } = Object.groupBy(
    drafts.filter(({ margin }) => !margin).map(({ block }) => block),
    ({ type }) => (type === "figure" ? "figures" : "texts"),
  );
  const small = images.filter(
    (image) =>
      thicknessOf(image) >= ICON.thinnest &&
      extentOf(image) <= ICON.largest &&
      image.bottom > (MARGIN_SHARE / 2) * height &&
      !figures.some(({ box }) => holdsMiddle(box, image)) &&
      texts.some(({ box }) => gapY(box, image) < 0),
  );
  const isAmidText = (image: Box): boolean =>
    texts.some(({ box }) => gapY(box, image) < 0 && box.left < image.left - SAME_INDENT);
  const kinds = new Set(small.map(({ pixels, storedBytes }) => `${pixels} ${storedBytes}`));
  const icons = kinds.size > 2 ? small : small.filter(isAmidText);
  if (icons.length === 0) return undefined;
  const lines = texts.map(({ box }) => box).filter((box) => icons.some((icon) => gapY(box, icon) < 0));
  const { left, top, right, bottom } = padded(boundsOf([...icons, ...lines]), LINE_MARGIN);
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(width, right),
    bottom: Math.min(height, bottom),
  };
}
