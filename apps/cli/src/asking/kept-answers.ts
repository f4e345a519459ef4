import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { PdfAnswer } from "@openclaw/pdf-tool";
import { cacheFolder } from "../cache-folder.ts";
import { saveFile } from "../output/files.ts";
import { warn } from "../terminal/print.ts";

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const folder = cacheFolder && join(cacheFolder, "answers");
let hasWarned = false;

/**
 * Where the answer to one question about one file is kept, so that a rerun does not pay for it again. It is encrypted
 * under a hash of both, so it tells nothing to anyone who lacks the file or its password.
 */
export class KeptAnswer {
  readonly #key: Buffer;
  readonly #name: string;

  /** `question` holds all else that the answer depends on. */
  constructor(bytes: Uint8Array, question: object) {
    this.#key = createHash("sha256").update(JSON.stringify(question)).update(bytes).digest();
    this.#name = createHash("sha256").update(this.#key).digest("hex");
  }

  /** One that is missing or damaged is asked for again. */
  async read(): Promise<PdfAnswer | undefined> {
    if (!folder) return undefined;
    try {
      const sealed = await readFile(join(folder, this.#name));
      const decipher = createDecipheriv(CIPHER, this.#key, sealed.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      const json = Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
      return JSON.parse(json.toString());
    } catch {
      return undefined;
    }
  }

  write(answer: PdfAnswer): void {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, nonce);
    const sealed = Buffer.concat([nonce, cipher.update(JSON.stringify(answer)), cipher.final(), cipher.getAuthTag()]);
    try {
      if (!folder) throw new Error("neither HOME nor XDG_CACHE_HOME is set");
      saveFile(join(folder, this.#name), sealed, { replace: true });
    } catch (error) {
      if (!hasWarned) warn(`answers cannot be kept, so a rerun will ask again: ${(error as Error).message}`);
      hasWarned = true;
    }
  }
}

export async function forgetOldAnswers(): Promise<void> {
  if (!folder) return;
  for (const name of await readdir(folder).catch(() => [])) {
    const path = join(folder, name);
    // Another run may be doing the same.
    await stat(path)
      .then(({ mtimeMs }) => (Date.now() - mtimeMs > KEEP_MS ? rm(path) : undefined))
      .catch(() => {});
  }
}
