import type { Page } from "@openclaw/document-extract";
import {
  createPageText,
  estimateTokens,
  imageTokens,
  outlineLine,
  PIXELS_PER_TOKEN,
  shortenOutline,
  splitText,
  sum,
} from "@openclaw/pdf-reader";
import type { ImagePlan } from "../choose-images/page-images.ts";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";
import type { Room } from "./room.ts";

/** What is placed in a request as one: a page, a share of a page, or an outline. */
export interface Portion {
  excerpt: Excerpt;
  /** Absent for the outline. */
  page?: Page;
  /** Where it stands among all portions; the shares of a page have the same. */
  order: number;
  /** Without running heads, which depend on the page before it in its request. */
  text: string;
  images: ImagePlan[];
  /** The rest of the page is in other portions. */
  partial?: boolean;
}

const MAX_OUTLINE_TOKENS = 2500;
const OUTLINE_SHARE_OF_ROOM = 0.15;
const MARKER_TOKENS = 15;
const NOTE_TOKENS = 70;
const CROP_NOTE_TOKENS = 25;
/** So that a line of text that one strip cuts through is whole in the next. */
const STRIP_OVERLAP = 0.1;
const MAX_STRIPS = 12;

export function portionsOf(
  excerpts: readonly Excerpt[],
  images: readonly Map<Page, ImagePlan[]>[],
  room: Room,
): Portion[] {
  const outlineTokens = Math.min(MAX_OUTLINE_TOKENS, (room.tokens * OUTLINE_SHARE_OF_ROOM) / excerpts.length);
  const portions = excerpts.flatMap((excerpt, index): Omit<Portion, "order">[] => {
    const pages = excerpt.pages.map((page) => ({
      excerpt,
      page,
      text: page.text,
      images: images[index]?.get(page) ?? [],
    }));
    const whole = excerpt.search?.outline ?? [];
    const outline = shortenOutline(whole, outlineTokens);
    if (outline.length === 0) return pages;
    return [
      { excerpt, text: outline.map(outlineLine).join(""), images: [], partial: outline.length < whole.length },
      ...pages,
    ];
  });
  return portions.map((portion, order) => ({ ...portion, order }));
}

export const textTokens = ({ text, page, partial, images }: Portion): number =>
  estimateTokens(page ? createPageText()({ ...page, text }) : text) +
  MARKER_TOKENS +
  (partial || page?.imageNeed || page?.ocr || page?.error ? NOTE_TOKENS : 0) +
  sum(images, ({ subject }) => (subject ? CROP_NOTE_TOKENS + estimateTokens(subject) : 0));

/** Splits a portion until each share fits `tokens` and the room's pixels. An image that no split can fit stays as it is. */
export function splitPortion(portion: Portion, room: Room, tokens: number): Portion[] {
  const { page, images } = portion;
  const essential = room.images > 0 ? images.filter((image) => image.essential) : [];
  const pixels = essential.map((image) => image.pixels);
  const imagesFit = sum(pixels, (own) => own) <= room.pixels && essential.length <= room.images;
  if (imagesFit && textTokens(portion) + sum(pixels, imageTokens) <= tokens) return [portion];

  const contentTokens = Math.max(Math.floor(tokens / 4), tokens - textTokens({ ...portion, text: "", partial: true }));
  const maxPixels = Math.min(room.pixels, contentTokens * PIXELS_PER_TOKEN);
  const strips = new Map(essential.map((image) => [image, page ? stripsOf(page, image, maxPixels) : []]));
  const withText = images.filter((image) => !strips.get(image)?.length);
  const texts = portion.text ? splitText(portion.text, contentTokens) : withText.length > 0 ? [""] : [];
  const shares = [
    ...texts.map((text, index) => ({ text, images: index === 0 ? withText : [] })),
    ...[...strips.values()].flat().map((strip) => ({ text: "", images: [strip] })),
  ];
  return shares.length > 1 ? shares.map((share) => ({ ...portion, ...share, partial: true })) : [portion];
}

/** An image too large for one request is drawn in strips, since shrinking it would make it unreadable. */
function stripsOf(page: Page, image: ImagePlan, maxPixels: number): ImagePlan[] {
  if (image.pixels <= maxPixels) return [image];
  const share = maxPixels / image.pixels;
  const count = Math.ceil((1 - share) / (share * (1 - STRIP_OVERLAP))) + 1;
  if (count > MAX_STRIPS) return [];
  const whole = image.region ?? { left: 0, top: 0, right: page.width, bottom: page.height };
  const height = whole.bottom - whole.top;
  return Array.from({ length: count }, (_, index) => {
    const top = whole.top + (height * (1 - share) * index) / (count - 1);
    const subject = image.subject ? `a strip of ${image.subject}` : "a strip";
    return { ...image, subject, pixels: maxPixels, region: { ...whole, top, bottom: top + height * share } };
  });
}
