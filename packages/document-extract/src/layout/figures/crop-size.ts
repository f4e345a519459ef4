import { areaOf, type Box } from "../../geometry.ts";
import type { Picture } from "../../read/page-content.ts";
import { quantile } from "../statistics.ts";

/** The em, in pixels, at which a label on a coloured ground is clear. */
const EM_PIXELS = 11;
/** In pixels to the point. A picture's print is of unknown size, so it keeps its own resolution within these. */
const SCALE = { least: 1.3, wordless: 1.8, picture: 2.2, most: 5 };
const PIXELS = { least: 40_000, most: 2_500_000 };
/** A stray speck of type does not set the size. */
const SMALLEST_SHARE = 0.03;
/** A picture that is less of the figure is an icon in it. */
const PICTURE_SHARE = 0.05;

/** The pixels in which the smallest print of a figure can be read. `sizes` are those of its labels. */
export function cropPixels(box: Box, sizes: number[], pictures: Picture[]): number {
  const area = areaOf(box);
  const smallest = quantile(sizes, SMALLEST_SHARE);
  const pictured = pictures.reduce((sum, picture) => sum + areaOf(picture), 0);
  const stored = pictures.reduce((sum, picture) => sum + picture.pixels, 0);
  const forPictures = pictured > PICTURE_SHARE * area ? Math.min(SCALE.picture, Math.sqrt(stored / pictured)) : 0;
  // A drawing with no text may have letters drawn as outlines.
  const forPrint = smallest ? EM_PIXELS / smallest : forPictures > 0 ? 0 : SCALE.wordless;
  const scale = Math.min(SCALE.most, Math.max(SCALE.least, forPictures, forPrint));
  return Math.ceil(Math.min(PIXELS.most, Math.max(PIXELS.least, area * scale ** 2)));
}
