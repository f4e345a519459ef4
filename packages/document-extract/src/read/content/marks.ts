import { ExtractError } from "../../errors.ts";
import { MAX_CONTENT_NESTING } from "../../limits.ts";

export interface Mark {
  markedId?: number | undefined;
  actualText?: string | undefined;
  artifact?: boolean;
  hidden?: boolean;
}

interface Level {
  markedId: number;
  artifact: boolean;
  hidden: boolean;
  replacing: boolean;
  /** Set on the level that began the replacing. */
  actualText: string | undefined;
}

export function checkNesting(depth: number): void {
  if (depth <= MAX_CONTENT_NESTING) return;
  throw new ExtractError("limit_exceeded", `the page's content nests more than ${MAX_CONTENT_NESTING} deep`);
}

/** The marked-content sequences that are open, and what they say together about the content inside. */
export class Marks {
  markedId = -1;
  artifact = false;
  hidden = false;
  /** ActualText stands for the glyphs. */
  replacing = false;
  /** In a soft mask, whose shapes paint nothing, or a pattern, whose area is painted already. */
  textOnly = false;
  private readonly outer: Level[] = [];

  get paints(): boolean {
    return !this.hidden && !this.textOnly;
  }

  get depth(): number {
    return this.outer.length;
  }

  begin(mark: Mark): void {
    const { markedId, artifact, hidden, replacing } = this;
    this.outer.push({ markedId, artifact, hidden, replacing, actualText: replacing ? undefined : mark.actualText });
    checkNesting(this.depth);
    this.markedId = mark.markedId ?? markedId;
    this.artifact ||= mark.artifact === true;
    this.hidden ||= mark.hidden === true;
    this.replacing ||= mark.actualText !== undefined;
  }

  /** Returns the ActualText that ends here, if any. */
  end(): string | undefined {
    const outer = this.outer.pop();
    if (!outer) return undefined;
    this.markedId = outer.markedId;
    this.artifact = outer.artifact;
    this.hidden = outer.hidden;
    this.replacing = outer.replacing;
    return outer.actualText;
  }
}
