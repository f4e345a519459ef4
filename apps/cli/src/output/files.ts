import {
  accessSync,
  chmodSync,
  constants,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expandHome } from "@openclaw/pdf-reference";
import { CliError } from "../errors.ts";

/** Separators, and what Windows refuses in a name. */
const UNSAFE_IN_NAME = /[\p{Cc}/\\:*?"<>|]/gu;

export const typedPath = (typed: string): string =>
  expandHome(typed.trim().replace(/^(["'])(.*)\1$/, "$2"), process.env);

/** A file's name without `.pdf`, which stays inside its folder whatever a URL called it. */
export const stemOf = (name: string): string =>
  name
    .replace(/\.pdf$/i, "")
    .replace(UNSAFE_IN_NAME, "_")
    .replace(/^\.*$/, "document");

/** Numbers the names that would be one file on a disk that ignores case. The first to want a name keeps it. */
export function distinctNames(inputs: readonly { name: string; subfolder?: string }[]): string[] {
  const folded = (name: string): string => name.normalize("NFC").toUpperCase();
  const wanted = inputs.map(({ name, subfolder = "" }) => join(subfolder, stemOf(name)));
  const reserved = new Set(wanted.map(folded));
  const lastNumbers = new Map<string, number>();
  return wanted.map((name) => {
    let number = (lastNumbers.get(folded(name)) ?? 0) + 1;
    while (number > 1 && reserved.has(folded(`${name}-${number}`))) number++;
    lastNumbers.set(folded(name), number);
    return number === 1 ? name : `${name}-${number}`;
  });
}

/** Writes beside `path` and renames, so that a write that fails leaves what was there. */
function writeWhole(path: string, data: Uint8Array, mode?: number): void {
  const draft = join(dirname(path), `.pdf-tool-${crypto.randomUUID()}.tmp`);
  try {
    writeFileSync(draft, data, { flag: "wx", mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes a finished file in one step, so that Ctrl-C during the work leaves no part of one. */
export function saveFile(path: string, data: Uint8Array, { replace }: { replace: boolean }): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) return writeWhole(path, data);
    // A device or a pipe, such as /dev/stdout.
    if (!found.isFile()) return writeFileSync(path, data);
    const existing = readFileSync(path);
    if (existing.equals(data)) return;
    if (existing.toString("latin1", 0, "%PDF-".length) === "%PDF-" || /\.pdf$/i.test(path)) {
      throw new CliError("output_exists", `${path} is a PDF, and is never replaced: choose another --out`);
    }
    if (!replace) throw new CliError("output_exists", `${path} already exists; --force replaces it`);
    accessSync(path, constants.W_OK);
    writeWhole(realpathSync(path), data, found.mode);
  } catch (error) {
    throw error instanceof CliError
      ? error
      : new CliError("write_failed", `${path} cannot be written: ${(error as Error).message}`);
  }
}
