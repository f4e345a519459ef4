import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { peerPath } from "../peers.ts";
import { toolOperations } from "./in-process.ts";
import { FIGURE_FOLDER, type Input, type Interface, LISTING, QUESTION } from "./interface.ts";

const entryOf = (app: string): string => join(import.meta.dirname, `../../../apps/${app}/dist/index.js`);

const LONGEST_CALL_MS = 600_000;
/** Done, incomplete (a page of a real file may be damaged), and no match. */
const EXPECTED_EXITS = [0, 8, 9];

/** Gives a function that runs the script in `folder`, which also holds its caches, and gives its output. */
const runnerOf =
  (script: string, folder: string) =>
  async (...args: string[]): Promise<string> => {
    const env = { ...process.env, XDG_CACHE_HOME: join(folder, "cache") };
    const child = spawn(process.execPath, [script, ...args], { cwd: folder, env });
    const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    if (!EXPECTED_EXITS.includes(code)) throw new Error(`${script} ${args.join(" ")} exited with ${code}: ${errors}`);
    return output;
  };

export const cli: Interface = async ({ folder, configPath }) => {
  const run = runnerOf(entryOf("cli"), folder);
  const ask = (...args: string[]): Promise<string> => run("ask", "--config", configPath, ...args);
  writeFileSync(join(folder, "schema.json"), JSON.stringify(LISTING.schema));
  return {
    extract: ({ path }) => run("extract", path),
    exportFigures: ({ path }) => run("extract", path, "--images", FIGURE_FOLDER, "--force"),
    chunk: ({ path }) => run("extract", path, "--format", "chunks"),
    search: ({ path }) => run("search", path, QUESTION),
    render: ({ path }) => run("render", path, "--pages", "1", "--out", "page.png"),
    ask: ({ path }) => ask(path, "-p", QUESTION),
    list: ({ path }) =>
      ask(path, "-p", LISTING.prompt, "--schema", "schema.json", "--max-pages", `${LISTING.maxPages}`, "--json"),
    askEach: (first) => ask(dirname(first.path), "-p", QUESTION, "--each"),
  };
};

/** It has no tables, formulas or OCR, so its output is no proof of anything. */
export const clawpdfCli: Interface = async ({ folder }) => {
  const run = runnerOf(peerPath("clawpdf/dist/cli.js"), folder);
  return {
    extract: ({ path }) => run("extract", path, "--mode", "text", "--max-pages", "100000"),
    render: ({ path }) => run("render", path, "--page", "1", "-o", "page.png"),
  };
};

export const server: Interface = async ({ configPath }, stack) => {
  const child = spawn(process.execPath, [entryOf("server"), "--port", "0", "--config", configPath]);
  stack.defer(() => void child.kill());
  const base = await new Promise<string>((resolve, reject) => {
    child.on("exit", () => reject(new Error("the server did not start")));
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        const address = /http:\/\/[\d.:]+/.exec(line)?.[0];
        if (address) resolve(address);
      });
    }
  });
  const post =
    (endpoint: string, fields: Record<string, string>) =>
    async ({ bytes }: Input): Promise<string> => {
      const body = new FormData();
      body.set("file", new Blob([new Uint8Array(bytes)]), "input.pdf");
      for (const [name, value] of Object.entries(fields)) body.set(name, value);
      const response = await fetch(`${base}/v1/${endpoint}`, { method: "POST", body });
      const reply = await response.text();
      if (!response.ok) throw new Error(`${endpoint}: ${reply}`);
      return reply;
    };
  return {
    extract: post("extract", {}),
    exportFigures: post("extract", { figureFolder: FIGURE_FOLDER }),
    render: post("render", { page: "1" }),
    ask: post("ask", { prompt: QUESTION }),
    list: post("ask", { ...LISTING, maxPages: `${LISTING.maxPages}`, schema: JSON.stringify(LISTING.schema) }),
  };
};

export const mcp: Interface = async ({ folder, configPath }, stack) => {
  const client = new Client({ name: "bench", version: "0" });
  const args = [entryOf("mcp"), "--config", configPath, folder];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
  stack.defer(() => client.close());
  return toolOperations(async (name, parameters) => {
    const result = await client.callTool({ name, arguments: parameters }, { timeout: LONGEST_CALL_MS });
    if (result.isError) throw new Error(JSON.stringify(result.content));
    return { content: result.content, details: result._meta?.["openclaw/details"] };
  });
};
