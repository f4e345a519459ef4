import type { Decipher } from "node:crypto";
import { AESBaseCipher, PDF20 } from "#pdfjs/core.js";
import { patch } from "./patch.ts";

const BLOCK_BYTES = 16;
const AES_128_ROUNDS = 10;
const MIN_HASH_ROUNDS = 64;
const HASHES = ["sha256", "sha384", "sha512"];

// Slow to load, and needed by few files.
const crypto = (): typeof import("node:crypto") => process.getBuiltinModule("node:crypto");

function decipherFor({ _key, _cyclesOfRepetition, iv }: AESBaseCipher): Decipher {
  const bits = _cyclesOfRepetition === AES_128_ROUNDS ? 128 : 256;
  return crypto()
    .createDecipheriv(`aes-${bits}-cbc`, _key.subarray(0, bits / 8), iv)
    .setAutoPadding(false);
}

/** Some producers do not pad, so what is not padding stays. */
function withoutPadding(plain: Uint8Array): Uint8Array {
  const length = plain.at(-1) ?? 0;
  const padded = length > 0 && length <= BLOCK_BYTES && plain.subarray(-length).every((byte) => byte === length);
  return padded ? plain.subarray(0, -length) : plain;
}

/** Algorithm 2.B of ISO 32000-2. */
const hashPassword: PDF20["_hash"] = (password, input, userBytes) => {
  const { createCipheriv, createHash } = crypto();
  let key = createHash(HASHES[0]!).update(input).digest();
  for (let round = 0, last = 0; round < MIN_HASH_ROUNDS || last > round - 32; round++) {
    const piece = Buffer.concat([Uint8Array.from(password), key, Uint8Array.from(userBytes)]);
    const cipher = createCipheriv("aes-128-cbc", key.subarray(0, BLOCK_BYTES), key.subarray(BLOCK_BYTES, 32));
    const mixed = cipher.update(Buffer.alloc(piece.length * 64, piece));
    const choice = mixed.subarray(0, BLOCK_BYTES).reduce((sum, byte) => sum + byte) % HASHES.length;
    key = createHash(HASHES[choice]!).update(mixed).digest();
    last = mixed.at(-1)!;
  }
  return new Uint8Array(key.subarray(0, 32));
};

/** Has pdf.js check passwords and decrypt AES with `node:crypto`. */
export function useNativeCiphers(): void {
  patch(PDF20.prototype, "_hash", hashPassword);
  patch(
    AESBaseCipher.prototype,
    "_decryptBlock2",
    function (this: AESBaseCipher & { decipher?: Decipher }, data, isLast) {
      this.decipher ??= decipherFor(this);
      const plain = new Uint8Array(this.decipher.update(data));
      return isLast ? withoutPadding(plain) : plain;
    },
  );
}
