import { ProviderError, type ProviderErrorCode } from "./provider-error.ts";

/** Wording comes before status: llama.cpp answers bad input with 500, OpenRouter with 404 and Google a bad key with 400. */
const CODES_BY_WORDING: readonly (readonly [ProviderErrorCode, readonly RegExp[]])[] = [
  [
    "quota_exceeded",
    [
      /insufficient_quota|billing_hard_limit/i, // OpenAI
      /credit balance is too low|spend_limit_reached|billing_error/i, // Anthropic
      /quotaId\W+\w*PerDay/, // Google; its limits for each minute are worded as quotas too, and do pass
    ],
  ],
  ["auth_failed", [/API_KEY_INVALID|API key not valid|incorrect API key|authentication_error|permission_error/i]],
  [
    "request_too_large",
    [
      /request_too_large|request_body_too_large|decoded body exceeds/, // Anthropic, OpenCode
      /payload size exceeds|referenced files bytes are too large/i, // Google
      /request too large for/i, // OpenAI and Groq: more tokens than a minute allows, so waiting cannot help
    ],
  ],
  [
    "context_overflow",
    [
      /prompt (is )?too long|prompt exceeds max length|exceed context limit/i, // Anthropic, z.ai
      /input token count.{0,40}exceeds the maximum/i, // Google
      /context_length_exceeded|exceeds the context (window|length)/i, // OpenAI, Ollama
      /maximum (context|prompt|model) length/i, // OpenRouter, vLLM, DeepSeek, Mistral, xAI
      /reduce the length of the messages/i, // Groq
      /exceed_context_size_error|exceeds the available context size/i, // llama.cpp
      /(greater|longer) than the (model'?s )?context length|context length of only/i, // LM Studio, Together
      /exceeded model token limit|token limit exceeded/i, // Kimi
      /context window exceeds limit/i, // MiniMax
      /range of input length should be/i, // DashScope
      /token count.{0,30}exceeds the limit|model_max_prompt_tokens_exceeded/i, // Copilot
      /maximum allowed input length|but the configured context size is/i, // Poolside, DS4
      /(input|context|request|message)s? (is |was )?too long|too many (input )?tokens/i, // Bedrock and other gateways
      /context (window|length|size).{0,20}exceeded|exceed.{0,30}context (window|length|size)/i,
    ],
  ],
  [
    "too_many_images",
    [
      /at most [1-9]\d* image|too many images|too much media/i, // vLLM, Groq, Anthropic
      /(maximum|max|number) (of )?(\d+ )?images|only supports one image/i, // Mistral, Ollama
    ],
  ],
  [
    "image_too_large",
    [/image_dimensions_too_large|image_(file_)?too_large|patches after processing|image.{0,40}(exceeds?|too large)/i], // Anthropic, OpenAI
  ],
  [
    "images_unsupported",
    [
      /image input is not supported|support (image|vision|multimodal)/i, // llama.cpp, Ollama, OpenRouter
      /at most 0 image|not a multimodal model|required for image input/i, // vLLM, local Ollama
      /image_url is only supported|unknown variant .image_url/i, // OpenAI, DeepSeek
    ],
  ],
];

/** These apply only to a request that holds a PDF. Google may say no more than that an argument is invalid. */
const PDF_WORDING =
  /\b(?:pdf|document|file)s?\b|page limit|media_processing_failed|document_text_limit_exceeded|invalid_file|an invalid argument/i;

/** For errors inside a 200, which have no status to go by. */
const RATE_LIMIT_WORDING = /rate.?limit|RESOURCE_EXHAUSTED/i;
const BAD_REQUEST_WORDING =
  /invalid_(?:request_error|prompt|image|base64)|INVALID_ARGUMENT|image_(?:parse_error|too_small)|image_(?:file|media)|data_residency/;

/** OpenAI's and Azure's filters turn a prompt down with an error instead of a stop reason. */
const FILTER_WORDING = /_policy_violation|bio_policy|content_filter/;

const CODES_BY_STATUS: Readonly<Record<number, ProviderErrorCode>> = {
  401: "auth_failed",
  402: "quota_exceeded",
  403: "auth_failed",
  404: "model_not_found",
  407: "auth_failed",
  408: "server_error",
  409: "server_error",
  413: "request_too_large",
};

const HEADLINES: Partial<Record<ProviderErrorCode, string>> = {
  quota_exceeded: "The account is out of quota or credit",
  auth_failed: "The provider did not accept the credentials",
  request_too_large: "The request is too large",
  context_overflow: "The request does not fit the model's context window",
  too_many_images: "The request has too many images",
  image_too_large: "An image is too large",
  images_unsupported: "The model does not take images",
  pdf_refused: "The provider refused the PDF",
  refused: "The provider's filter refused the request",
  rate_limited: "The provider's rate limit was reached",
  model_not_found: "The model or endpoint was not found",
  bad_request: "The provider rejected the request",
};

/** Validation errors quote the offending input under these keys, and ours is the user's document. */
const ECHO_KEYS = new Set(["input", "body", "request"]);

export interface Failure {
  /** Parsed JSON in any provider's shape, or plain text. */
  body: unknown;
  status?: number;
  headers?: Headers;
}

/** An error that a provider reported inside a successful response. */
export class ReportedFailure extends Error {
  readonly body: unknown;

  constructor(body: unknown) {
    super("The provider reported an error.");
    this.body = body;
  }
}

export function classifyFailure({ body, status, headers }: Failure, hasPdf: boolean): ProviderError {
  const wording = withoutEchoes(body);
  const error = field(body, "error") ?? body;
  const innerCode = field(error, "code");
  const anyStatus = status ?? (typeof innerCode === "number" && innerCode >= 400 ? innerCode : undefined);
  const code = codeOf(wording, anyStatus, hasPdf);
  const detail = withoutEchoes(field(error, "message") ?? error);
  const headline = `${HEADLINES[code] ?? "The provider failed"}${anyStatus ? ` (HTTP ${anyStatus})` : ""}`;
  return new ProviderError(code, detail ? `${headline}: ${detail}` : headline, {
    status: anyStatus,
    retryAfterMs: retryAfterMs(headers, wording),
  });
}

export function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

function codeOf(wording: string, status: number | undefined, hasPdf: boolean): ProviderErrorCode {
  const byWording = CODES_BY_WORDING.find(([, patterns]) => patterns.some((pattern) => pattern.test(wording)))?.[0];
  // Rate limits speak of tokens and images too, and only these two kinds of 429 will not pass.
  if (status === 429 && byWording !== "quota_exceeded" && byWording !== "request_too_large") return "rate_limited";
  if (byWording) return byWording;
  const byStatus = status && CODES_BY_STATUS[status];
  if (byStatus) return byStatus;
  if (status === undefined && RATE_LIMIT_WORDING.test(wording)) return "rate_limited";
  if (FILTER_WORDING.test(wording)) return "refused";
  if (wording.includes("reasoning_deadline_exceeded")) return "reasoning_exhausted";
  if (status === undefined ? !BAD_REQUEST_WORDING.test(wording) : status >= 500) return "server_error";
  return hasPdf && PDF_WORDING.test(wording) ? "pdf_refused" : "bad_request";
}

function withoutEchoes(value: unknown): string {
  if (typeof value === "string") return value;
  return JSON.stringify(value, (key, inner) => (ECHO_KEYS.has(key) ? undefined : inner)) ?? "";
}

function retryAfterMs(headers: Headers | undefined, wording: string): number | undefined {
  const retryAfter = headers?.get("retry-after") || undefined;
  const wait = [
    Number(headers?.get("retry-after-ms") || undefined),
    Number(retryAfter) * 1000,
    Date.parse(retryAfter ?? "") - Date.now(),
    Number(/"retryDelay":"([\d.]+)s"/.exec(wording)?.[1]) * 1000, // Google's RetryInfo
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
