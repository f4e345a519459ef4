import { type Box, boundsOf, gapY, heightOf, intersect, thicknessOf, widthOf } from "../../geometry.ts";
import type { PageContent } from "../../read/page-content.ts";
import { MARGIN_SHARE } from "../margins.ts";
import type { DraftBlock } from "../page-draft.ts";
import { extentOf, holdsMiddle, padded } from "./boxes.ts";
import { clusterBoxes } from "./clusters.ts";

/** In points. */
const ICON = { thinnest: 6, largest: 45, gap: 2 };
const LINE_MARGIN = 12;
const SAME_INDENT = 2;
/** A tick in its box is two shapes. */
const LEAST_SHAPES = 3;
/** A page with more is a mosaic or a map. */
const MOST_MARKS = 500;

/** The small pictures and drawings of a page, each with what tells it from the others. */
function smallMarks({ images, drawings }: PageContent): (Box & { kind: string })[] {
  const pictures = images.length > MOST_MARKS ? [] : images;
  const shapes = drawings.filter((shape) => extentOf(shape) <= ICON.largest);
  const drawn = clusterBoxes(shapes, ICON.gap).filter(
    ({ items }) => items.length >= LEAST_SHAPES && items.some(({ outline }) => !outline),
  );
  return [
    ...pictures.map((picture) => ({ ...picture, kind: `${picture.pixels} ${picture.storedBytes}` })),
    ...drawn.map((icon) => ({
      ...icon,
      kind: [widthOf(icon), heightOf(icon), icon.items.length].map(Math.round).join(),
    })),
  ].filter((mark) => thicknessOf(mark) >= ICON.thinnest && extentOf(mark) <= ICON.largest);
}

/**
 * The part of a page whose text has small pictures for words, as a manual's "touch ⚙" does. Bullets do not count: they
 * are one picture, again and again at one indent.
 */
export function iconArea(content: PageContent, drafts: DraftBlock[]): Box | undefined {
  const { images, drawings, width, height } = content;
  if (images.length === 0 && drawings.length < LEAST_SHAPES) return undefined;
  const blocks = drafts.flatMap(({ block, margin }) => (margin ? [] : block));
  const isInFigure = (mark: Box): boolean =>
    blocks.some(({ type, box }) => type === "figure" && holdsMiddle(box, mark));
  const linesAt = (mark: Box): Box[] =>
    blocks.flatMap(({ type, box }) => (type !== "figure" && gapY(box, mark) < 0 ? box : []));
  const outside = {
    ...content,
    drawings: drawings.length > MOST_MARKS ? [] : drawings.filter((shape) => !isInFigure(shape)),
  };
  const small = smallMarks(outside).filter(
    (mark) => mark.bottom > (MARGIN_SHARE / 2) * height && !isInFigure(mark) && linesAt(mark).length > 0,
  );
  const isAmidText = (mark: Box): boolean => linesAt(mark).some(({ left }) => left < mark.left - SAME_INDENT);
  const icons = new Set(small.map(({ kind }) => kind)).size > 2 ? small : small.filter(isAmidText);
  if (icons.length === 0) return undefined;
  const area = padded(boundsOf([...icons, ...icons.flatMap(linesAt)]), LINE_MARGIN);
  return intersect(area, { left: 0, top: 0, right: width, bottom: height });
}
