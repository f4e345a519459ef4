export interface Input {
  path: string;
  bytes: Uint8Array;
}

export interface Setting {
  /** Where the inputs are, and where outputs may go. */
  folder: string;
  configPath: string;
}

/** Each gives its output as text, so that it can be seen to have done the work. */
export interface Operations {
  /** Every page as Markdown, with OCR where it is needed. */
  extract?(input: Input): Promise<string>;
  /** Every page, with an image of each figure. */
  exportFigures?(input: Input): Promise<string>;
  chunk?(input: Input): Promise<string>;
  search?(input: Input): Promise<string>;
  /** Draws the first page. */
  render?(input: Input): Promise<string>;
  ask?(input: Input): Promise<string>;
  /** Has every page read, for an answer in `LISTING.schema`. */
  list?(input: Input): Promise<string>;
  /** Asks about each of the files, which are all that their folder holds. */
  askEach?(...inputs: Input[]): Promise<string>;
}

/** Starts an interface. What it starts ends with `stack`. */
export type Interface = (setting: Setting, stack: AsyncDisposableStack) => Promise<Operations>;

export const QUESTION = "When does dredging close the east channel?";
export const FIGURE_FOLDER = "figures";

const row = { type: "object", properties: { item: { type: "string" }, amount: { type: "number" } } };
export const LISTING = {
  prompt: "List the rows of every table.",
  maxPages: 1000,
  schema: { type: "object", properties: { rows: { type: "array", items: row } }, required: ["rows"] },
};
