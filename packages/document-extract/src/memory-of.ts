const BYTES_PER_OBJECT = 48;
export const BYTES_PER_CHARACTER = 2;

/** About how much memory plain data takes once it has left a worker, where equal strings are no longer shared. */
export function memoryOf(value: unknown): number {
  if (typeof value === "string") return BYTES_PER_CHARACTER * value.length;
  if (typeof value !== "object" || value === null) return 0;
  let bytes = BYTES_PER_OBJECT;
  if (Array.isArray(value)) for (const item of value) bytes += memoryOf(item);
  else for (const key in value) bytes += memoryOf(value[key as keyof object]);
  return bytes;
}
