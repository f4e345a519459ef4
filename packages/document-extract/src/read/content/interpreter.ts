import type { Dict } from "#pdfjs/core.js";
import { ExtractError } from "../../errors.ts";
import { type Box, intersect } from "../../geometry.ts";
import { MAX_FORM_DEPTH } from "../../limits.ts";
import { boundsAfter, type Matrix, matrixAt, multiply } from "../../matrix.ts";
import type { StreamBytes } from "../../pdfjs/stream-bytes.ts";
import { dictOf, numbersOf } from "../../pdfjs/values.ts";
import type { PageLimits } from "../page-limits.ts";
import { Artwork } from "./artwork.ts";
import type { Drawing } from "./drawing.ts";
import { graphicsOperators } from "./graphics-operators.ts";
import { type GraphicsState, initialState, mixesWithGround } from "./graphics-state.ts";
import { markOperators } from "./mark-operators.ts";
import { checkNesting, Marks } from "./marks.ts";
import { Path } from "./path.ts";
import type { Resources, XObject } from "./resources.ts";
import { END, OPERATOR_NAMES, Scanner } from "./scanner.ts";
import { textOperators } from "./text-operators.ts";
import { middleTile } from "./tile-text.ts";
import { Typesetter } from "./typesetter.ts";

const operators = { ...graphicsOperators, ...textOperators, ...markOperators };
const ARITIES = Uint8Array.from(OPERATOR_NAMES, (name) => operators[name]?.[0] ?? 0);
const HANDLERS = OPERATOR_NAMES.map((name) => operators[name]?.[1]);

/** What drawing a form costs however short it is, in bytes of the page's allowance. */
const FORM_COST_BYTES = 256;

/** Runs a page's content once, gathering its text and artwork. */
export class Interpreter implements Drawing {
  state: GraphicsState;
  readonly marks: Marks = new Marks();
  readonly artwork: Artwork = new Artwork(this.marks);
  readonly path: Path = new Path();
  readonly typesetter: Typesetter;
  readonly limits: PageLimits;
  readonly resources: Resources;
  damaged = false;
  /** Resource dictionaries, the page's first and then those of the open forms. */
  private readonly scopes: (Dict | undefined)[];
  private readonly openForms: Dict[] = [];
  private readonly masksRead = new Set<Dict>();
  private saved: GraphicsState[] = [];
  /** Marks below this depth belong to an enclosing stream. */
  private markFloor = 0;
  /** The matrix that the current stream began with, from which its patterns are placed. */
  private base: Matrix;

  constructor(resources: Resources, pageResources: Dict | undefined, state: GraphicsState, limits: PageLimits) {
    this.limits = limits;
    this.typesetter = new Typesetter(this.artwork, this.marks, limits);
    this.resources = resources;
    this.scopes = [pageResources];
    this.state = state;
    this.base = state.matrix;
  }

  get inForm(): boolean {
    return this.openForms.length > 0;
  }

  /** Counts content against the page's allowance. */
  admit({ bytes, damaged }: StreamBytes): Uint8Array {
    this.damaged ||= damaged;
    this.limits.content.spend(bytes.length + FORM_COST_BYTES);
    return bytes;
  }

  async run(content: Uint8Array): Promise<void> {
    const scanner = new Scanner(content);
    const [state, saved, markFloor, base] = [{ ...this.state }, this.saved, this.markFloor, this.base];
    this.base = state.matrix;
    this.saved = [];
    this.markFloor = this.marks.depth;
    for (let wait = this.runUntilWait(scanner); wait; wait = this.runUntilWait(scanner)) await wait;
    while (this.marks.depth > this.markFloor) this.endMark();
    [this.state, this.saved, this.markFloor, this.base] = [state, saved, markFloor, base];
  }

  async drawForm({ dict, content }: XObject): Promise<void> {
    if (!content || this.openForms.some((open) => open.objId === dict.objId)) return;
    if (this.openForms.length === MAX_FORM_DEPTH) {
      throw new ExtractError("limit_exceeded", `the page's forms nest more than ${MAX_FORM_DEPTH} deep`);
    }
    const outer = this.state;
    this.state = stateInForm(outer, dict);
    this.openForms.push(dict);
    this.scopes.push(dictOf(dict.get("Resources")));
    await this.run(this.admit(content));
    this.scopes.pop();
    this.openForms.pop();
    this.state = outer;
  }

  async readMask(mask: Dict): Promise<void> {
    const form = this.masksRead.has(mask) ? undefined : this.resources.xObject(mask.getRaw("G"));
    if (!form) return;
    this.masksRead.add(mask);
    await this.readTextOf(form, this.state);
  }

  readPattern(name: string, area: Box): Promise<void> | undefined {
    const pattern = this.resources.xObject(this.lookUp("Pattern", name));
    const clip = intersect(area, this.state.clip);
    const matrix = pattern && middleTile(pattern, this.base, clip);
    return matrix && this.readTextOf(pattern, initialState(matrix, clip));
  }

  lookUp(category: string, name: string): unknown {
    for (let index = this.scopes.length - 1; index >= 0; index--) {
      const entry = dictOf(this.scopes[index]?.get(category))?.getRaw(name);
      if (entry !== undefined) return entry;
    }
    return undefined;
  }

  save(): void {
    checkNesting(this.saved.push({ ...this.state }));
  }

  restore(): void {
    this.state = this.saved.pop() ?? this.state;
  }

  endMark(): void {
    const actualText = this.marks.depth > this.markFloor ? this.marks.end() : undefined;
    if (actualText !== undefined) this.typesetter.endReplacement(actualText);
  }

  private async readTextOf(form: XObject, state: GraphicsState): Promise<void> {
    const [outer, textOnly] = [this.state, this.marks.textOnly];
    [this.state, this.marks.textOnly] = [state, true];
    await this.drawForm(form);
    [this.state, this.marks.textOnly] = [outer, textOnly];
  }

  /** The hot loop stays out of the async function, which would slow it. */
  private runUntilWait(scanner: Scanner): Promise<void> | undefined {
    for (let operator = scanner.next(); operator !== END; operator = scanner.next()) {
      const first = scanner.count - ARITIES[operator]!;
      const wait = first >= 0 && HANDLERS[operator]?.(this, scanner, first);
      if (wait) return wait;
    }
    return undefined;
  }
}

function stateInForm(outer: GraphicsState, form: Dict): GraphicsState {
  const state = { ...outer };
  const matrix = numbersOf(form.getArray("Matrix"), 6);
  const bounds = numbersOf(form.getArray("BBox"), 4);
  if (matrix) state.matrix = multiply(matrixAt(matrix), outer.matrix);
  if (bounds) state.clip = intersect(outer.clip, boundsAfter(state.matrix, bounds));
  if (form.has("Group")) {
    state.groupAlpha *= outer.fillAlpha;
    state.inBlendedGroup = mixesWithGround(outer);
    state.fillAlpha = state.strokeAlpha = 1;
  }
  return state;
}
