import { constants, type Stats } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { inboundDirectory } from "./directories.ts";
import { printable } from "./display-name.ts";
import { Refusal } from "./errors.ts";
import { absolutePath, type PdfReference } from "./parse-reference.ts";
import type { LoadOptions, ReferencePolicy } from "./policy.ts";
import { allowedRoots, followLinks, isInside, locateInRoots, openClawRefuses } from "./roots.ts";
import { checkSize, readCapped } from "./size-cap.ts";

const READ_CHUNK_BYTES = 1024 * 1024;

export async function readLocal(
  reference: PdfReference,
  policy: ReferencePolicy,
  { maxBytes, signal }: LoadOptions,
): Promise<Uint8Array> {
  await using file = await (reference.kind === "inbound" ? openInbound : openPath)(reference, policy);
  const status = await file.stat();
  checkRegularFile(status.isFile(), status.isDirectory());
  checkSize(status.size, maxBytes);
  // Still counted, because the file may be growing.
  return await readCapped(file.createReadStream({ highWaterMark: READ_CHUNK_BYTES, signal }), maxBytes);
}

export function checkRegularFile(isFile: boolean, isFolder: boolean): void {
  if (!isFile) throw new Refusal("not_a_file", isFolder ? "this is a folder, not a file" : "not a regular file");
}

async function openInbound({ key: path }: PdfReference, policy: ReferencePolicy): Promise<FileHandle> {
  const roots = allowedRoots(policy);
  if (roots) await locateInRoots(path, roots);
  return openWithin(path, [inboundDirectory(policy.env)], policy);
}

async function openPath({ target }: PdfReference, policy: ReferencePolicy): Promise<FileHandle> {
  const roots = allowedRoots(policy);
  for (const spelling of spellings(target)) {
    const path = absolutePath(spelling, policy);
    try {
      return await (roots ? openWithin(path, roots, policy) : openAnywhere(path));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  }
  const path = absolutePath(target, policy);
  throw new Refusal("not_found", path === target ? "file not found" : `file not found at ${printable(path)}`);
}

/**
 * The name as given; with accents as macOS and others store them; as a terminal escapes a dropped file; as a link
 * escapes it; and without the `@` of a mention in a chat.
 */
function spellings(path: string): Set<string> {
  const unescaped = [path.replace(/\\([ ()&'[\]])/g, "$1"), path.replaceAll("%20", " "), path.replace(/^@/, "")];
  return new Set([path, path.normalize("NFC"), path.normalize("NFD"), ...unescaped]);
}

async function openAnywhere(path: string): Promise<FileHandle> {
  await checkBeforeOpening(path);
  return open(path, constants.O_RDONLY | constants.O_NONBLOCK);
}

/** fs-safe checks the opened file against the root, so a link swapped in after our own check gains nothing. */
async function openWithin(path: string, roots: readonly string[], policy: ReferencePolicy): Promise<FileHandle> {
  const { root, realPath } = await locateInRoots(path, roots);
  if (policy.allowsFile?.(realPath) === false || (await openClawRefuses(realPath, roots, policy))) {
    throw new Refusal("path_not_allowed", "this session may not read there");
  }
  const { nlink } = await checkBeforeOpening(realPath);
  // The inbound store is open to confined sessions, and a hard link there could be any file on the disk.
  const isInbound = isInside(await followLinks(inboundDirectory(policy.env)), realPath);
  if (isInbound && nlink > 1) throw new Refusal("path_not_allowed", "an inbound file cannot be a hard link");
  const { root: confineTo } = await import("@openclaw/fs-safe/root");
  // A root may be a single file.
  const folder = await confineTo(root === realPath ? dirname(root) : root);
  const { handle } = await folder.open(realPath, { symlinks: "reject", hardlinks: isInbound ? "reject" : "allow" });
  return handle;
}

/** Opening a device or a pipe can itself have effects. */
async function checkBeforeOpening(path: string): Promise<Stats> {
  const status = await stat(path);
  checkRegularFile(status.isFile(), status.isDirectory());
  return status;
}
