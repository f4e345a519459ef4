/** The short names that OpenClaw knows without being told. */
export const BUILT_IN_ALIASES: ReadonlyMap<string, string> = new Map([
  ["opus", "anthropic/opus"],
  ["sonnet", "anthropic/sonnet"],
  ["gpt", "openai/gpt-5.4"],
  ["gpt-mini", "openai/gpt-5.4-mini"],
  ["gpt-nano", "openai/gpt-5.4-nano"],
  ["gemini", "google/gemini-3.1-pro"],
  ["gemini-flash", "google/gemini-3-flash"],
  ["gemini-flash-lite", "google/gemini-3.1-flash-lite"],
]);

/** Ids that OpenClaw accepts and the provider does not. The first match counts. */
const RESPELLINGS: ReadonlyMap<string, readonly (readonly [typed: RegExp, served: string])[]> = new Map([
  [
    "anthropic",
    [
      [/^(opus|sonnet)$/, "claude-$1-5"],
      [/^haiku$/, "claude-haiku-4-5"],
      [/^fable$/, "claude-fable-5-1"],
      [/^(opus|sonnet|haiku|fable|mythos)-(\d+)$/, "claude-$1-$2"],
      [/^(?:claude-)?(opus|sonnet|haiku|fable|mythos)-(\d+)[.-](\d)$/, "claude-$1-$2-$3"],
      [/^anthropic\/(.+)/, "$1"],
    ],
  ],
  [
    "google",
    [
      [/^gemini-3(?:\.1)?-pro(?:-preview)?$/, "gemini-3.1-pro-preview"],
      [/^gemini-3(?:\.1)?-flash(?:-preview)?$/, "gemini-3-flash-preview"],
      [/^gemini-3\.1-flash-lite-preview$/, "gemini-3.1-flash-lite"],
      [/^gemma-4-26b$/, "gemma-4-26b-a4b-it"],
    ],
  ],
  [
    "xai",
    [
      [/^(grok-4\.\d)-latest$/, "$1"],
      [/^grok-build-latest$/, "grok-4.5"],
      [/^(grok-4(?:-1)?-fast)-reasoning$/, "$1"],
    ],
  ],
  [
    "openrouter",
    [
      [/^(deepseek-v4-(?:flash|pro))$/, "deepseek/$1"],
      [/^([^/]+)$/, "openrouter/$1"],
      [/^openrouter\/(.+\/.+)/, "$1"],
    ],
  ],
]);

/** A model's id as its provider spells it. */
export function servedId(provider: string, typed: string): string {
  const id = typed.trim().toLowerCase();
  const rule = RESPELLINGS.get(provider)?.find(([pattern]) => pattern.test(id));
  return rule ? id.replace(...rule) : typed.trim();
}
