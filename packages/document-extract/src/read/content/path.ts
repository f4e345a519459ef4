import { areaOf, type Box, intersect, thicknessOf, unite } from "../../geometry.ts";
import type { Matrix } from "../../matrix.ts";
import type { DrawnShape } from "../page-content.ts";
import { type Artwork, MAX_RULE_THICKNESS } from "./artwork.ts";
import { UNKNOWN_COLOR } from "./colors.ts";
import { type GraphicsState, MIN_ALPHA } from "./graphics-state.ts";

/** In points: how far a line may lean and still be horizontal or vertical. */
const LEAN = 0.5;
/** In points. Shorter straight parts of a curved or slanted outline are not rules. */
const MIN_RULE_IN_DRAWING = 12;
/** Rectangles filled together may cut holes in each other; with more than this many, none is looked at. */
const MAX_RECTANGLES_COMPARED = 128;
/** How far a rounded corner cuts into its box, as a share of its radius. */
const CORNER_CUT = 0.3;
/** Four corners of one curve each, or of two. */
const MAX_BENDS_OF_BOX = 16;
/** The share of its bounds along which a box with rounded corners has straight sides. */
const STRAIGHT_SHARE_OF_BOX = 0.45;
const MAX_SIDES_OF_BOX = 8;

/** One connected outline, on the page. */
class Subpath implements Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  x: number;
  y: number;
  readonly startX: number;
  readonly startY: number;
  /** Its horizontal and vertical segments. */
  readonly straights: Box[] = [];
  /** How many curves and slanted segments it has, a curve counting twice. */
  bends = 0;
  /** Its sign tells which way the straight segments go round. */
  winding = 0;

  constructor(x: number, y: number) {
    this.left = this.right = this.x = this.startX = x;
    this.top = this.bottom = this.y = this.startY = y;
  }

  reach(x: number, y: number): void {
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
    this.x = x;
    this.y = y;
  }

  lineTo(x: number, y: number): void {
    const across = Math.abs(x - this.x);
    const down = Math.abs(y - this.y);
    this.winding += this.x * y - x * this.y;
    if (across > LEAN && down > LEAN) this.bends++;
    else if (across > 0 || down > 0) {
      const left = Math.min(x, this.x);
      const top = Math.min(y, this.y);
      this.straights.push({ left, top, right: left + across, bottom: top + down });
    }
    this.reach(x, y);
  }

  close(): void {
    this.lineTo(this.startX, this.startY);
  }

  get irregular(): boolean {
    return this.bends > 0;
  }

  /** Only once it is closed. */
  get isRectangle(): boolean {
    return !this.irregular && this.straights.length <= 4;
  }
}

const isDrawn = (subpath: Subpath): boolean => subpath.irregular || subpath.straights.length > 0;
const isThin = (box: Box): boolean => thicknessOf(box) <= MAX_RULE_THICKNESS;
const lengthOf = (box: Box): number => Math.max(box.right - box.left, box.bottom - box.top);
const grown = (box: Box, x: number, y: number): Box => ({
  left: box.left - x,
  top: box.top - y,
  right: box.right + x,
  bottom: box.bottom + y,
});

function outlineOf(subpath: Subpath): DrawnShape["outline"] {
  const { left, top, right, bottom, straights, bends } = subpath;
  if (straights.length === 0) return bends === 1 ? "line" : undefined;
  if (straights.length > MAX_SIDES_OF_BOX) return undefined;
  let [across, down] = [0, 0];
  for (const line of straights) {
    if (line.top - top < LEAN || bottom - line.bottom < LEAN) across += line.right - line.left;
    if (line.left - left < LEAN || right - line.right < LEAN) down += line.bottom - line.top;
  }
  const [width, height] = [right - left, bottom - top];
  // An area chart has a straight base and straight ends, but no straight top.
  const hasBothSides = width > height ? across > width + LEAN : down > height + LEAN;
  return hasBothSides && across + down > STRAIGHT_SHARE_OF_BOX * 2 * (width + height) ? "box" : undefined;
}

/** The rectangle that a box with rounded corners or round ends fills, if that is what this is. */
function insideRoundedBox(subpath: Subpath): Box | undefined {
  const { left, top, right, bottom, straights, bends } = subpath;
  const along = (y: number): number =>
    straights.reduce((sum, line) => sum + (Math.abs(line.top - y) < LEAN ? line.right - line.left : 0), 0);
  const radius = (right - left - Math.min(along(top), along(bottom))) / 2;
  const isRounded = bends <= MAX_BENDS_OF_BOX && straights.length <= 4 && radius <= (bottom - top) / 2 + LEAN;
  return isRounded ? grown(subpath, -CORNER_CUT * radius, -CORNER_CUT * radius) : undefined;
}

/** The four sides of a frame filled as one rectangle inside another, if that is what these are. */
function frameSides(a: Subpath, b: Subpath): Box[] | undefined {
  const outer = unite(a, b);
  const inner = intersect(a, b);
  if (!a.isRectangle || !b.isRectangle || areaOf(inner) !== Math.min(areaOf(a), areaOf(b)) || isThin(inner))
    return undefined;
  const sides = [
    { ...outer, bottom: inner.top },
    { ...outer, top: inner.bottom },
    { ...outer, right: inner.left },
    { ...outer, left: inner.right },
  ];
  return sides.every(isThin) ? sides.filter((side) => areaOf(side) > 0) : undefined;
}

/** The path under construction, and what painting it adds to the artwork. */
export class Path {
  private subpaths: Subpath[] = [];
  private current: Subpath | undefined;
  /** Set by `W`: the path clips once it has been painted. */
  clips = false;

  moveTo({ a, b, c, d, e, f }: Matrix, x: number, y: number): void {
    this.current = new Subpath(a * x + c * y + e, b * x + d * y + f);
    this.subpaths.push(this.current);
  }

  lineTo({ a, b, c, d, e, f }: Matrix, x: number, y: number): void {
    this.current?.lineTo(a * x + c * y + e, b * x + d * y + f);
  }

  /** Takes control points and the end point alike, as only a curve's bounds matter. */
  curveThrough({ a, b, c, d, e, f }: Matrix, points: ArrayLike<number>, from: number, to: number): void {
    const current = this.current;
    if (!current) return;
    current.bends += 2;
    for (let at = from; at < to; at += 2) {
      current.reach(a * points[at]! + c * points[at + 1]! + e, b * points[at]! + d * points[at + 1]! + f);
    }
  }

  rectangle(matrix: Matrix, x: number, y: number, width: number, height: number): void {
    this.moveTo(matrix, x, y);
    this.lineTo(matrix, x + width, y);
    this.lineTo(matrix, x + width, y + height);
    this.lineTo(matrix, x, y + height);
    this.close();
  }

  close(): void {
    this.current?.close();
  }

  get bounds(): Box | undefined {
    return this.subpaths[0] && this.subpaths.reduce<Box>(unite, this.subpaths[0]);
  }

  fill(state: GraphicsState, artwork: Artwork, evenOdd: boolean): void {
    const { fill, fillAlpha } = state;
    if (fillAlpha * state.groupAlpha < MIN_ALPHA) return;
    const subpaths = this.closed();
    const sameWay = (subpath: Subpath): boolean => subpath.isRectangle && subpath.winding * subpaths[0]!.winding > 0;
    const hasNoHoles = subpaths.length === 1 || (!evenOdd && subpaths.every(sameWay));
    const sides = subpaths.length === 2 && !hasNoHoles ? frameSides(subpaths[0]!, subpaths[1]!) : undefined;
    if (sides) {
      for (const side of sides) artwork.rectangle(side, fill, fillAlpha, state, false);
      return;
    }
    let drawing: Box | undefined;
    let isBox = true;
    for (const subpath of subpaths) {
      // Browsers draw borders as thin trapezoids.
      if (
        subpath.isRectangle ||
        (isThin(subpath) && lengthOf(subpath) >= MIN_RULE_IN_DRAWING && subpath.straights.length > 1)
      ) {
        artwork.rectangle(
          subpath,
          fill,
          fillAlpha,
          state,
          subpath.isRectangle && (hasNoHoles || this.standsAlone(subpath)),
        );
      } else {
        drawing = drawing ? unite(drawing, subpath) : subpath;
        isBox &&= outlineOf(subpath) === "box";
      }
    }
    if (drawing) artwork.drawing(drawing, state, fill, isBox ? "box" : undefined);
    const inside =
      drawing && isBox && subpaths.length === 1 && fill !== UNKNOWN_COLOR ? insideRoundedBox(subpaths[0]!) : undefined;
    if (inside) artwork.solidPart(inside, fill, state);
  }

  stroke(state: GraphicsState, artwork: Artwork): void {
    const { matrix, stroke, strokeAlpha } = state;
    if (strokeAlpha * state.groupAlpha < MIN_ALPHA) return;
    const half = (state.lineWidth * Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c))) / 2;
    const thick = 2 * half > MAX_RULE_THICKNESS;
    for (const subpath of this.subpaths) {
      if (subpath.irregular)
        artwork.drawing(grown(subpath, half, half), state, thick ? stroke : undefined, outlineOf(subpath));
      for (const line of subpath.straights) {
        if (subpath.irregular && lengthOf(line) < MIN_RULE_IN_DRAWING) continue;
        const box = line.right - line.left > line.bottom - line.top ? grown(line, 0, half) : grown(line, half, 0);
        if (thick) artwork.rectangle(box, stroke, strokeAlpha, state, !state.dashed);
        else artwork.rule(box, state);
      }
    }
  }

  end(state: GraphicsState): void {
    const subpaths = this.clips ? this.closed() : this.subpaths;
    if (this.clips && subpaths.length > 0) {
      state.clip = intersect(state.clip, subpaths.reduce<Box>(unite, subpaths[0]!));
      state.clipIsBox &&= subpaths.length === 1 && subpaths[0]!.isRectangle;
    }
    this.subpaths = [];
    this.current = undefined;
    this.clips = false;
  }

  private closed(): Subpath[] {
    const drawn = this.subpaths.every(isDrawn) ? this.subpaths : this.subpaths.filter(isDrawn);
    for (const subpath of drawn) subpath.close();
    return drawn;
  }

  private standsAlone(subpath: Subpath): boolean {
    const all = this.subpaths;
    return (
      all.length <= MAX_RECTANGLES_COMPARED &&
      all.every((other) => other === subpath || areaOf(intersect(other, subpath)) === 0)
    );
  }
}
