import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expandHome } from "@openclaw/pdf-reference";
import { CliError } from "../errors.ts";

/** Separators, and what Windows refuses in a name. */
const UNSAFE_IN_NAME = /[\p{Cc}/\\:*?"<>|]/gu;

/** The names of files that the shell has opened. It may have written to one already, and may go on. */
const OPEN_FILE = /^\/dev\/(?:std(out|err)|fd\/(\d+))$/;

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
    if (!lstatSync(path, { throwIfNoEntry: false })) return writeWhole(path, data);
    // Nothing is found behind a link to a file that is yet to be written.
    const found = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe.
    if (found && !found.isFile()) return writeFileSync(path, data);
    const [isOpen, stream, descriptor] = OPEN_FILE.exec(path) ?? [];
    if (isOpen) return writeFileSync(Number(descriptor ?? (stream === "out" ? 1 : 2)), data);
    const existing = found && readFileSync(path);
    if (existing?.equals(data)) return;
    if (existing?.toString("latin1", 0, "%PDF-".length) === "%PDF-" || /\.pdf$/i.test(path)) {
      throw new CliError("output_exists", `${path} is a PDF, and is never replaced: choose another --out`);
    }
    if (!replace) throw new CliError("output_exists", `${path} already exists; --force replaces it`);
    if (!found) return writeWhole(resolve(realpathSync(dirname(path)), readlinkSync(path)), data);
    accessSync(path, constants.W_OK);
    writeWhole(realpathSync(path), data, found.mode);
  } catch (error) {
    throw error instanceof CliError
      ? error
      : new CliError("write_failed", `${path} cannot be written: ${(error as Error).message}`);
  }
}
