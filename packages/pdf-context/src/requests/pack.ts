import { byImageNeed } from "@openclaw/document-extract";
import { DOCUMENT_END, estimateTokens, imageTokens, sum } from "@openclaw/pdf-reader";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";
import { documentOpening } from "./document-opening.ts";
import { type Portion, splitPortion, textTokens } from "./portions.ts";
import { type Load, type Room, tokensLeft } from "./room.ts";

/** The plan of one request. */
export interface Part extends Load {
  items: Portion[];
  /** The pixels of each portion that gets its image. */
  images: Map<Portion, number>;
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
      const needed = portion.image?.essential && room.images > 0 ? portion.image.pixels : 0;
      const pixels = needed <= room.pixels && tokens + imageTokens(needed) <= available ? needed : 0;
      const cost = (part: Part): number => tokens + (part.items.at(-1)?.excerpt === excerpt ? 0 : openingTokens);
      let part = parts[index];
      while (part && !hasRoom(part, room, excerpt, cost(part), pixels)) part = parts[++index];
      part ??= parts[index] = { items: [], images: new Map(), tokens: 0, essentialTokens: 0, largestImagePixels: 0 };
      part.tokens += cost(part);
      part.items.push(portion);
      if (pixels > 0) setImage(part, portion, pixels);
    }
  }
  for (const part of parts) {
    part.essentialTokens = part.tokens;
    addOptionalImages(part, room);
    enlargeEssentialImages(part, room);
  }
  return parts;
}

const pixelsOf = (part: Part, excerpt: Excerpt): number =>
  sum([...part.images], ([portion, pixels]) => (portion.excerpt === excerpt ? pixels : 0));

function hasRoom(part: Part, room: Room, excerpt: Excerpt, tokens: number, pixels: number): boolean {
  if (part.tokens + tokens + imageTokens(pixels) > room.tokens) return false;
  return pixels === 0 || (part.images.size < room.images && pixelsOf(part, excerpt) + pixels <= room.pixels);
}

function setImage(part: Part, portion: Portion, pixels: number): void {
  part.tokens += imageTokens(pixels) - imageTokens(part.images.get(portion) ?? 0);
  part.largestImagePixels = Math.max(part.largestImagePixels, pixels);
  part.images.set(portion, pixels);
}

function addOptionalImages(part: Part, room: Room): void {
  for (const portion of part.items.toSorted((a, b) => byImageNeed(a.page, b.page))) {
    const { image, excerpt } = portion;
    if (image && !image.essential && hasRoom(part, room, excerpt, 0, image.pixels))
      setImage(part, portion, image.pixels);
  }
}

function enlargeEssentialImages(part: Part, room: Room): void {
  for (const [excerpt, images] of Map.groupBy(part.images, ([portion]) => portion.excerpt)) {
    const scale = room.pixels / pixelsOf(part, excerpt);
    for (const [portion, pixels] of images) {
      const larger = Math.floor(Math.min(pixels * Math.min(scale, 2), COMFORTABLE_PIXELS));
      const fits = part.tokens + imageTokens(larger) - imageTokens(pixels) <= room.tokens;
      if (portion.image?.essential && larger > pixels && fits) setImage(part, portion, larger);
    }
  }
}
