import { imageNeedOf } from "../render/image-need.ts";
import { neededPixels, OUTLINED_TEXT_DRAWINGS } from "../render/image-size.ts";
import type { PageSurvey } from "../render/survey-page.ts";
import type { OcrMode } from "../types.ts";

/** No more than a page number or a stamp. */
const STRAY_CHARACTERS = 20;
/** Smaller pictures are logos and icons. */
const WORTHWHILE_PICTURE_SHARE = 0.02;
/** Times the pixels in which a model reads the page: about 115 and 210 dots to the inch for A4. */
const PIXEL_FACTOR = { least: 1.6, most: 5.5 };
const MOST_ENLARGED = 9;
/** For pages that are not scans: 210 dots to the inch, or more for small type. */
const DRAWN_DENSITY = 2.9;
const EM_PIXELS = 24;
const MAX_PIXELS = 20_000_000;

/** Whether the page's own text is to be replaced, and not only added to. */
export const distrustsText = (page: PageSurvey): boolean => page.garbled || page.ocrCharacters > 0;

/** Whether the page is a scan, garbled, or drawn as outlines: its words can be had only from its picture. */
export function isPictureOfText(page: PageSurvey): boolean {
  const need = imageNeedOf(page);
  if (!need?.essential) return false;
  return need.reason !== "little-text" || page.characters < STRAY_CHARACTERS || page.drawings >= OUTLINED_TEXT_DRAWINGS;
}

export function needsOcr(page: PageSurvey, mode: OcrMode): boolean {
  if (mode === "never") return false;
  const mayHideWords = page.pictureShare >= WORTHWHILE_PICTURE_SHARE || page.drawings >= OUTLINED_TEXT_DRAWINGS;
  return isPictureOfText(page) || (mode === "always" && mayHideWords);
}

/** A scan is drawn at its own resolution where that will do, which neither blurs it nor adds work. */
export function ocrPixels(page: PageSurvey): number {
  const [least, most] = [PIXEL_FACTOR.least * neededPixels(page), PIXEL_FACTOR.most * neededPixels(page)];
  // One more column keeps rounding from taking one away.
  const pixelsAt = (density: number): number => (page.width * density + 1) * page.height * density;
  if (imageNeedOf(page)?.reason !== "scan") {
    return Math.min(MAX_PIXELS, pixelsAt(Math.max(DRAWN_DENSITY, EM_PIXELS / (page.usualType || Infinity))));
  }
  const own = pixelsAt(page.pictureDensity);
  return Math.min(MAX_PIXELS, most, Math.max(own, Math.min(least, MOST_ENLARGED * own)));
}
