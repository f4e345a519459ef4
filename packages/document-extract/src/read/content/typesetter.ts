import { type Box, unite } from "../../geometry.ts";
import { IDENTITY, type Matrix, turnBox } from "../../matrix.ts";
import { CODE_OF_SPACE, createGlyph, createSymbol, EMPTY_SPACE, type Glyph, SPACE } from "../fonts/glyph.ts";
import type { TextFont } from "../fonts/text-font.ts";
import type { PageLimits } from "../page-limits.ts";
import type { Artwork } from "./artwork.ts";
import { BLACK, UNKNOWN_COLOR } from "./colors.ts";
import { type GraphicsState, MIN_ALPHA, mixesWithGround } from "./graphics-state.ts";
import type { Marks } from "./marks.ts";
import { type Pen, RunBuilder } from "./run-builder.ts";
import { inkOf } from "./run-geometry.ts";
import { NUMBER, type Scanner } from "./scanner.ts";

/** In points. */
const MIN_LEGIBLE_SIZE = 0.75;
/** OCR layers follow the skew of their scans by up to this many degrees. */
const MAX_SKEW = 3;
// In ems.
const CENTRE_TO_BASELINE = 0.35;
const ASCENT = 0.7;

/** A font that maps a glyph to more characters than this holds strings, and not letters. */
const LONGEST_LIGATURE = 4;

const SPACE_GLYPH = createGlyph(" ", 1, false);

const FILL = 0;
const STROKE = 1;
const FILL_AND_STROKE = 2;
const NO_PAINT = 3;
const CLIP = 4;

function angleOf(x: number, y: number): number {
  const degrees = (Math.atan2(y, x) * 180) / Math.PI;
  const square = Math.round(degrees / 90) * 90;
  return ((Math.abs(degrees - square) <= MAX_SKEW ? square : Math.round(degrees)) + 360) % 360;
}

/** The glyphs that some ActualText replaces, as far as they lie on its first line. */
interface Replaced {
  pen: Pen;
  left: number;
  right: number;
  /** The font has no character for the first of them. */
  unnamed: boolean;
  /** Of all the parts of a stretched symbol. */
  ink: Box | undefined;
}

/** Keeps the text matrices, and places the glyphs of each string on the page. */
export class Typesetter {
  readonly builder: RunBuilder = new RunBuilder();
  /** Glyphs that are clipped away, too small to see, or on a hidden layer. */
  hidden = 0;
  /** The start of the line. */
  private line: Matrix = { ...IDENTITY };
  /** How far the pen has moved from there, in text space. */
  private across = 0;
  private down = 0;
  private replaced: Replaced | undefined;
  private readonly artwork: Artwork;
  private readonly marks: Marks;
  private readonly limits: PageLimits;

  constructor(artwork: Artwork, marks: Marks, limits: PageLimits) {
    this.limits = limits;
    this.artwork = artwork;
    this.marks = marks;
  }

  /** Takes `matrix` for its own. */
  setMatrix(matrix: Matrix): void {
    this.line = matrix;
    this.across = this.down = 0;
  }

  moveLine(x: number, y: number): void {
    const line = this.line;
    line.e += x * line.a + y * line.c;
    line.f += x * line.b + y * line.d;
    this.across = this.down = 0;
  }

  /** Draws the operands from `first` on: strings, and numbers that kern them. */
  show(state: GraphicsState, font: TextFont, operands: Scanner, first: number): void {
    const { matrix: page, fontSize, horizontalScale } = state;
    const line = this.line;
    // Text space's axes and the pen's place, on the page.
    const xx = line.a * page.a + line.b * page.c;
    const xy = line.a * page.b + line.b * page.d;
    const yx = line.c * page.a + line.d * page.c;
    const yy = line.c * page.b + line.d * page.d;
    const up = state.rise - this.down;
    const x = line.e * page.a + line.f * page.c + page.e + this.across * xx + up * yx;
    const y = line.e * page.b + line.f * page.d + page.f + this.across * xy + up * yy;

    const { vertical } = font;
    const stretch = vertical ? 1 : horizontalScale;
    const forward = fontSize * stretch < 0 ? -1 : 1;
    const alongX = forward * (vertical ? -yx : xx);
    const alongY = forward * (vertical ? -yy : xy);
    const unit = Math.sqrt(alongX * alongX + alongY * alongY);
    const turn = xx * yy - xy * yx;
    const size = Math.abs((turn / unit) * fontSize) * font.em;
    const angle = alongY === 0 && alongX > 0 ? 0 : angleOf(alongX, alongY);
    const cos = angle === 0 ? 1 : Math.cos((angle * Math.PI) / 180);
    const sin = angle === 0 ? 0 : Math.sin((angle * Math.PI) / 180);
    const baseline = y * cos - x * sin + (vertical ? CENTRE_TO_BASELINE * size : 0);
    const mirrored = angle === 180 && turn * horizontalScale > 0;
    const pen = this.penFor(state, font, size, angle, baseline, mirrored);

    // What is painted next shows only through these glyphs, and so covers nothing.
    if (state.renderMode >= CLIP) state.clipIsBox = false;
    const clip = turnBox(state.clip, angle);
    const top = mirrored ? baseline : baseline - ASCENT * size;
    const visible =
      size >= MIN_LEGIBLE_SIZE &&
      top < clip.bottom &&
      top + ASCENT * size > clip.top &&
      state.clip.left < state.clip.right &&
      state.clip.top < state.clip.bottom &&
      !this.marks.hidden;
    const scale = unit * stretch * forward;
    const start = x * cos + y * sin;
    const end = this.place(
      state,
      font,
      operands,
      first,
      pen,
      start,
      scale,
      visible ? clip.left : Number.POSITIVE_INFINITY,
      clip.right,
    );
    const advance = scale === 0 ? 0 : (end - start) / scale;
    if (vertical) this.down += advance;
    else this.across += advance * horizontalScale;
  }

  /** Sets `text` where the glyphs that it replaces were drawn. */
  endReplacement(actualText: string): void {
    const replaced = this.replaced;
    this.replaced = undefined;
    if (!replaced) return;
    const { pen, left, right, unnamed, ink } = replaced;
    // Cairo gives an empty text to the glyphs that it cannot name, which are letters lost.
    const text = actualText || (unnamed && right > left ? "\ufffd" : "");
    if (text === "") return;
    this.builder.setPen(pen);
    if (ink) {
      const { baseline, size } = pen;
      const [top, bottom, width] = [
        (ink.top - baseline) / size,
        (ink.bottom - baseline) / size,
        (ink.right - ink.left) / size,
      ];
      this.builder.add(createSymbol(text, width, { left: 0, top, right: width, bottom }), ink.left, ink.right);
      return;
    }
    if (/^\s+\S/.test(text)) this.builder.add(SPACE_GLYPH, left, left);
    this.builder.add(createGlyph(text, (right - left) / pen.size, text.includes("\ufffd")), left, right);
    if (/\S\s$/.test(text)) this.builder.add(SPACE_GLYPH, right, right);
  }

  /** Returns where the pen ends up. `scale` is points for each unit of text space. */
  private place(
    state: GraphicsState,
    font: TextFont,
    operands: Scanner,
    first: number,
    pen: Pen,
    start: number,
    scale: number,
    clipLeft: number,
    clipRight: number,
  ): number {
    const { builder } = this;
    const { kinds, values, ends, data, count } = operands;
    const em = state.fontSize * scale;
    // In vertical writing, positive spacing and kerning both act against the sense that they have across.
    const sense = font.vertical ? -1 : 1;
    const characterSpacing = state.characterSpacing * scale * sense;
    const wordSpacing = state.wordSpacing * scale * sense;
    const replacing = this.marks.replacing;
    let position = start;
    const { codeLength } = font;
    builder.setPen(pen);
    this.limits.glyphs.spend(count > first ? ends[count - 1]! : 0);
    for (let index = first; index < count; index++) {
      if (kinds[index] === NUMBER) {
        position -= (sense * values[index]! * em) / 1000;
        continue;
      }
      const end = ends[index]!;
      let at = values[index]! | 0;
      while (at < end) {
        const length = codeLength || font.codeLengthAt(data, at);
        let code = data[at++]!;
        for (let more = length - 1; more > 0; more--) code = code * 256 + (at < end ? data[at++]! : 0);
        const glyph = font.glyph(code);
        if (glyph.unit < 0 && glyph.text.length > LONGEST_LIGATURE) this.limits.strings.spend(glyph.text.length);
        const right = position + glyph.width * em;
        if (!(right >= clipLeft && position <= clipRight))
          this.hidden += glyph.kind === SPACE || glyph.kind === EMPTY_SPACE ? 0 : 1;
        else if (replacing) this.extendReplaced(pen, position, right, glyph);
        else builder.add(glyph, position, right);
        position = right + characterSpacing + (code === CODE_OF_SPACE && length === 1 ? wordSpacing : 0);
      }
    }
    return position;
  }

  private extendReplaced(pen: Pen, left: number, right: number, glyph: Glyph): void {
    const replaced = this.replaced;
    const ink = inkOf(glyph, left, right, pen);
    if (replaced) replaced.ink = replaced.ink && ink && unite(replaced.ink, ink);
    // A cluster may open with a raised mark, whose baseline is not the line's.
    if (!replaced || (replaced.left === replaced.right && right > left))
      this.replaced = { pen, left, right, unnamed: glyph.guessed, ink };
    else if (right > left && Math.abs(pen.baseline - replaced.pen.baseline) < ASCENT * pen.size) {
      replaced.left = Math.min(replaced.left, left);
      replaced.right = Math.max(replaced.right, right);
    }
  }

  private penFor(
    state: GraphicsState,
    font: TextFont,
    size: number,
    angle: number,
    baseline: number,
    mirrored: boolean,
  ): Pen {
    const mode = state.renderMode % CLIP;
    const clips = state.renderMode >= CLIP;
    const color = mode === STROKE ? state.stroke : state.fill;
    const alpha =
      mode === FILL
        ? state.fillAlpha
        : mode === STROKE
          ? state.strokeAlpha
          : Math.max(state.fillAlpha, state.strokeAlpha);
    const outlined = mode === FILL_AND_STROKE && state.stroke !== state.fill;
    return {
      font: font.style,
      size,
      angle,
      baseline,
      mirrored,
      stroked: mode === FILL_AND_STROKE && !outlined,
      color: color === UNKNOWN_COLOR ? BLACK : color,
      ink: clips || outlined || mixesWithGround(state) ? UNKNOWN_COLOR : color,
      inkless: !clips && (mode === NO_PAINT || alpha * state.groupAlpha < MIN_ALPHA),
      artifact: this.marks.artifact,
      markedId: this.marks.markedId,
      paintsBefore: this.artwork.paints.length,
    };
  }
}
