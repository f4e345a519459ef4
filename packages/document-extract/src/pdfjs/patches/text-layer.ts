import type { Path2D, SKRSContext2D } from "@napi-rs/canvas";
import { type Box, intersect, thicknessOf, unite } from "../../geometry.ts";
import { boundsAfter, type Matrix } from "../../matrix.ts";
import { type Impression, printStamps } from "../../raster/glyph-stamps.ts";
import { PHASES, stampsOf } from "./glyph-cutter.ts";

/** The methods of a context that change its pixels, and the colour that each paints in. */
const PAINTING = {
  fill: "fillStyle",
  fillRect: "fillStyle",
  fillText: "fillStyle",
  stroke: "strokeStyle",
  strokeRect: "strokeStyle",
  strokeText: "strokeStyle",
  clearRect: undefined,
  drawImage: undefined,
  putImageData: undefined,
} as const;
type Painting = keyof typeof PAINTING;
const MAX_CLIP_STEPS = 200;
/** A rectangle, as the canvas writes one: each side keeps one coordinate of the corner before it. */
const RECTANGLE = /^M(\S+) (\S+)L(?:(\S+) \2L\3 (\S+)L\1 \4|\1 (\S+)L(\S+) \5L\6 \2)(?:L\1 \2)?Z?$/;

/** One step of the clip. Its `box` is worked out when text first needs it, and is null unless all steps are rectangles. */
interface Clip {
  outer?: Clip;
  path?: Path2D;
  matrix?: Matrix;
  box?: Box | null;
}

function boxOf(clip: Clip, steps = 0): Box | null {
  if (clip.box !== undefined) return clip.box;
  const { outer, path, matrix } = clip;
  const around = outer && steps < MAX_CLIP_STEPS && boxOf(outer, steps + 1);
  const isUpright = matrix && matrix.a * matrix.b === 0 && matrix.c * matrix.d === 0;
  if (!around || !isUpright || !path || !RECTANGLE.test(path.toSVGString())) return (clip.box = null);
  const { left, top, right, bottom } = intersect(around, boundsAfter(matrix, path.getBounds()));
  return (clip.box = {
    left: Math.round(left),
    top: Math.round(top),
    right: Math.round(right),
    bottom: Math.round(bottom),
  });
}

/**
 * Filling each letter's outline is a third of the work of drawing a page of text. This keeps plain glyphs aside as
 * stamps, and prints them into the pixels before anything else is painted.
 */
export class TextLayer {
  readonly context: SKRSContext2D;
  private readonly page: Box;
  private waiting: Impression[] = [];
  private isAllBlack = true;
  private clip: Clip;
  private readonly savedClips: Clip[] = [];
  /** How text lands on the page until the next save or restore, or null if it cannot be stamped. */
  private setting: { matrix: Matrix; clip: Box } | null | undefined;

  constructor(context: SKRSContext2D) {
    this.context = context;
    this.page = { left: 0, top: 0, right: context.canvas.width, bottom: context.canvas.height };
    this.clip = { box: this.page };
    for (const name of Object.keys(PAINTING) as Painting[]) this.before(name, () => this.makeWayFor(name));
    this.before("save", () => {
      this.savedClips.push(this.clip);
      this.setting = undefined;
    });
    this.before("restore", () => {
      this.clip = this.savedClips.pop() ?? this.clip;
      this.setting = undefined;
    });
    this.before("clip", (path) => {
      const matrix = context.getTransform();
      this.clip = { outer: this.clip, matrix, path: typeof path === "object" ? (path as Path2D) : undefined };
    });
  }

  /** False if the glyph has to be filled as an outline. `color` is 0xRRGGBB. */
  add(outline: Path2D, x: number, y: number, size: number, color: number): boolean {
    if (this.setting === undefined) this.setting = this.currentSetting();
    if (!this.setting) return false;
    const { matrix, clip } = this.setting;
    const place = Math.round((matrix.a * x + matrix.e) * PHASES);
    const column = Math.floor(place / PHASES);
    const stamp = stampsOf(outline, matrix.a * size, -matrix.d * size)[place - column * PHASES];
    if (!stamp) return false;
    this.isAllBlack &&= color === 0;
    const left = column + stamp.left;
    const top = Math.round(matrix.d * y + matrix.f) + stamp.top;
    const box = intersect({ left, top, right: left + stamp.width, bottom: top + stamp.height }, clip);
    if (thicknessOf(box) > 0)
      this.waiting.push({
        left: box.left,
        top: box.top,
        right: box.right,
        bottom: box.bottom,
        stamp,
        x: left,
        y: top,
        color,
      });
    return true;
  }

  /** Prints the waiting glyphs onto the canvas. */
  flush(): void {
    const waiting = this.waiting;
    if (waiting.length === 0) return;
    this.waiting = [];
    this.isAllBlack = true;
    const area = waiting.reduce<Box>(unite, waiting[0]!);
    const image = this.context.getImageData(area.left, area.top, area.right - area.left, area.bottom - area.top);
    printStamps(image.data, area, waiting);
    this.context.putImageData(image, area.left, area.top);
  }

  /** The pixels of the finished page. */
  finish(): Uint8Array {
    const rgba = this.context.canvas.data();
    printStamps(rgba, this.page, this.waiting.splice(0));
    return rgba;
  }

  /** Black on black looks the same in either order, so the rules of a table or a fraction need not wait. */
  private makeWayFor(painting: Painting): void {
    if (this.waiting.length === 0) return;
    const style = PAINTING[painting];
    if (!(style && this.isAllBlack && this.context[style] === "#000000" && this.paintsPlainly())) this.flush();
  }

  private paintsPlainly(): boolean {
    return this.context.globalCompositeOperation === "source-over" && this.context.filter === "none";
  }

  private currentSetting(): { matrix: Matrix; clip: Box } | null {
    const { context } = this;
    const { a, b, c, d, e, f } = context.getTransform();
    const isPlain = context.globalAlpha === 1 && this.paintsPlainly();
    const clip = isPlain && b === 0 && c === 0 && boxOf(this.clip);
    return clip ? { matrix: { a, b, c, d, e, f }, clip } : null;
  }

  private before(name: Painting | "save" | "restore" | "clip", act: (first: unknown) => void): void {
    const method = (this.context[name] as (...parameters: unknown[]) => void).bind(this.context);
    this.context[name] = (...parameters: unknown[]): void => {
      act(parameters[0]);
      method(...parameters);
    };
  }
}
