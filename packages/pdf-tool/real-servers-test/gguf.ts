// Writes GGUF version 3, the model format of llama.cpp and Ollama.

const ALIGNMENT = 32;
const F32_TENSOR = 0;
const ARRAY = 9;

const bytesOf = (array) => Buffer.from(array.buffer);
const uint32 = (value) => bytesOf(Uint32Array.of(value));
const uint64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const string = (value) => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const padded = (bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

/** Each type's number in the format, and its encoding. */
const TYPES = {
  uint32: [4, uint32],
  int32: [5, (value) => bytesOf(Int32Array.of(value))],
  float32: [6, (value) => bytesOf(Float32Array.of(value))],
  string: [8, string],
};

/** `settings` are `[name, type, value or list]`, and `tensors` are `[name, rows]` with rows of equal length. */
export function writeGguf(settings, tensors) {
  const head = [Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(settings.length)];
  for (const [name, type, value] of settings) {
    const [id, encode] = TYPES[type];
    head.push(string(name));
    if (Array.isArray(value)) head.push(uint32(ARRAY), uint32(id), uint64(value.length), ...value.map(encode));
    else head.push(uint32(id), encode(value));
  }
  const data = [];
  let offset = 0;
  for (const [name, rows] of tensors) {
    const shape = rows.length === 1 ? [rows[0].length] : [rows[0].length, rows.length];
    head.push(string(name), uint32(shape.length), ...shape.map(uint64), uint32(F32_TENSOR), uint64(offset));
    data.push(padded(bytesOf(Float32Array.from(rows.flat()))));
    offset += data.at(-1).length;
  }
  return Buffer.concat([padded(Buffer.concat(head)), ...data]);
}
