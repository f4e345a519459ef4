import type { Dict } from "#pdfjs/core.js";
import type { Box } from "../../geometry.ts";
import type { PageLimits } from "../page-limits.ts";
import type { Artwork } from "./artwork.ts";
import type { GraphicsState } from "./graphics-state.ts";
import type { Marks } from "./marks.ts";
import type { Path } from "./path.ts";
import type { Resources, XObject } from "./resources.ts";
import type { OperatorName, Scanner } from "./scanner.ts";
import type { Typesetter } from "./typesetter.ts";

/** What operators act on. */
export interface Drawing {
  readonly state: GraphicsState;
  readonly artwork: Artwork;
  readonly marks: Marks;
  readonly path: Path;
  readonly typesetter: Typesetter;
  readonly resources: Resources;
  readonly limits: PageLimits;
  readonly inForm: boolean;
  damaged: boolean;
  /** A named resource as it stands in its dictionary, so perhaps a reference. */
  lookUp(category: string, name: string): unknown;
  drawForm(form: XObject): Promise<void>;
  /** Text in a soft mask shows in whatever is painted through it. */
  readMask(mask: Dict): Promise<void>;
  /** Reads the words of a tiling pattern that fills `area`. */
  readPattern(name: string, area: Box): Promise<void> | undefined;
  save(): void;
  restore(): void;
  endMark(): void;
}

/** `at` is the index of its first operand; stray ones before that are ignored. It returns a promise only to wait. */
export type Handler = (drawing: Drawing, operands: Scanner, at: number) => Promise<void> | void;

export type Operators = Partial<Record<OperatorName, [arity: number, handler: Handler]>>;
