// What a model's id says about it, for use where the config says nothing.

const VISION = [
  /claude|gemini|gemma-?[34](?!.*\b1b)/,
  /gpt-(?:4o|4\.\d|4-turbo|[5-9])|\bo4\b|\bo[13]\b(?!-mini)/,
  /grok-[4-9]|deepseek-flash|qwen3\.[5-9]|llama-?4/,
  /pixtral|mistral-(?:large|medium|small)-?(?:latest|3|2[5-9])/,
  /vision|vl\b|llava|minicpm-v|moondream/,
];

const TEXT_ONLY = [
  /gpt-oss|gpt-3\.5|\bo[13]-mini|codestral|mistral-nemo|gemma-?3.*\b1b|llama-?3\.[13]/,
  /deepseek-(?:chat|r1|v3|v4-pro)|qwen3-coder/,
];

/** Their reasoning cannot be turned off, or is on unless it is. It spends the same cap as the answer. */
const REASONING = [
  /claude-(?:fable|mythos|(?:opus|sonnet|haiku)-[5-9])/,
  /gemini-(?:[3-9]|helium|(?:pro|flash|flash-lite)-latest)(?!.*image)/,
  /gpt-oss|gpt-5(?:-mini|-nano)?$|gpt-[\d.]+-(?:astra|cyber|pro)|gpt-(?:6\.\d+|[7-9][\d.]*)-sol|(?:^|\/)o[134](?:-mini)?$/,
  /grok-(?:4\.[5-9]|[5-9])|mistral-large-(?:4|latest)/,
];

/** Claude 4.5 and all before it. Later ones have a million tokens. */
const SHORT_CLAUDE = [/claude-(?:3|[a-z]+-4(?:-[0-5])?(?:-\d{8}|-latest)?$)/];

const isIn =
  (patterns: readonly RegExp[]) =>
  (id: string): boolean =>
    patterns.some((pattern) => pattern.test(id.toLowerCase()));

export const isVisionFamily = isIn(VISION);
export const isTextOnlyFamily = (id: string): boolean => isIn(TEXT_ONLY)(id) && !isVisionFamily(id);
export const alwaysReasons = isIn(REASONING);
export const isShortClaude = isIn(SHORT_CLAUDE);
