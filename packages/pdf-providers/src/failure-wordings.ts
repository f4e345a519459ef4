import type { ProviderErrorCode } from "./provider-error.ts";

/**
 * How providers word each failure. The first match counts, and outranks the HTTP status: llama.cpp answers bad input
 * with 500, OpenRouter with 404, and Google a bad key with 400.
 */
export const CODES_BY_WORDING: readonly (readonly [ProviderErrorCode, readonly RegExp[]])[] = [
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
export const PDF_WORDING =
  /\b(?:pdf|document|file)s?\b|page limit|media_processing_failed|document_text_limit_exceeded|invalid_file|an invalid argument/i;

/** For errors inside a 200, which have no status to go by. */
export const RATE_LIMIT_WORDING = /rate.?limit|RESOURCE_EXHAUSTED/i;
export const BAD_REQUEST_WORDING =
  /invalid_(?:request_error|prompt|image|base64)|INVALID_ARGUMENT|image_(?:parse_error|too_small)|image_(?:file|media)|data_residency/;

/** OpenAI's and Azure's filters turn a prompt down with an error instead of a stop reason. */
export const FILTER_WORDING = /_policy_violation|bio_policy|content_filter/;
