import { CODE_OF_SPACE, type Glyph, IDEOGRAPH, withText } from "../fonts/glyph.ts";
import { TextBuffer } from "./text-buffer.ts";

// In ems.
const MIN_WORD_GAP = 0.12;
/** A tightly justified line sets its words closer, and all alike. */
const MIN_TIGHT_WORD_GAP = 0.07;
const MAX_TIGHT_WORD_GAP = 0.2;
const MIN_TIGHT_GAPS = 3;
/** A drawn space that was kerned down to less than this parts nothing. */
const MIN_DRAWN_SPACE = 0.03;
/** Evenly spaced letters further apart than this, and with no wider gap among them, are separate symbols. */
const MAX_LONE_WORD_TRACKING = 0.24;
const MIN_TRACKED_GLYPHS = 4;
const MIN_TRACKED_LETTER_SHARE = 0.7;
/** How far back a second strike is looked for. */
const MAX_OVERPRINT_GLYPHS = 256;

/** The glyphs of the run that is being drawn. Its arrays are reused from run to run. */
export class GlyphRow {
  /** Where the ink ends. */
  right = Number.NaN;
  spaceFollows = false;
  guessed = 0;
  /** Where each code unit starts, of all the text that has been spelled. */
  readonly edges: number[] = [Number.NaN];
  private count = 0;
  private readonly text = new TextBuffer();
  private readonly glyphs: Glyph[] = [];
  private readonly lefts: number[] = [Number.NaN];
  /** The room before each glyph, and whether a space was drawn in it. */
  private readonly gaps: number[] = [Number.NaN];
  private readonly drawnSpaces: boolean[] = [];

  get left(): number {
    return this.lefts[0]!;
  }

  get last(): Glyph {
    return this.glyphs[this.count - 1]!;
  }

  get lastLeft(): number {
    return this.lefts[this.count - 1]!;
  }

  /** How much letter-spacing widens a drawn space after the last glyph. */
  get spaceWidening(): number {
    const last = this.count - 1;
    const spaced = this.spaceFollows && last > 1 && !this.drawnSpaces[last] && !this.drawnSpaces[last - 1];
    return spaced ? 2 * Math.max(0, Math.min(this.gaps[last]!, this.gaps[last - 1]!)) : 0;
  }

  push(glyph: Glyph, left: number, right: number): void {
    const index = this.count++;
    this.glyphs[index] = glyph;
    this.lefts[index] = left;
    this.gaps[index] = left - this.right;
    this.drawnSpaces[index] = this.spaceFollows;
    if (!(right < this.right)) this.right = right;
    this.spaceFollows = false;
    if (glyph.guessed) this.guessed++;
  }

  retextLast(text: string): void {
    this.glyphs[this.count - 1] = withText(this.last, text);
  }

  replaceLast(glyph: Glyph, left: number, right: number): void {
    const index = this.count - 1;
    this.glyphs[index] = glyph;
    this.gaps[index]! += left - this.lastLeft;
    this.lefts[index] = left;
    this.right = right;
  }

  holds(glyph: Glyph, left: number, tolerance: number): boolean {
    const first = Math.max(0, this.count - MAX_OVERPRINT_GLYPHS);
    for (let index = this.count - 1; index >= first && this.lefts[index]! > left - tolerance; index--) {
      if (this.lefts[index]! < left + tolerance && this.glyphs[index]!.text === glyph.text) return true;
    }
    return false;
  }

  /** Returns the text with its spaces, and adds their positions to `spaces`. */
  spell(size: number, spaces: number[]): string {
    const { glyphs, lefts, gaps, edges, count, text } = this;
    if (count === 1 && glyphs[0]!.unit >= 0) {
      edges.push(this.left);
      return glyphs[0]!.text;
    }
    const tracking = this.tracking(size);
    const wordGap = (tracking === 0 && this.isTight(size) ? MIN_TIGHT_WORD_GAP : MIN_WORD_GAP) * size + tracking;
    const touching = MIN_DRAWN_SPACE * size;
    for (let index = 0; index < count; index++) {
      const glyph = glyphs[index]!;
      const gap = gaps[index]!;
      const left = lefts[index]!;
      if (gap > touching) {
        const unspaced = glyph.kind === IDEOGRAPH && glyphs[index - 1]!.kind === IDEOGRAPH;
        if (this.drawnSpaces[index] || (gap > wordGap && !unspaced)) {
          text.add(CODE_OF_SPACE);
          spaces.push(left - gap, left);
          edges.push(left - gap);
        }
      }
      if (glyph.unit >= 0) {
        text.add(glyph.unit);
        edges.push(left);
      } else this.spellCluster(index, spaces);
    }
    return text.take();
  }

  clear(): void {
    this.count = 0;
    this.guessed = 0;
    this.right = Number.NaN;
    this.spaceFollows = false;
  }

  /** A ligature holds several letters, and ActualText may hold words. They are taken to be spread evenly. */
  private spellCluster(index: number, spaces: number[]): void {
    const { text } = this.glyphs[index]!;
    const left = this.lefts[index]!;
    const right = index + 1 < this.count ? this.lefts[index + 1]! - this.gaps[index + 1]! : this.right;
    const step = (right - left) / text.length;
    for (let at = 0; at < text.length; at++) {
      this.text.add(text.charCodeAt(at));
      this.edges.push(left + at * step);
      if (text[at] === " ") spaces.push(left + at * step, left + (at + 1) * step);
    }
  }

  private isTight(size: number): boolean {
    let tight = 0;
    let loose = 0;
    for (let index = 1; index < this.count; index++) {
      const gap = this.gaps[index]!;
      if (this.drawnSpaces[index] || (gap > MAX_TIGHT_WORD_GAP * size && ++loose > tight + 1)) return false;
      if (gap > MIN_TIGHT_WORD_GAP * size && gap <= MAX_TIGHT_WORD_GAP * size) tight++;
    }
    return tight >= MIN_TIGHT_GAPS;
  }

  /** The room between the letters of a letter-spaced word, else 0. */
  private tracking(size: number): number {
    const count = this.count;
    if (count < MIN_TRACKED_GLYPHS) return 0;
    let tight = 0;
    for (let index = 1; index < count; index++) {
      // Kerning closes up a pair here and there.
      if (this.gaps[index]! < (MIN_WORD_GAP * size) / 2 && ++tight > count / 6) return 0;
    }
    const gaps = this.gaps.slice(1, count).sort((a, b) => a - b);
    const usual = gaps[gaps.length >> 1]!;
    const letters = this.glyphs.slice(0, count).filter(({ text }) => /\p{L}/u.test(text)).length;
    const hasWordGaps = gaps.at(-1)! > usual + MIN_WORD_GAP * size;
    const isWords =
      letters >= MIN_TRACKED_LETTER_SHARE * count && (hasWordGaps || usual < MAX_LONE_WORD_TRACKING * size);
    return isWords ? usual : 0;
  }
}
