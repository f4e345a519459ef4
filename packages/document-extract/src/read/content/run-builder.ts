import { ExtractError } from "../../errors.ts";
import type { Box } from "../../geometry.ts";
import { inDigits, MAX_PAGE_RUNS } from "../../limits.ts";
import {
  createGlyph,
  EMPTY_SPACE,
  type Glyph,
  IDEOGRAPH,
  LEADING_MARK,
  MARK,
  SILENT,
  SPACE,
  SYMBOL,
  withText,
} from "../fonts/glyph.ts";
import { SARA_AA, THAI_RING } from "../fonts/mend-mapping.ts";
import type { FontStyle, TextRun } from "../page-content.ts";
import { GlyphRow } from "./glyph-row.ts";
import { baselineOf, inkOf, mirrorRun } from "./run-geometry.ts";

/** How and where the glyphs of one string are drawn. */
export interface Pen {
  font: FontStyle;
  size: number;
  angle: number;
  baseline: number;
  /** The glyphs advance against `angle`, as OCR layers draw right-to-left text. */
  mirrored: boolean;
  stroked: boolean;
  color: number;
  /** `UNKNOWN_COLOR` where the ink may differ from `color`. */
  ink: number;
  /** Nothing is painted, which is right only for an OCR layer. */
  inkless: boolean;
  artifact: boolean;
  markedId: number;
  /** How many of the page's paints came before. */
  paintsBefore: number;
}

export interface DrawnRun {
  run: TextRun;
  pen: Pen;
  guessed: number;
  /** Where each code unit of the run starts, as drawn: in a list that all runs of the page share, from `firstEdge`. */
  edges: number[];
  firstEdge: number;
}

// In ems.
const MAX_GAP = 0.45;
/** OCR sets words narrower than their pictures, and draws a space only between those of one line. */
const MAX_OCR_WORD_GAP = 1.4;
const MAX_OVERLAP = 0.3;
const MAX_BASELINE_SHIFT = 0.1;
const MAX_MARK_DISTANCE = 1.5;
const MAX_MARK_SHIFT = 0.8;
const MAX_OVERPRINT_OFFSET = 0.08;
const MAX_KASHIDA_WIDTH = 0.35;
const MAX_SIZE_CHANGE = 0.02;

/** Accents that TeX and typewriters set over a letter, and the marks that they stand for. */
const ACCENTS = new Map(
  [..."`´¨ˆ^˜~¯˘˙˚˝ˇ¸˛"].map((accent, i) => [
    accent,
    "\u0300\u0301\u0308\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u030a\u030b\u030c\u0327\u0328"[i]!,
  ]),
);

const THAI = /[\u0e01-\u0e4e]$/;

const sameStyle = (a: Pen, b: Pen): boolean =>
  a.font === b.font &&
  a.angle === b.angle &&
  a.ink === b.ink &&
  a.markedId === b.markedId &&
  a.paintsBefore === b.paintsBefore &&
  a.artifact === b.artifact &&
  a.inkless === b.inkless &&
  a.stroked === b.stroked &&
  a.mirrored === b.mirrored &&
  Math.abs(a.size - b.size) <= MAX_SIZE_CHANGE * a.size;

/** Gathers placed glyphs into runs. */
export class RunBuilder {
  readonly runs: DrawnRun[] = [];
  private readonly row = new GlyphRow();
  /** The pen of the run that is open, and of the string that is being drawn. */
  private runPen: Pen | undefined;
  private pen!: Pen;
  /** The current string has the open run's style and baseline. */
  private continues = false;
  /** The baseline of the open run's last glyph. */
  private baseline = 0;
  private overprinted = false;
  private spaceBefore = false;
  /** Where the last drawn space ended, until a glyph follows. */
  private spaceEnd = Number.NaN;
  private leadingMarks = "";
  private mayHaveRing = false;
  /** The gaps after which an ordinary glyph simply joins the run. None does while `#nearest` is not a number. */
  private nearest = Number.NaN;
  private furthest = Number.NaN;

  setPen(pen: Pen): void {
    const open = this.runPen;
    this.pen = pen;
    this.continues =
      open !== undefined &&
      sameStyle(open, pen) &&
      Math.abs(pen.baseline - this.baseline) <= MAX_BASELINE_SHIFT * pen.size;
    this.nearest = Number.NaN;
    this.furthest = MAX_GAP * pen.size;
  }

  /** Kept small, so that the compiler can put the usual cases inside the caller's loop. */
  add(glyph: Glyph, left: number, right: number): void {
    const row = this.row;
    const gap = left - row.right;
    if (gap >= this.nearest && gap <= this.furthest && glyph.kind <= SPACE && !glyph.guessed) {
      if (glyph.kind === SPACE) {
        row.spaceFollows = true;
        this.spaceEnd = right;
      } else {
        row.push(glyph, left, right);
        this.spaceEnd = Number.NaN;
      }
    } else this.addUnusual(glyph, left, right);
  }

  private addUnusual(glyph: Glyph, left: number, right: number): void {
    const { kind } = glyph;
    const { size } = this.pen;
    const gap = left - this.row.right;
    if (glyph.width === 0 && (kind === EMPTY_SPACE || glyph.guessed) && this.awaitSaraAa(gap)) return;
    if (kind === SPACE || kind === EMPTY_SPACE) {
      this.spaceEnd = right;
      if (this.followsClosely(gap, MAX_GAP, MAX_OVERLAP)) this.row.spaceFollows = true;
      return;
    }
    if (kind === SYMBOL) {
      this.addSymbol(glyph, left, right);
      return;
    }
    if (kind === SILENT || (glyph.guessed && this.isKashida(glyph, gap))) {
      if (this.followsClosely(gap, MAX_OVERPRINT_OFFSET, MAX_MARK_DISTANCE))
        this.row.right = Math.max(this.row.right, right);
      return;
    }
    if ((kind === MARK || kind === LEADING_MARK) && this.attachMark(glyph, left, gap)) return;
    if (this.continues && gap < -MAX_OVERPRINT_OFFSET * size && this.absorbOverlap(glyph, left, right)) return;
    const widest = (this.pen.inkless && this.row.spaceFollows ? MAX_OCR_WORD_GAP : MAX_GAP) * size;
    const apart = gap > widest && gap > widest + this.row.spaceWidening;
    if (!this.continues || apart || gap < -MAX_OVERLAP * size) this.open(left);
    if (this.mayHaveRing && glyph.text === SARA_AA) this.leadingMarks = THAI_RING;
    this.mayHaveRing = false;
    this.row.push(this.leadingMarks ? this.withLeadingMarks(glyph) : glyph, left, right);
    this.baseline = this.pen.baseline;
    this.nearest = -MAX_OVERPRINT_OFFSET * size;
    this.spaceEnd = Number.NaN;
  }

  private addSymbol(symbol: Glyph, left: number, right: number): void {
    this.open(left);
    this.row.push(symbol, left, right);
    this.close(inkOf(symbol, left, right, this.pen));
    this.continues = false;
    this.nearest = this.spaceEnd = Number.NaN;
  }

  finish(): DrawnRun[] {
    this.close();
    return this.runs;
  }

  private followsClosely(gap: number, distance: number, overlap: number): boolean {
    const pen = this.pen;
    const sameLine =
      this.runPen?.angle === pen.angle && Math.abs(pen.baseline - this.baseline) <= MAX_MARK_SHIFT * pen.size;
    return sameLine && gap <= distance * pen.size && gap >= -overlap * pen.size;
  }

  /** Word maps the ring of Thai sara am to a space, or to nothing. It is that ring if a sara aa comes next. */
  private awaitSaraAa(gap: number): boolean {
    this.mayHaveRing = this.followsClosely(gap, MAX_GAP, MAX_MARK_DISTANCE) && THAI.test(this.row.last.text);
    if (this.mayHaveRing) this.nearest = Number.NaN;
    return this.mayHaveRing;
  }

  /** Justified Arabic is stretched with short strokes, to which producers give no character. */
  private isKashida({ text, width }: Glyph, gap: number): boolean {
    const joined = this.followsClosely(gap, MAX_OVERPRINT_OFFSET, MAX_KASHIDA_WIDTH);
    return text === "\ufffd" && width < MAX_KASHIDA_WIDTH && joined && /\p{Script=Arabic}/u.test(this.row.last.text);
  }

  private attachMark(mark: Glyph, left: number, gap: number): boolean {
    const row = this.row;
    const near = this.followsClosely(gap, MAX_GAP, MAX_MARK_DISTANCE);
    if (mark.kind === MARK || this.pen.mirrored) {
      if (near) row.retextLast(row.last.text + mark.text);
      return near;
    }
    if (near && left < (row.lastLeft + row.right) / 2) row.retextLast(mark.text + row.last.text);
    else {
      this.leadingMarks += mark.text;
      this.nearest = Number.NaN;
    }
    return true;
  }

  private withLeadingMarks(glyph: Glyph): Glyph {
    const text = this.leadingMarks + glyph.text;
    this.leadingMarks = "";
    return withText(glyph, text);
  }

  /** Takes a glyph that is drawn over the run: a second strike for weight, or a letter and its accent. */
  private absorbOverlap(glyph: Glyph, left: number, right: number): boolean {
    const row = this.row;
    if (row.holds(glyph, left, Math.min(MAX_OVERPRINT_OFFSET * this.pen.size, (right - left) / 3))) {
      this.overprinted ||= !glyph.guessed;
      return true;
    }
    const middle = (left + right) / 2;
    if (glyph.kind === IDEOGRAPH || middle > row.right + MAX_OVERPRINT_OFFSET * this.pen.size || right < row.lastLeft)
      return false;
    const accentFirst = ACCENTS.has(row.last.text);
    const [letter, accent] = accentFirst ? [glyph.text, row.last.text] : [row.last.text, glyph.text];
    if (!ACCENTS.has(accent) || !/^\p{L}/u.test(letter)) return false;
    const composed = (letter.replace("ı", "i") + ACCENTS.get(accent)).normalize();
    if (accentFirst) row.replaceLast(createGlyph(composed, glyph.width, glyph.guessed), left, right);
    else row.retextLast(composed);
    return true;
  }

  private open(left: number): void {
    this.close();
    this.runPen = this.pen;
    this.continues = true;
    this.spaceBefore = Math.abs(left - this.spaceEnd) <= MAX_OVERLAP * this.pen.size;
  }

  private close(ink?: Box): void {
    const pen = this.runPen;
    const row = this.row;
    if (!pen) return;
    if (this.runs.length === MAX_PAGE_RUNS) {
      throw new ExtractError("limit_exceeded", `the page has more than ${inDigits(MAX_PAGE_RUNS)} pieces of text`);
    }
    const spaces: number[] = [];
    const { edges } = row;
    const firstEdge = edges.length;
    const run: TextRun = {
      text: row.spell(pen.size, spaces),
      left: row.left,
      right: row.right,
      baseline: ink ? baselineOf(ink, pen) : pen.baseline,
      size: pen.size,
      angle: pen.angle,
      font: pen.font,
      bold: pen.font.bold || pen.stroked || this.overprinted,
      color: pen.color,
      spaces,
      spaceBefore: this.spaceBefore,
      spaceAfter: row.spaceFollows,
      artifact: pen.artifact,
      markedId: pen.markedId,
      ink,
      url: undefined,
      struck: false,
      formula: undefined,
    };
    this.runs.push({ run: pen.mirrored ? mirrorRun(run) : run, pen, guessed: row.guessed, edges, firstEdge });
    row.clear();
    this.runPen = undefined;
    this.overprinted = false;
  }
}
