import { areaOf, type Box } from "../geometry.ts";
import { SCAN_SHARE } from "./image-need.ts";
import type { PageSurvey } from "./survey-page.ts";

/** Enough to read an A4 or Letter page of ordinary print. */
export const PAPER_PIXELS = 800_000;
const A4_AREA = 595 * 842;
const A4_SHAPE = Math.SQRT2;
/** Sheets this close to A4 in area count as A4, so that five of them fit the default budget. */
const SAME_PAPER = 0.1;

const MIN_PIXELS = 200_000;
/** Models shrink anything larger themselves. */
export const MAX_PIXELS = 4_000_000;
/** Providers refuse a longer side. */
const MAX_SIDE = 8000;
/** Words begin to be lost below this share of the pixels that a page needs. */
const STILL_READABLE = 0.75;

/** The em of 10 point type in `PAPER_PIXELS`, and the least at which drawn type is still clear. */
const COMFORTABLE_EM_PIXELS = 13;
const LEGIBLE_EM_PIXELS = 8;

/** Below about 100 dpi, a picture was given a page as large as its pixels, and the page's size means nothing. */
const SCREEN_DENSITY = 1.4;
/** This many paths may be words drawn as outlines, and this much picture may hold words, of a size unknown. */
export const OUTLINED_TEXT_DRAWINGS = 200;
const ILLUSTRATION_SHARE = 0.1;
const ILLUSTRATED_PAPER_SHARE = 0.65;

function paperPixels(area: number): number {
  const sheets = area / A4_AREA;
  // A small page may be a large one scaled down, so it gets no fewer pixels.
  return PAPER_PIXELS * (sheets < 1 + SAME_PAPER ? 1 : sheets);
}

function scanPixels({ width, height, pictureDensity }: PageSurvey): number {
  const bySize = paperPixels(width * height);
  if (pictureDensity > SCREEN_DENSITY) return bySize;
  const shape = Math.max(width / height, height / width);
  return Math.min(bySize, paperPixels((A4_AREA * shape) / A4_SHAPE));
}

/** The pixels in which everything on the page can be read, however many that is. */
export function neededPixels(page: PageSurvey): number {
  if (page.pictureShare >= SCAN_SHARE) return scanPixels(page);
  const area = page.width * page.height;
  const paper = paperPixels(area);
  if (page.characters === 0) return paper;
  const pixelsFor = (emPixels: number, size: number): number => area * (emPixels / size) ** 2;
  const illustrated = page.pictureShare >= ILLUSTRATION_SHARE ? paper * ILLUSTRATED_PAPER_SHARE : MIN_PIXELS;
  return Math.max(
    Math.min(paper, pixelsFor(COMFORTABLE_EM_PIXELS, page.smallType)),
    pixelsFor(LEGIBLE_EM_PIXELS, page.usualType),
    page.drawings >= OUTLINED_TEXT_DRAWINGS ? paper : illustrated,
  );
}

/** The size of an image when the caller names none. */
export const defaultPixels = (needed: number): number => Math.ceil(Math.min(MAX_PIXELS, Math.max(MIN_PIXELS, needed)));

export interface Frame {
  width: number;
  height: number;
  shrunk: boolean;
}

/** The image for a part of a page, or all of it: the same shape, and never more pixels than were asked for. */
export function frameFor(part: Box, page: Box, { pixels, needed }: { pixels?: number; needed: number }): Frame {
  const share = areaOf(part) / areaOf(page);
  // A region is asked for to look closer.
  const budget = Math.floor(pixels ?? defaultPixels(Math.max(needed * share, share < 1 ? PAPER_PIXELS : 0)));
  const shape = (part.right - part.left) / (part.bottom - part.top);
  const longest = Math.min(MAX_SIDE, budget);
  const side = (length: number): number => Math.max(1, Math.floor(length));
  const width = side(Math.min(Math.sqrt(budget * shape), longest, longest * shape));
  const height = side(Math.min(Math.round(width / shape), longest, budget / width));
  return { width, height, shrunk: width * height < needed * share * STILL_READABLE };
}
