import type { ImageNeed } from "../types.ts";
import type { PageSurvey } from "./survey-page.ts";

const LITTLE_TEXT_CHARACTERS = 200;
/** Pictures over this share of a page may be the page itself. */
export const SCAN_SHARE = 0.4;
/** A typed header, footer or stamp on a scan takes no more of its height. */
const TYPED_MARGIN_SHARE = 1 / 3;
const FIGURE_SHARE = 0.2;
/** Less than this beside a few words is a logo or an ornament. */
const ORNAMENT_SHARE = 0.05;
const ORNAMENT_MARKS = 20;

function needOfShortPage(page: PageSurvey): Omit<ImageNeed, "pixels"> | undefined {
  if (page.pictureShare >= SCAN_SHARE) return { reason: "scan", essential: true };
  const artwork = page.pictureShare + page.drawingShare;
  if (page.characters === 0 && page.marks === 0 && artwork === 0) return undefined;
  const onlyArtwork = page.characters === 0 && (artwork > 0 || page.drawings > 0);
  return { reason: "little-text", essential: onlyArtwork || artwork > ORNAMENT_SHARE || page.marks > ORNAMENT_MARKS };
}

/** Nothing for a blank page, or for one whose text tells all. */
export function imageNeedOf(page: PageSurvey): Omit<ImageNeed, "pixels"> | undefined {
  if (page.garbled) return { reason: "garbled", essential: true };
  if (page.characters < LITTLE_TEXT_CHARACTERS) return needOfShortPage(page);
  if (page.pictureShare >= SCAN_SHARE && page.ocrCharacters >= LITTLE_TEXT_CHARACTERS) {
    return { reason: "scan", essential: false };
  }
  if (page.barePictureShare >= SCAN_SHARE && page.textBandShare <= TYPED_MARGIN_SHARE) {
    return { reason: "scan", essential: true };
  }
  const hasFigure = page.pictureShare + page.drawingShare >= FIGURE_SHARE;
  return hasFigure ? { reason: "figure", essential: false } : undefined;
}
