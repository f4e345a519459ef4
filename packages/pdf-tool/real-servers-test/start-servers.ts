import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { vi } from "vitest";
import { CONTEXT_TOKENS, tinyModel } from "./tiny-model.ts";

const OLLAMA = process.env.OLLAMA_PATH || "ollama";
const LLAMA_SERVER = process.env.LLAMA_SERVER_PATH || "llama-server";
const START_UP = { timeout: 120_000, interval: 200 };

async function freePort() {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.address().port;
}

/** A real Ollama and a real llama.cpp on loopback, with a home of their own and the model `tiny`. */
export async function startServers() {
  await using stack = new AsyncDisposableStack();
  const home = stack.adopt(await mkdtemp(join(tmpdir(), "pdf-real-servers-")), (path) => rm(path, { recursive: true }));
  await writeFile(join(home, "tiny.gguf"), tinyModel());
  await writeFile(join(home, "Modelfile"), "FROM ./tiny.gguf\n");
  const [ollama, llama] = (await Promise.all([freePort(), freePort()])).map(
    (port) => new URL(`http://127.0.0.1:${port}`),
  );
  const options = {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, OLLAMA_HOST: ollama.host, OLLAMA_NO_CLOUD: "1" },
  };

  async function start(command, args, healthUrl) {
    const child = spawn(command, args, { ...options, stdio: "ignore" });
    await once(child, "spawn").catch(() => {
      throw new Error(`${command} was not found. Put it on PATH, or set OLLAMA_PATH and LLAMA_SERVER_PATH.`);
    });
    const exited = once(child, "exit");
    stack.defer(() => child.kill() && exited);
    await vi.waitUntil(
      () =>
        fetch(healthUrl).then(
          ({ ok }) => ok,
          () => false,
        ),
      START_UP,
    );
  }

  const llamaArgs = `--model tiny.gguf --host 127.0.0.1 --port ${llama.port} --ctx-size ${CONTEXT_TOKENS} --parallel 1 --threads 1 --offline`;
  await start(LLAMA_SERVER, llamaArgs.split(" "), new URL("/health", llama));
  await start(OLLAMA, ["serve"], ollama);
  await promisify(execFile)(OLLAMA, ["create", "tiny"], options);
  const running = stack.move();
  return { ollama: ollama.origin, llama: llama.origin, stop: () => running.disposeAsync() };
}
