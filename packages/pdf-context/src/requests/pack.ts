import { DOCUMENT_END, estimateTokens, imageTokens, sum } from "@openclaw/pdf-reader";
import type { ImagePlan } from "../choose-images/page-images.ts";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";
import { documentOpening } from "./document-opening.ts";
import { type Portion, splitPortion, textTokens } from "./portions.ts";
import { type Load, type Room, tokensLeft } from "./room.ts";

interface Placed {
  excerpt: Excerpt;
  pixels: number;
}

/** The plan of one request. */
export interface Part extends Load {
  items: Portion[];
  /** The images that it has room for. */
  images: Map<ImagePlan, Placed>;
}

/** Small print gains up to about this size; providers shrink or bill what is beyond it. */
const COMFORTABLE_PIXELS = 1_500_000;
/** For saying which of the pages are in this request. */
const PART_NOTE_TOKENS = 30;

/** Uses as few requests as the text and the essential images need, and then fills the room that is left. */
export function packPortions(portions: readonly Portion[], room: Room): Part[] {
  const parts: Part[] = [];
  for (const [excerpt, own] of Map.groupBy(portions, (portion) => portion.excerpt)) {
    const openingTokens = estimateTokens(documentOpening(excerpt, excerpt.pages) + DOCUMENT_END) + PART_NOTE_TOKENS;
    const available = tokensLeft(room, openingTokens);
    // Each PDF has a pixel budget of its own, so each starts again from the first request.
    let index = 0;
    for (const portion of own.flatMap((whole) => splitPortion(whole, room, available))) {
      const tokens = textTokens(portion);
      const needed = room.images > 0 ? portion.images.filter((image) => image.essential) : [];
      const essential = fits(emptyPart(), { ...room, tokens: available }, excerpt, tokens, needed) ? needed : [];
      const cost = (part: Part): number => tokens + (part.items.at(-1)?.excerpt === excerpt ? 0 : openingTokens);
      let part = parts[index];
      while (part && !fits(part, room, excerpt, cost(part), essential)) part = parts[++index];
      part ??= parts[index] = emptyPart();
      part.tokens += cost(part);
      part.items.push(portion);
      for (const image of essential) setImage(part, image, excerpt);
    }
  }
  for (const part of parts) {
    part.essentialTokens = part.tokens;
    addOptionalImages(part, room);
    enlargeEssentialImages(part, room);
  }
  return parts;
}

const emptyPart = (): Part => ({ items: [], images: new Map(), tokens: 0, essentialTokens: 0, largestImagePixels: 0 });

const placedFor = (part: Part, excerpt: Excerpt): [ImagePlan, Placed][] =>
  [...part.images].filter(([, placed]) => placed.excerpt === excerpt);
const pixelsOf = (part: Part, excerpt: Excerpt): number => sum(placedFor(part, excerpt), ([, { pixels }]) => pixels);

function fits(part: Part, room: Room, excerpt: Excerpt, tokens: number, images: ImagePlan[]): boolean {
  if (part.tokens + tokens + sum(images, ({ pixels }) => imageTokens(pixels)) > room.tokens) return false;
  if (images.length === 0) return true;
  return (
    part.images.size + images.length <= room.images &&
    pixelsOf(part, excerpt) + sum(images, ({ pixels }) => pixels) <= room.pixels
  );
}

function setImage(part: Part, image: ImagePlan, excerpt: Excerpt, pixels = image.pixels): void {
  part.tokens += imageTokens(pixels) - imageTokens(part.images.get(image)?.pixels ?? 0);
  part.largestImagePixels = Math.max(part.largestImagePixels, pixels);
  part.images.set(image, { excerpt, pixels });
}

function addOptionalImages(part: Part, room: Room): void {
  const optional = part.items
    .flatMap(({ images, excerpt }) => images.map((image) => ({ image, excerpt })))
    .filter(({ image }) => !image.essential && !image.declined)
    .sort((a, b) => b.image.worth - a.image.worth);
  for (const { image, excerpt } of optional) if (fits(part, room, excerpt, 0, [image])) setImage(part, image, excerpt);
}

function enlargeEssentialImages(part: Part, room: Room): void {
  for (const excerpt of new Set(part.items.map((portion) => portion.excerpt))) {
    const scale = room.pixels / pixelsOf(part, excerpt);
    for (const [image, { pixels }] of placedFor(part, excerpt)) {
      const larger = Math.floor(Math.min(pixels * Math.min(scale, 2), COMFORTABLE_PIXELS));
      const hasTokens = part.tokens + imageTokens(larger) - imageTokens(pixels) <= room.tokens;
      if (image.essential && larger > pixels && hasTokens) setImage(part, image, excerpt, larger);
    }
  }
}
