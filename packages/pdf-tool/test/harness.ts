import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { buildPdf, lines, picture } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { startStandIn } from "@openclaw/provider-stand-in";
import { onTestFinished } from "vitest";
import { createPdfReadTool, createPdfTool } from "../src/index.ts";

const FILLER = [
  "The committee met in the spring and reviewed the usual matters at length,",
  "and the members agreed that the work should carry on as it had before,",
  "with no change to the plan that had been drawn up in the previous year.",
];

/** A page with enough text to need no image. */
export const prosePage = (...sentences) => lines(72, 200, [...sentences, ...FILLER]);
export const scanPage = () => picture(0, 0, 612, 792);
export const figurePage = (sentence) => prosePage(sentence) + picture(72, 320, 460, 330);
export const prosePdf = (pageCount, facts = {}) =>
  buildPdf(range(1, pageCount).map((page) => (facts[page] ? prosePage(facts[page]) : prosePage())));
export const scanPdf = (pageCount) => buildPdf(range(1, pageCount).map(scanPage));

/** About 4,000 characters a page, in which every line has a word of its own. */
export const densePdf = (pageCount) =>
  buildPdf(
    range(1, pageCount).map((page) =>
      lines(
        72,
        90,
        range(1, 48).map((line) => `${FILLER[line % 3]} w${page}x${line}z`),
        { size: 10 },
      ),
    ),
  );

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
export const pagesIn = (text) => [...text.matchAll(/<!-- page (\d+) -->/g)].map((match) => Number(match[1]));
export const imagesIn = (request) => request.parts.filter((part) => part.type === "image");
export const pixelsOf = ({ data }) => data.readUInt32BE(16) * data.readUInt32BE(20);
export const isJoin = (request) => request.text.includes("<pdf-findings>");
export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("expected a failure")),
    (error) => error,
  );

const MODELS = [
  { id: "vision", input: ["text", "image"], contextWindow: 200_000 },
  { id: "text", input: ["text"], contextWindow: 200_000 },
  { id: "small", input: ["text"], contextWindow: 4096 },
  { id: "tiny", input: ["text"], contextWindow: 1400 },
];

/** A workspace, a stand-in for every provider, and both tools over them. */
export async function setUp({
  files = {},
  model = "local/vision",
  defaults = {},
  config = {},
  provider,
  ...rest
} = {}) {
  const root = folderWith();
  const workspaceDir = join(root, "workspace");
  const write = (name, bytes) => {
    const path = join(workspaceDir, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
    return path;
  };
  write("a.pdf", prosePdf(2, { 2: "The fee is 420 euros." }));
  for (const [name, bytes] of Object.entries(files)) write(name, bytes);

  const standIn = await startStandIn(provider);
  onTestFinished(() => standIn.close());
  const entry = (name, api, models) => ({ baseUrl: standIn.baseUrl(api), api, apiKey: `${name}-secret`, models });
  const providers = {
    anthropic: entry("anthropic", "anthropic-messages"),
    google: entry("google", "google-generative-ai"),
    openai: entry("openai", "openai-responses"),
    ollama: entry("ollama", "ollama", MODELS),
    local: entry("local", "openai-completions", MODELS),
  };
  const options = {
    config: { agents: { defaults: { pdfModel: model, ...defaults } }, models: { providers }, ...config },
    workspaceDir,
    env: { HOME: join(root, "home"), OPENCLAW_STATE_DIR: join(root, "state") },
    requests: { retryDelayMs: 1 },
    // A test that wants a reading plan among its requests unsets this.
    planTimeoutMs: 0,
    ...rest,
  };
  const call = (tool) => async (params, signal?, onUpdate?) => {
    const result = await tool(options).execute("call", params, signal, onUpdate);
    return { ...result, text: result.content[0].text };
  };
  return {
    root,
    write,
    standIn,
    requests: standIn.requests,
    options,
    ask: call(createPdfTool),
    read: call(createPdfReadTool),
  };
}

/** Returns the origin of a loopback server. */
export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
