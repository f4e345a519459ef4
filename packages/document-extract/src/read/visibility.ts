import { areaOf, type Box, containsPoint, intersect, thicknessOf, unite } from "../geometry.ts";
import type { Artwork, Paint } from "./content/artwork.ts";
import { contrasts, isDark } from "./content/colors.ts";
import type { DrawnRun, Pen } from "./content/run-builder.ts";
import { coreOf, partOf } from "./content/run-geometry.ts";
import { type TextRun, WHITE } from "./page-content.ts";
import { type HiddenRun, markRedactions } from "./redactions.ts";

export interface SeenText {
  runs: TextRun[];
  /** The paints that black out words. */
  bars: Box[];
  hiddenCharacters: number;
  ocrCharacters: number;
  guessedCharacters: number;
  /** Those of them that stand among letters, and so are no stray symbols. */
  guessedInWords: number;
}

type Shown = "all" | "partly" | "none";

const BANDS = 32;
/** In points. Thinner paints are rules. */
const MIN_COVER_SIDE = 1.5;
/** Under more paints than this, as on a map, text is taken to be visible. */
const MAX_PAINTS_CHECKED = 1000;
/** Images that cover less of the page are no scan. */
const MIN_SCAN_SHARE = 0.05;
/** Shapes are a run's glyphs if they are about as tall as its em, and reach over this share of it. */
const OUTLINE_HEIGHT = { min: 0.3, max: 1.5 };
const MIN_OUTLINED_SHARE = 0.5;
/** A scan may be stored in strips; only this many of the largest images are looked at. */
const MAX_SCAN_IMAGES = 200;
const MAX_OCR_SIZE_ERROR = 1.35;

const SOLID_SYMBOLS = /^[•●⬤■█◆⬛]+$/;
const LOST_LETTER = /(?<=[\p{L}\p{M}])\ufffd|\ufffd(?=[\p{L}\p{M}])/gu;

const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const covers = (outer: Box, inner: Box): boolean =>
  containsPoint(outer, inner.left, inner.top) && containsPoint(outer, inner.right, inner.bottom);
const countCharacters = ({ text, spaces }: TextRun): number => text.length - spaces.length / 2;

/** The page's paints, found by the horizontal band that they cross. */
class Ground {
  readonly #paints: Paint[];
  readonly #bands: number[][] = [];
  readonly #bandHeight: number;

  constructor(paints: Paint[], pageHeight: number) {
    this.#paints = paints;
    this.#bandHeight = pageHeight / BANDS;
    for (let band = 0; band < BANDS; band++) this.#bands.push([]);
    for (let index = 0; index < paints.length; index++) {
      const last = this.#bandAt(paints[index]!.bottom);
      for (let band = this.#bandAt(paints[index]!.top); band <= last; band++) this.#bands[band]!.push(index);
    }
  }

  /** `"partly"` when something solid lies over part of the box, or part of it is the ink's own colour. */
  shows(box: Box, { ink, inkless, angle, paintsBefore }: Pen): Shown {
    const band = this.#bandOf(box);
    let seen: Shown = "all";
    for (let place = band.length - 1; place >= 0; place--) {
      if (band.length - place > MAX_PAINTS_CHECKED) return seen;
      const paint = this.#paints[band[place]!]!;
      if (!overlaps(paint, box)) continue;
      // An OCR layer is seen as long as its scan is, whichever of the two was drawn first.
      const isGround = inkless ? !paint.solid : band[place]! < paintsBefore && contrasts(ink, paint.color);
      if (isGround) return seen;
      if (!paint.solid || (inkless && !isDark(paint.color))) continue;
      if (covers(paint, box)) return "none";
      const crosses =
        angle % 180 === 0
          ? paint.top <= box.top && paint.bottom >= box.bottom
          : paint.left <= box.left && paint.right >= box.right;
      if (crosses) seen = "partly";
    }
    return inkless || contrasts(ink, WHITE) ? seen : "none";
  }

  /** Some producers draw glyphs as shapes, and put inkless text on them so that it can be selected. */
  outlines(core: Box, size: number): boolean {
    let outlined: Box | undefined;
    for (const index of this.#bandOf(core).slice(-MAX_PAINTS_CHECKED)) {
      const paint = this.#paints[index]!;
      const height = (paint.bottom - paint.top) / size;
      const isGlyph = !paint.solid && height >= OUTLINE_HEIGHT.min && height <= OUTLINE_HEIGHT.max;
      if (isGlyph && overlaps(paint, { ...core, left: core.left - size, right: core.right + size }))
        outlined = unite(outlined ?? paint, paint);
    }
    return outlined !== undefined && areaOf(intersect(outlined, core)) >= MIN_OUTLINED_SHARE * areaOf(core);
  }

  #bandOf({ top, bottom }: Box): number[] {
    return this.#bands[this.#bandAt((top + bottom) / 2)]!;
  }

  #bandAt(y: number): number {
    return Math.max(0, Math.min(BANDS - 1, Math.floor(y / this.#bandHeight) || 0));
  }
}

/** Picks the inkless runs that transcribe a picture, as against those slipped in among real text. */
function ocrLayerOf(drawn: DrawnRun[], { images }: Artwork, page: Box): Set<DrawnRun> {
  if (!drawn.some(({ pen }) => pen.inkless)) return new Set();
  const scans = images.toSorted((a, b) => areaOf(b) - areaOf(a)).slice(0, MAX_SCAN_IMAGES);
  if (scans.reduce((sum, image) => sum + areaOf(image), 0) < MIN_SCAN_SHARE * areaOf(page)) return new Set();
  const onScan = drawn.filter(({ run }) => {
    const core = coreOf(run);
    return scans.some((image) => overlaps(image, core));
  });
  const balance = onScan.reduce((sum, { run, pen }) => sum + (pen.inkless ? 1 : -1) * countCharacters(run), 0);
  // A scan may carry a typed header or stamp, but only a backdrop carries mostly typed text.
  return new Set(balance > 0 ? onScan.filter(({ pen }) => pen.inkless) : []);
}

/** OCR guesses each line's size, and a line guessed large would pass for a heading. */
function evenOutSizes(layer: Set<DrawnRun>): void {
  const runs = Array.from(layer, ({ run }) => run);
  const usual = runs.map(({ size }) => size).sort((a, b) => a - b)[runs.length >> 1]!;
  for (const run of runs) if (Math.max(run.size / usual, usual / run.size) <= MAX_OCR_SIZE_ERROR) run.size = usual;
}

/** A step's number may be set in white on a large bullet. */
const standsOn = ({ run, pen }: DrawnRun, badge: DrawnRun): boolean =>
  !badge.pen.inkless &&
  !contrasts(pen.ink, WHITE) &&
  contrasts(badge.pen.ink, WHITE) &&
  overlaps(coreOf(badge.run), coreOf(run)) &&
  run.right - run.left <= badge.run.right - badge.run.left;

/** Cuts a run where it passes under a cover or comes out again. A character goes by its middle. */
function partsOf({ run, pen, edges: all, firstEdge }: DrawnRun, ground: Ground): [part: TextRun, isSeen: boolean][] {
  const { text, baseline, size, angle } = run;
  const starts = all.slice(firstEdge, firstEdge + text.length);
  const edges = pen.mirrored ? [run.left, ...starts.map((x) => -x).reverse()] : [...starts, run.right];
  const parts: [TextRun, boolean][] = [];
  let start = 0;
  let wasSeen: boolean | undefined;
  for (const { index } of text.matchAll(/[^ \p{M}]/gu)) {
    const middle = (edges[index]! + edges[index + 1]!) / 2;
    const isSeen = ground.shows(coreOf({ left: middle, right: middle, baseline, size, angle }), pen) !== "none";
    if (wasSeen === !isSeen) {
      parts.push([partOf(run, edges, start, index), wasSeen]);
      start = index;
    }
    wasSeen = isSeen;
  }
  return [...parts, [partOf(run, edges, start, text.length), wasSeen ?? true]];
}

/** Leaves out text that has no ink, has its ground's colour, or is painted over. */
export function keepSeenText(drawn: DrawnRun[], artwork: Artwork, page: Box): SeenText {
  const seen: SeenText = {
    runs: [],
    bars: [],
    hiddenCharacters: 0,
    ocrCharacters: 0,
    guessedCharacters: 0,
    guessedInWords: 0,
  };
  const ocrLayer = ocrLayerOf(drawn, artwork, page);
  if (ocrLayer.size > 0) evenOutSizes(ocrLayer);
  const { paints, complete } = artwork;
  // On most pages no solid paint is large enough to hide a word, so all ink that shows on white is seen.
  const plainGround = paints.every((paint) => !paint.solid || thicknessOf(paint) < MIN_COVER_SIDE);
  const hidden: HiddenRun[] = [];
  let indexed: Ground | undefined;
  const ground = (): Ground => (indexed ??= new Ground(paints, page.bottom));
  let badges: DrawnRun[] | undefined;
  const onBadge = (item: DrawnRun): boolean =>
    (badges ??= drawn.filter(({ run }) => SOLID_SYMBOLS.test(run.text)).slice(0, MAX_PAINTS_CHECKED)).some((badge) =>
      standsOn(item, badge),
    );
  for (const item of drawn) {
    const { run, pen } = item;
    const isOcr = pen.inkless && ocrLayer.has(item);
    let shown: Shown = "all";
    if (pen.inkless && !isOcr && !ground().outlines(coreOf(run), run.size)) shown = "none";
    else if (complete && !(plainGround && (pen.inkless || contrasts(pen.ink, WHITE))))
      shown = ground().shows(coreOf(run), pen);
    if (isOcr) seen.ocrCharacters += countCharacters(run);
    if (shown === "none" && !pen.inkless && onBadge(item)) shown = "all";
    if (shown !== "none" && item.guessed > 0) {
      seen.guessedCharacters += item.guessed;
      seen.guessedInWords += run.text.match(LOST_LETTER)?.length ?? 0;
    }
    if (shown === "all") {
      seen.runs.push(run);
      continue;
    }
    for (const [part, isSeen] of shown === "none" ? [[run, false] as const] : partsOf(item, ground())) {
      if (isSeen) seen.runs.push(part);
      else {
        seen.hiddenCharacters += countCharacters(part);
        hidden.push({ run: part, place: seen.runs.length });
      }
    }
  }
  return plainGround ? seen : { ...seen, ...markRedactions(seen.runs, hidden, paints) };
}
