import type { Dict } from "#pdfjs/core.js";
import { ExtractError } from "../../errors.ts";
import { intersect } from "../../geometry.ts";
import { inMegabytes, MAX_FORM_DEPTH, MAX_PAGE_CONTENT_BYTES } from "../../limits.ts";
import { boundsAfter, matrixAt, multiply } from "../../matrix.ts";
import type { StreamBytes } from "../../pdfjs/stream-bytes.ts";
import { dictOf, numbersOf } from "../../pdfjs/values.ts";
import { Artwork } from "./artwork.ts";
import type { Drawing } from "./drawing.ts";
import { graphicsOperators } from "./graphics-operators.ts";
import { type GraphicsState, mixesWithGround } from "./graphics-state.ts";
import { markOperators } from "./mark-operators.ts";
import { checkNesting, Marks } from "./marks.ts";
import { Path } from "./path.ts";
import type { Resources, XObject } from "./resources.ts";
import { END, OPERATOR_NAMES, Scanner } from "./scanner.ts";
import { textOperators } from "./text-operators.ts";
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
  readonly typesetter: Typesetter = new Typesetter(this.artwork, this.marks);
  readonly resources: Resources;
  damaged = false;
  /** Resource dictionaries, the page's first and then those of the open forms. */
  readonly #scopes: (Dict | undefined)[];
  readonly #openForms: Dict[] = [];
  readonly #masksRead = new Set<Dict>();
  #saved: GraphicsState[] = [];
  /** Marks below this depth belong to an enclosing stream. */
  #markFloor = 0;
  #bytesLeft = MAX_PAGE_CONTENT_BYTES;

  constructor(resources: Resources, pageResources: Dict, state: GraphicsState) {
    this.resources = resources;
    this.#scopes = [pageResources];
    this.state = state;
  }

  get inForm(): boolean {
    return this.#openForms.length > 0;
  }

  /** Counts content against the page's allowance. */
  admit({ bytes, damaged }: StreamBytes): Uint8Array {
    this.damaged ||= damaged;
    this.#bytesLeft -= bytes.length + FORM_COST_BYTES;
    if (this.#bytesLeft >= 0) return bytes;
    throw new ExtractError(
      "limit_exceeded",
      `the page's content is larger than ${inMegabytes(MAX_PAGE_CONTENT_BYTES)}`,
    );
  }

  async run(content: Uint8Array): Promise<void> {
    const scanner = new Scanner(content);
    const [state, saved, markFloor] = [{ ...this.state }, this.#saved, this.#markFloor];
    this.#saved = [];
    this.#markFloor = this.marks.depth;
    for (let wait = this.#runUntilWait(scanner); wait; wait = this.#runUntilWait(scanner)) await wait;
    while (this.marks.depth > this.#markFloor) this.endMark();
    [this.state, this.#saved, this.#markFloor] = [state, saved, markFloor];
  }

  async drawForm({ dict, content }: XObject): Promise<void> {
    if (!content || this.#openForms.some((open) => open.objId === dict.objId)) return;
    if (this.#openForms.length === MAX_FORM_DEPTH) {
      throw new ExtractError("limit_exceeded", `the page's forms nest more than ${MAX_FORM_DEPTH} deep`);
    }
    const outer = this.state;
    this.state = stateInForm(outer, dict);
    this.#openForms.push(dict);
    this.#scopes.push(dictOf(dict.get("Resources")));
    await this.run(this.admit(content));
    this.#scopes.pop();
    this.#openForms.pop();
    this.state = outer;
  }

  async readMask(mask: Dict): Promise<void> {
    const form = this.#masksRead.has(mask) ? undefined : this.resources.xObject(mask.getRaw("G"));
    if (!form) return;
    this.#masksRead.add(mask);
    const { inMask } = this.marks;
    this.marks.inMask = true;
    await this.drawForm(form);
    this.marks.inMask = inMask;
  }

  lookUp(category: string, name: string): unknown {
    for (let index = this.#scopes.length - 1; index >= 0; index--) {
      const entry = dictOf(this.#scopes[index]?.get(category))?.getRaw(name);
      if (entry !== undefined) return entry;
    }
    return undefined;
  }

  save(): void {
    checkNesting(this.#saved.push({ ...this.state }));
  }

  restore(): void {
    this.state = this.#saved.pop() ?? this.state;
  }

  endMark(): void {
    const actualText = this.marks.depth > this.#markFloor ? this.marks.end() : undefined;
    if (actualText !== undefined) this.typesetter.endReplacement(actualText);
  }

  /** The hot loop stays out of the async function, which would slow it. */
  #runUntilWait(scanner: Scanner): Promise<void> | undefined {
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
