import { areaOf, type Box, boundsOf, grown, heightOf, indexBoxes, overlapX, overlapY, widthOf } from "../geometry.ts";
import type { Blob } from "../image/blobs.ts";
import { sum } from "../statistics.ts";
import { bodyOf, type Chain, differInShade, findChains, isBlock } from "./chains.ts";

/** In pixels. Lower print cannot be read. */
export const LOWEST_LETTER = 6;
/** In pixels. What is taller may be a drawing. */
export const DRAWING_HEIGHT = 64;

// In the heights of a line's body.
/** A wider gap ends the line. It may be a gutter, or lie between two cells. */
const WIDEST_SPACE = 1.25;
const TALLEST_LETTER = 2.3;
const TALLEST_TANGLE = 5;
const SMALL_PRINT = 0.45;
export const TINY_PRINT = 0.28;
/** Accents and tone marks, alone or in a stack, are no taller or wider than this, and no further from the body. */
const MARK = { height: 0.85, stack: 1.15, width: 3, reach: 0.95 };

const MOST_TANGLED = 4;
const ROW_OF_LETTERS = 7;

/** Text on one baseline, up to a wide gap. */
export interface Line extends Box {
  blobs: Blob[];
  body: Box;
}

const lineOf = (blobs: Blob[]): Line => ({ ...boundsOf(blobs), blobs, body: bodyOf(blobs) });

/** The body near `x`, which on a curved page is not that of the whole line. */
function bodyNear(line: Line, x: number): Box {
  const reach = 8 * heightOf(line.body);
  if (widthOf(line) < 2 * reach) return line.body;
  const near = line.blobs.filter((blob) => blob.right > x - reach && blob.left < x + reach);
  return near.length > 0 ? bodyOf(near) : line.body;
}

/** Small print beside a large figure or a drawing. Parts of Chinese characters also stand in rows, but above the rest. */
function isTextOfItsOwn(small: Chain, line: Line): boolean {
  if (small.blobs.length < 2 || heightOf(small) < LOWEST_LETTER) return false;
  const share = heightOf(bodyOf(small.blobs)) / heightOf(line.body);
  if (share < TINY_PRINT && heightOf(line.body) >= DRAWING_HEIGHT) return true;
  if (share > SMALL_PRINT || small.blobs.length < 3 || widthOf(small) < 2 * heightOf(small)) return false;
  return sum(line.blobs, (blob) => Math.max(0, overlapX(blob, small))) < widthOf(small) / 2;
}

const levelOf = ({ blobs }: Chain): number => blobs.reduce((darkest, blob) => Math.min(darkest, blob.level), Infinity);
const isForeign = (chain: Chain, line: Line): boolean =>
  differInShade(heightOf(line.body), levelOf(chain), levelOf(line)) || isTextOfItsOwn(chain, line);

function continues(line: Line, chain: Chain): boolean {
  const height = heightOf(line.body);
  const x = Math.min(Math.max(line.left, chain.left), line.right);
  const own = bodyNear(lineOf(chain.blobs), x);
  if (heightOf(own) > TALLEST_LETTER * height || isForeign(chain, line)) return false;
  if (line.blobs.every(isBlock) || (chain.blobs.every(isBlock) && heightOf(own) > 0.6 * height)) return false;
  // A comma hangs from the baseline, and a quotation mark stands above the small letters.
  const isPunctuation = chain.blobs.length <= 2 && heightOf(own) < height;
  const body = grown(bodyNear(line, x), 0, isPunctuation ? 0.4 * height : 0);
  return overlapY(body, own) >= 0.6 * Math.min(height, heightOf(own));
}

export const isRowOfLetters = (row: Chain): boolean =>
  row.blobs.length >= ROW_OF_LETTERS && widthOf(row) >= 2 * heightOf(row) && heightOf(row) >= 1.5 * LOWEST_LETTER;

/** Starts from the strongest chains, each of which takes in what stands in its row. */
function growLines(chains: Chain[]): Line[] {
  const near = indexBoxes(chains);
  const free = new Set(chains);
  const strength = (chain: Chain): number => sum(chain.blobs, areaOf) * Math.min(3, chain.blobs.length);
  // What may be a drawing comes last, so that it takes in no text.
  const seeds = chains
    .map((chain) => ({
      chain,
      isText: Number(heightOf(chain) < DRAWING_HEIGHT || isRowOfLetters(chain)),
      strength: strength(chain),
    }))
    .sort((a, b) => b.isText - a.isText || b.strength - a.strength)
    .map(({ chain }) => chain);
  const lines: Line[] = [];
  for (const seed of seeds) {
    if (!free.delete(seed)) continue;
    let line = lineOf(seed.blobs);
    while (heightOf(line.body) >= LOWEST_LETTER) {
      const current = line;
      const area = grown(line, WIDEST_SPACE * heightOf(line.body), 2);
      const joining = near(area).filter((chain) => free.has(chain) && continues(current, chain));
      if (joining.length === 0) break;
      for (const chain of joining) free.delete(chain);
      line = lineOf([line, ...joining].flatMap(({ blobs }) => blobs));
    }
    lines.push(line);
  }
  return lines;
}

/** How far `mark` is from the body of `host`, in its heights, or Infinity if it is no mark of that line. */
function markDistance(mark: Line, host: Line): number {
  const height = heightOf(host.body);
  if (height < LOWEST_LETTER || overlapX(mark, grown(host, height / 2)) < widthOf(mark)) return Infinity;
  const tallest = mark.blobs.length <= 2 && widthOf(mark) <= 1.5 * height ? MARK.stack : MARK.height;
  if (heightOf(mark.body) > tallest * height || widthOf(mark) > MARK.width * height) return Infinity;
  if (host.blobs.every(isBlock) || isForeign(mark, host)) return Infinity;
  const body = bodyNear(host, mark.left);
  // More marks stand above letters than below them, and they stand higher.
  const distance = Math.max(body.top - mark.bottom, 2 * (mark.top - body.bottom), 0) / height;
  // A short word of the next line is as small as a large mark, but further off.
  const mayBeWord = heightOf(mark.body) >= Math.max(LOWEST_LETTER, mark.blobs.length > 2 ? 0 : 0.55 * height);
  return distance <= (mayBeWord ? MARK.reach / 3 : MARK.reach) ? distance : Infinity;
}

/**
 * A letter that touches its stacked accents, or a letter of the next line, is too tall to have joined its line.
 * Each line that it stands in gets its own rows of it.
 */
function shareAmongLines(tall: Line, neighbours: Line[]): boolean {
  const hosts = neighbours.filter((host) => {
    const height = heightOf(host.body);
    const standsIn = overlapX(tall, host) > -height / 2 && overlapY(tall, host.body) > 0.6 * height;
    return host.blobs.length > 2 && standsIn && !isForeign(tall, host) && heightOf(tall) < TALLEST_TANGLE * height;
  });
  const isInitial = hosts.every((host) => host.left >= tall.right);
  if (tall.blobs.length > MOST_TANGLED || isInitial) return false;
  const isAlone = hosts.every((host) => overlapY(host.body, hosts[0]!.body) > 0);
  for (const host of isAlone ? hosts.slice(0, 1) : hosts) {
    const rows = isAlone ? grown(host.body, Math.ceil(1.5 * heightOf(host.body))) : host;
    const part = {
      ...boundsOf(tall.blobs),
      top: Math.max(tall.top, rows.top),
      bottom: Math.min(tall.bottom, rows.bottom),
    };
    host.blobs.push({
      ...part,
      level: levelOf(tall),
      ink: (sum(tall.blobs, ({ ink }) => ink) * heightOf(part)) / heightOf(tall),
    });
  }
  return true;
}

/** The text of two cells may stand closer than two words do. */
function splitAtWalls(line: Line, rules: Box[]): Line[] {
  const walls = rules.filter(
    (rule) => heightOf(rule) > widthOf(rule) && overlapY(rule, line.body) >= heightOf(line.body),
  );
  if (walls.length === 0) return [line];
  const cellOf = (blob: Blob): number => walls.filter((wall) => wall.left < (blob.left + blob.right) / 2).length;
  return [...Map.groupBy(line.blobs, cellOf).values()].map(lineOf);
}

/** Groups blobs into lines. What belongs to none comes back as a line of its own. */
export function groupLines(blobs: Blob[], rules: Box[]): Line[] {
  const rulesNear = indexBoxes(rules);
  const lines = growLines(findChains(blobs)).flatMap((line) => splitAtWalls(line, rulesNear(line)));
  const near = indexBoxes(lines.map((line) => ({ ...grown(line, heightOf(line.body)), line })));
  const kept = new Set(lines);
  for (const line of lines.toSorted((a, b) => areaOf(a) - areaOf(b))) {
    const neighbours = near(line).flatMap((entry) => (entry.line !== line && kept.has(entry.line) ? entry.line : []));
    const distances = neighbours.map((host) => markDistance(line, host));
    const nearest = Math.min(...distances);
    if (nearest < Infinity) neighbours[distances.indexOf(nearest)]!.blobs.push(...line.blobs);
    if (nearest < Infinity || shareAmongLines(line, neighbours)) kept.delete(line);
  }
  return [...kept].map((line) => ({ ...line, ...boundsOf(line.blobs) }));
}
