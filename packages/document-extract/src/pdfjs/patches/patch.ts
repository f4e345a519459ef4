type Method<Owner, Value> = Value extends (...parameters: infer Parameters) => infer Result
  ? (this: Owner, ...parameters: Parameters) => Result
  : Value;

/** A change to something that pdf.js has renamed would otherwise go unused in silence. */
function checkTarget(owner: object, name: string): void {
  if (!(name in owner)) throw new Error(`pdf.js no longer has "${name}", which this package changes`);
}

/** Replaces a member of one of pdf.js's classes or prototypes. Returns the method that stood there. */
export function patch<Owner extends object, Name extends keyof Owner & string>(
  owner: Owner,
  name: Name,
  value: Method<Owner, Owner[Name]>,
): Owner[Name] {
  checkTarget(owner, name);
  // A getter is not run, since pdf.js's do their work when first read.
  const original = Object.getOwnPropertyDescriptor(owner, name)?.get ?? owner[name];
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  return original as Owner[Name];
}

/** Checks that each method of these subclasses still overrides one of pdf.js's. */
export function checkOverrides(...subclasses: { prototype: object }[]): void {
  for (const { prototype } of subclasses) {
    for (const name of Object.getOwnPropertyNames(prototype)) checkTarget(Object.getPrototypeOf(prototype), name);
  }
}
