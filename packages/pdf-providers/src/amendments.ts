import type { Model } from "@openclaw/model-resolver";
import type { Protocol, RequestSettings } from "./protocol.ts";
import type { ProviderError } from "./provider-error.ts";

/** Anthropic requires a cap, and refuses one above the model's own: "max_tokens: 16000 > 8192, which is the maximum". */
const OUTPUT_CAP_REFUSAL = /max_tokens: \d+ > ([1-9]\d*)/;
const EFFORT_WORDING = /effort|thinking|reasoning/i;
const SCHEMA_WORDING = /schema|grammar|response_?(?:format|mime)|output_config|structured output/i;
/** Google often says no more than this. */
const VAGUE_WORDING = /an invalid argument/;

/** What each model's server has turned down. A model is resolved anew for each call, so this lasts for one call. */
const rejectedBy = new WeakMap<Model, ReadonlySet<string>>();

/** The settings of a request, which give way one by one when the server turns them down. */
export class Amendments {
  readonly #model: Model;
  readonly #optionalFields: readonly string[];
  readonly #wanted: Omit<RequestSettings, "rejectedFields">;
  readonly #rejected: Set<string>;

  constructor(model: Model, protocol: Protocol, wanted: Omit<RequestSettings, "rejectedFields">) {
    this.#model = model;
    this.#optionalFields = protocol.optionalFields ?? [];
    this.#wanted = { ...wanted };
    this.#rejected = new Set(rejectedBy.get(model));
  }

  get settings(): RequestSettings {
    const { maxOutputTokens, effort, output } = this.#wanted;
    return {
      maxOutputTokens,
      effort: this.#rejected.has("effort") ? undefined : effort,
      output: this.#rejected.has(this.#schemaKey) ? undefined : output,
      rejectedFields: this.#rejected,
    };
  }

  /** Gives up what the failure may be about, and says whether there was anything to give up. */
  amendFor(error: ProviderError): boolean {
    const allowedCap = Number(OUTPUT_CAP_REFUSAL.exec(error.message)?.[1]);
    if (allowedCap < this.#wanted.maxOutputTokens) {
      this.#wanted.maxOutputTokens = allowedCap;
      return true;
    }
    const suspect = this.#suspectOf(error);
    if (suspect) this.#rejected.add(suspect);
    return suspect !== undefined;
  }

  /** The request has succeeded, so the other parts of a long reading need not be refused first. */
  remember(): void {
    rejectedBy.set(this.#model, this.#rejected.union(rejectedBy.get(this.#model) ?? new Set()));
  }

  get #schemaKey(): string {
    return `schema ${this.#wanted.output?.name}`;
  }

  #suspectOf({ code, message, status }: ProviderError): string | undefined {
    // Local servers answer 500 to a schema that they cannot turn into a grammar.
    if (code !== "bad_request" && code !== "pdf_refused" && !(code === "server_error" && status)) return undefined;
    const { effort, output } = this.settings;
    if (output && SCHEMA_WORDING.test(message) && !/effort/.test(message)) return this.#schemaKey;
    if (code === "server_error") return undefined;
    if (effort && (EFFORT_WORDING.test(message) || message.includes("output_config"))) return "effort";
    const field = this.#optionalFields.find(
      (name) => !this.#rejected.has(name) && new RegExp(`\\b${name}\\b`).test(message),
    );
    if (field) return field;
    // Many servers do not say which field they object to, and a schema is the likeliest.
    return output && (code === "bad_request" || VAGUE_WORDING.test(message)) ? this.#schemaKey : undefined;
  }
}
