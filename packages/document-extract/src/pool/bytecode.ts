/** Bytecode fits only the Node that made it. */
export const bytecodeName = (script: string): string => `${script}.${process.version}-${process.arch}.bytecode`;

/** Bytecode holds only the functions that have been compiled, so this has V8 compile them all. */
export function compileEagerly<Compiled>(compile: () => Compiled): Compiled {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--no-lazy");
  try {
    return compile();
  } finally {
    setFlagsFromString("--lazy");
  }
}
