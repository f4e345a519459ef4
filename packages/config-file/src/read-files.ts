import { readFile, readlink, stat } from "node:fs/promises";
import { dirname } from "node:path";
import JSON5 from "json5";
import { ConfigFileError } from "./errors.ts";

const MAX_FILE_BYTES = 2 * 1024 * 1024;

/** A settings file's text without any byte-order mark, or `undefined` if there is no such file. */
export async function readText(path: string): Promise<string | undefined> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) throw new Error("it is larger than 2 MB");
    return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return refuseBrokenLinks([path, dirname(path)]);
    const problem = code === "ERR_ENCODING_INVALID_ENCODED_DATA" ? "save it as UTF-8" : message;
    throw new ConfigFileError("invalid_config", `${path}: cannot be read: ${problem}`, { cause });
  }
}

/** Settings on a disk that is not mounted must not pass for none, under which any provider with a key is used. */
async function refuseBrokenLinks(paths: readonly string[]): Promise<undefined> {
  for (const path of paths) {
    const target = await stat(path).then(
      () => undefined,
      () => readlink(path).catch(() => undefined),
    );
    if (target) throw new ConfigFileError("invalid_config", `${path}: a link to ${target}, which does not exist`);
  }
}

/** A file's JSON5 value, or `undefined` if there is no such file. A blank file is an empty object. */
export async function readJson5(path: string): Promise<unknown> {
  const text = await readText(path);
  if (text === undefined) return undefined;
  try {
    return text.trim() === "" ? {} : JSON5.parse(text);
  } catch (cause) {
    const { message, lineNumber, columnNumber } = cause as SyntaxError & { lineNumber: number; columnNumber: number };
    const problem = message.replace(/^JSON5: | at \d+:\d+$/g, "");
    throw new ConfigFileError("invalid_config", `${path}:${lineNumber}:${columnNumber}: ${problem}`, { cause });
  }
}
