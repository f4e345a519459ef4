import { startStandIn } from "@openclaw/provider-stand-in";
import { onTestFinished } from "vitest";
import { askModel } from "../src/index.ts";

export const KEY = "sk-secret-0123456789";

export const text = (value) => ({ type: "text", text: value });
export const pdf = (source = "%PDF-1.7 /Type /Page %%EOF") => ({
  type: "pdf",
  data: Buffer.from(source),
  mimeType: "application/pdf",
});

/** The header of a PNG, which is all that the stand-in reads. */
export function image(side = 100) {
  const data = Buffer.alloc(25, "\x89PNG", "latin1");
  data.writeUInt32BE(side, 16);
  data.writeUInt32BE(side, 20);
  return { type: "image", data, mimeType: "image/png" };
}

export const sse = (...events) => ({
  status: 200,
  headers: { "content-type": "text/event-stream" },
  body: events.map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`).join(""),
});

export const chatChunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });

export async function setUp(api, standInOptions = {}) {
  const server = await startStandIn(standInOptions);
  onTestFinished(() => server.close());
  const defaults = {
    provider: "test",
    id: "reader",
    api,
    baseUrl: server.baseUrl(api),
    contextWindow: 200_000,
    maxOutputTokens: 8000,
    outputCapField: "max_tokens",
  };
  const ask = ({
    model,
    credentials = { apiKey: KEY },
    parts = [text("Question?")],
    system,
    output,
    effort,
    ...options
  } = {}) =>
    askModel(
      model ? { ...defaults, ...model } : defaults,
      credentials,
      { system, parts, output, effort },
      { retryDelayMs: 1, ...options },
    );
  const failure = (options) =>
    ask(options).then(
      (answer) => Promise.reject(new Error(`Expected a failure, but got "${answer.text}"`)),
      (error) => error,
    );
  return { server, ask, failure };
}

/** Handlers that keep what a caller would have on screen. */
export function screen() {
  const view = { text: "", voided: [] };
  const onText = (piece) => {
    view.text += piece;
  };
  const onDiscard = () => {
    view.voided.push(view.text);
    view.text = "";
  };
  return { view, handlers: { onText, onDiscard } };
}
