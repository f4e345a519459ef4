import { fstatSync, writeFileSync } from "node:fs";
import { EXIT } from "../errors.ts";
import { inert, inertJson } from "./inert-text.ts";
import { clearProgress, disableProgress } from "./progress.ts";

const JSON_INDENT = 2;

let printed = false;
let needsReader = true;
const target = fstatSync(process.stdout.fd);

function onWriteError(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") {
    warn(`standard output cannot be written: ${error.message}`);
    process.exit(EXIT.output);
  }
  // The reader, such as `head`, has all that it wants.
  if (needsReader) process.exit(EXIT.ok);
}

process.stdout.on("error", onWriteError);
// There is nowhere left to report this, and the result may still be wanted.
process.stderr.on("error", () => {});

export const hasPrinted = (): boolean => printed;

/** For work that writes files, which are wanted even if standard output is not. */
export function outliveReader(): void {
  needsReader = false;
}

/** Writes what is already inert. It resolves when the reader has room for more. */
export async function printRaw(data: string | Uint8Array): Promise<void> {
  const { stdout } = process;
  if (stdout.isTTY) clearProgress();
  else if (!printed && target.isFIFO()) disableProgress();
  printed = true;
  if (!target.isFile()) {
    return new Promise((resolve) => stdout.write(data, () => resolve()));
  }
  try {
    // Node's stream for a file takes a short write for a whole one. This goes on, and so meets the error.
    writeFileSync(stdout.fd, data);
  } catch (error) {
    onWriteError(error as NodeJS.ErrnoException);
  }
}

export const print = (text: string): Promise<void> => printRaw(inert(text));

export const printLines = (lines: readonly string[]): Promise<void> => print(lines.map((line) => `${line}\n`).join(""));

export const printJson = (value: unknown): Promise<void> => printRaw(`${inertJson(value, JSON_INDENT)}\n`);

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`pdf-tool: ${inert(message)}\n`);
}
