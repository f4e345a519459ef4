import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { onTestFinished } from "vitest";

const PROGRAM = join(import.meta.dirname, "../dist/index.js");

/** One page for each sentence. */
export const pdfSaying = (...sentences) => buildPdf(sentences.map((sentence) => text(72, 300, sentence)));

export const REPORT = pdfSaying("The tide turns at noon.", "The ferry leaves at six.", "The gates shut at dusk.");

/** Starts the built program in `home`, with none of this machine's keys or config. In `shell`, it is `"$@"`. */
export function startCli(home, args, { env = {}, input = undefined, shell = undefined } = {}) {
  const command = [process.execPath, PROGRAM, ...args];
  const [file, ...rest] = shell ? ["/bin/sh", "-c", shell, "sh", ...command] : command;
  const child = spawn(file, rest, { cwd: home, env: { HOME: home, ...env } });
  onTestFinished(() => void child.kill());
  child.stdin.on("error", () => {}).end(input);
  const chunks = { stdout: [], stderr: [] };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => chunks[name].push(chunk));
  const finished = once(child, "close").then(([status, signal]) => {
    const bytes = Buffer.concat(chunks.stdout);
    return { status, signal, bytes, stdout: bytes.toString(), stderr: Buffer.concat(chunks.stderr).toString() };
  });
  return { child, finished };
}

export const runCli = (home, args, options = undefined) => startCli(home, args, options).finished;
