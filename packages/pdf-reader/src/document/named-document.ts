import {
  ExtractError,
  type OpenOptions,
  openPdf,
  type Page,
  type PdfDocument,
  type ReadOptions,
} from "@openclaw/document-extract";
import { DocumentError } from "../errors.ts";

/** A PDF that is opened on first use, and whose errors name it. */
export class NamedDocument {
  readonly #bytes: Uint8Array;
  readonly #options: OpenOptions;
  readonly #name: string;
  #opening: Promise<PdfDocument> | undefined;

  constructor(bytes: Uint8Array, name: string, options: OpenOptions) {
    this.#bytes = bytes;
    this.#options = options;
    this.#name = name;
  }

  use<Result>(work: (document: PdfDocument) => Promise<Result>): Promise<Result> {
    return this.#open()
      .then(work)
      .catch((error: unknown) => Promise.reject(this.#named(error)));
  }

  async *pages(options: ReadOptions): AsyncGenerator<Page> {
    try {
      yield* (await this.#open()).pages(options);
    } catch (error) {
      throw this.#named(error);
    }
  }

  async close(): Promise<void> {
    const document = await this.#opening?.catch(() => undefined);
    await document?.close();
  }

  #open(): Promise<PdfDocument> {
    this.#opening ??= openPdf(this.#bytes, this.#options);
    return this.#opening;
  }

  #named(error: unknown): unknown {
    if (!(error instanceof ExtractError)) return error;
    return new DocumentError(error.code, `${this.#name}: ${error.message}`, { cause: error });
  }
}
