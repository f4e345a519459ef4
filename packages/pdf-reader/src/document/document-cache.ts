import { createHash, subtle } from "node:crypto";
import type { DocumentInfo, Page, PageImage, PageIndex } from "@openclaw/document-extract";
import { LRUCache } from "lru-cache";
import { sum } from "../sum.ts";

/** What has been read of one file so far. */
export interface Extracted {
  info?: DocumentInfo;
  /** By the list of the pages that were read together, and how. */
  readings: Map<string, Page[]>;
  images: Map<string, PageImage>;
  /** By the reading that was indexed. */
  indexes: WeakMap<Page[], PageIndex>;
  /** What OCR found on each page. Unlike a reading, it does not depend on the pages around it. */
  recognized: Map<string, string>;
}

export const nothingExtracted = (): Extracted => ({
  readings: new Map(),
  images: new Map(),
  indexes: new WeakMap(),
  recognized: new Map(),
});

const MAX_CACHE_BYTES = 128 * 1024 * 1024;
const MAX_CACHED_FILES = 64;
const CACHE_LIFETIME_MS = 15 * 60_000;
/** Each character is held as Markdown, in a block and in the search index. */
const BYTES_PER_CHARACTER = 16;
const BYTES_PER_ENTRY = 500;

const sizeOf = ({ info, readings, images, recognized }: Extracted): number =>
  BYTES_PER_ENTRY * (1 + (info?.outline.length ?? 0)) +
  sum([...recognized.values()], (found) => 2 * found.length) +
  sum([...new Set(readings.values())].flat(), (page) => BYTES_PER_ENTRY + BYTES_PER_CHARACTER * page.text.length) +
  sum([...images.values()], (image) => image.data.byteLength);

// One for the process, because a host may create the tool anew for each turn.
const cache = new LRUCache<string, Extracted>({
  max: MAX_CACHED_FILES,
  maxSize: MAX_CACHE_BYTES,
  sizeCalculation: sizeOf,
  ttl: CACHE_LIFETIME_MS,
  ttlAutopurge: true,
});

/** Only someone who holds both the bytes and the password that opened them can make the key. */
export async function cacheKey(bytes: Uint8Array, password = ""): Promise<string> {
  const content = await subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return createHash("sha256").update(new Uint8Array(content)).update(password, "utf16le").digest("base64");
}

export const recall = (key: string): Extracted | undefined => cache.get(key);

export function remember(key: string, extracted: Extracted): void {
  // Setting the same object again would keep its old size.
  cache.delete(key);
  cache.set(key, extracted);
}
