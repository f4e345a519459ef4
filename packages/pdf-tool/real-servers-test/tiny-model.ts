import { writeGguf } from "./gguf.ts";

export const ANSWER = "Read.";
/** A byte of text is a token, so a few pages overflow this. */
export const CONTEXT_TOKENS = 8192;

const WIDTH = 64;
const END = "</s>";
const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, byte: 6 };
const byteToken = (code) => `<0x${code.toString(16).toUpperCase().padStart(2, "0")}>`;

const VOCABULARY = [
  ["<unk>", TOKEN_TYPE.unknown],
  ["<s>", TOKEN_TYPE.control],
  [END, TOKEN_TYPE.control],
  ["▁", TOKEN_TYPE.normal],
  [ANSWER, TOKEN_TYPE.normal],
  ...Array.from({ length: 256 }, (_, code) => [byteToken(code), TOKEN_TYPE.byte]),
];

/** Least wanted first. Where a JSON grammar forbids the end, the model closes whatever is open. */
const PREFERENCES = [...[...'1[{:,]}"'].map((character) => byteToken(character.charCodeAt(0))), END];

const row = (...start) => Array.from({ length: WIDTH }, (_, index) => start[index] ?? 0);

/**
 * A language model of 300 KB that gives `ANSWER` to everything. Its one layer is all zeros, so the next token depends
 * only on whether the last one was the answer.
 */
export function tinyModel() {
  const tokens = VOCABULARY.map(([token]) => token);
  const rank = (token) => 2 * (PREFERENCES.indexOf(token) + 1);
  const counts = {
    context_length: CONTEXT_TOKENS,
    embedding_length: WIDTH,
    feed_forward_length: WIDTH,
    block_count: 1,
    "attention.head_count": 1,
  };
  const template = "{% for message in messages %}{{ message.content }}\n{% endfor %}Answer:";
  return writeGguf(
    [
      ["general.architecture", "string", "llama"],
      ...Object.entries(counts).map(([name, count]) => [`llama.${name}`, "uint32", count]),
      ["llama.attention.layer_norm_rms_epsilon", "float32", 1e-5],
      ["tokenizer.ggml.model", "string", "llama"],
      ["tokenizer.ggml.tokens", "string", tokens],
      ["tokenizer.ggml.scores", "float32", tokens.map(() => 0)],
      ["tokenizer.ggml.token_type", "int32", VOCABULARY.map(([, type]) => type)],
      ["tokenizer.ggml.eos_token_id", "uint32", tokens.indexOf(END)],
      ["tokenizer.chat_template", "string", template],
    ],
    [
      ["token_embd.weight", tokens.map((token) => (token === ANSWER ? row(0, 1) : row(1, 0)))],
      [
        "output.weight",
        tokens.map((token) => (token === ANSWER ? row(2 * rank(END), 0) : row(rank(token), rank(token)))),
      ],
      ...["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"].map((name) => [`${name}.weight`, [row().fill(1)]]),
      ...["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"].map((name) => [
        `blk.0.${name}.weight`,
        Array.from({ length: WIDTH }, () => row()),
      ]),
    ],
  );
}
