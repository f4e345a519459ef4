import { type Box, intersect, thicknessOf, unite } from "../../geometry.ts";
import { type DrawnShape, type MarkedArtwork, type Picture, type Shade, WHITE } from "../page-content.ts";
import { BLACK, contrasts, UNKNOWN_COLOR } from "./colors.ts";
import { type GraphicsState, mixesWithGround } from "./graphics-state.ts";
import type { Marks } from "./marks.ts";

/** An area of colour that text may lie on or under. */
export interface Paint extends Box {
  color: number;
  /** It fills its whole box, and nothing shows through. */
  solid: boolean;
}

/** In points. Anything thicker is an area. */
export const MAX_RULE_THICKNESS = 3;
/** Past this many shapes of a kind a page is a picture, and more of them tell layout nothing. */
const MAX_SHAPES = 200_000;
const MAX_SEAM = 0.1;
const PATTERN_SHADE = 0xc0c0c0;

/** Browsers shade a row cell by cell, and its narrow spacer cells must not pass for rules. */
const continues = (shade: Box, box: Box): boolean =>
  Math.abs(box.left - shade.right) + Math.abs(box.top - shade.top) + Math.abs(box.bottom - shade.bottom) < MAX_SEAM;

function add<T>(list: T[], item: T): void {
  if (list.length < MAX_SHAPES) list.push(item);
}

/** Collects all that a page paints besides text, clipped. */
export class Artwork {
  readonly shades: Shade[] = [];
  readonly drawings: DrawnShape[] = [];
  readonly images: Picture[] = [];
  readonly marked: Map<number, MarkedArtwork> = new Map();
  /** In drawing order. */
  readonly paints: Paint[] = [];
  private readonly darkRules: Box[] = [];
  private readonly whiteRules: Box[] = [];
  private readonly marks: Marks;

  constructor(marks: Marks) {
    this.marks = marks;
  }

  /** White rules count only where there is shading for them to part. */
  get rules(): Box[] {
    const shaded = this.whiteRules.length > 0 && this.shades.some(({ color }) => contrasts(color, WHITE));
    return shaded ? this.darkRules.concat(this.whiteRules) : this.darkRules;
  }

  /** False once paints have been dropped, after which the ground under text is not known. */
  get complete(): boolean {
    return this.paints.length < MAX_SHAPES;
  }

  rectangle(whole: Box, color: number, alpha: number, state: GraphicsState, exact: boolean): void {
    const box = intersect(whole, state.clip);
    const thickness = thicknessOf(box);
    if (!(thickness >= 0)) return;
    this.mark(box);
    const last = this.shades.at(-1);
    if (last?.color === color && continues(last, box)) last.right = box.right;
    else if (thickness <= MAX_RULE_THICKNESS) add(contrasts(color, WHITE) ? this.darkRules : this.whiteRules, box);
    else {
      const { left, top, right, bottom } = box;
      add(this.shades, { left, top, right, bottom, color: color === UNKNOWN_COLOR ? PATTERN_SHADE : color });
    }
    // A pattern may have gaps.
    if (thickness > 0) this.paint(box, color, alpha, state, exact && color !== UNKNOWN_COLOR);
  }

  /** A stroke too thin to be ground for text. */
  rule(whole: Box, state: GraphicsState): void {
    const box = intersect(whole, state.clip);
    if (!(thicknessOf(box) >= 0)) return;
    this.mark(box);
    add(contrasts(state.stroke, WHITE) ? this.darkRules : this.whiteRules, box);
  }

  /** A shape of any outline. `color` is given if it covers an area. */
  drawing(whole: Box, state: GraphicsState, color?: number, outline?: DrawnShape["outline"]): void {
    const box = intersect(whole, state.clip);
    if (!(thicknessOf(box) >= 0)) return;
    this.mark(box);
    add(this.drawings, outline ? { ...box, outline } : box);
    if (color !== undefined) this.paint(box, color, 1, state, false);
  }

  image(whole: Box, stored: Omit<Picture, keyof Box>, state: GraphicsState): void {
    const box = intersect(whole, state.clip);
    if (!(thicknessOf(box) > 0)) return;
    this.mark(box);
    add(this.images, { ...box, ...stored });
    this.paint(box, UNKNOWN_COLOR, 1, state, false);
  }

  /** Paint that hides what lies under it, but is no part of the page's artwork. */
  cover(paint: Paint): void {
    add(this.paints, paint);
  }

  /** The part of a shape or a picture that is known to be filled without gaps. */
  solidPart(whole: Box, color: number, state: GraphicsState): void {
    const box = intersect(whole, state.clip);
    if (thicknessOf(box) > 0) this.paint(box, color, state.fillAlpha, state, true);
  }

  private mark(box: Box): void {
    const { markedId } = this.marks;
    if (markedId < 0) return;
    const known = this.marked.get(markedId);
    if (known) Object.assign(known, unite(known, box));
    else if (this.marked.size < MAX_SHAPES) this.marked.set(markedId, { ...box, markedId });
  }

  private paint(
    { left, top, right, bottom }: Box,
    color: number,
    alpha: number,
    state: GraphicsState,
    exact: boolean,
  ): void {
    const hidesGround = !mixesWithGround(state) || (state.darkens && !state.masked && color === BLACK);
    const opaque = alpha * state.groupAlpha >= 1 && hidesGround;
    const solid = opaque && exact && state.clipIsBox;
    add(this.paints, { left, top, right, bottom, color: opaque ? color : UNKNOWN_COLOR, solid });
  }
}
