const LINEARIZATION_BYTES = 1024;
const CLOSING = /^startxref\s*(\d+)(?:\s|%%E)/;
const MAX_CLOSING_BYTES = 64;
/** Objects or their table, or the first bytes of one. Other leftovers, such as a web page or padding, are no loss. */
const MORE_TO_COME =
  /\d\s{1,9}\d{1,5}\s{1,9}obj\b|\bendobj\b|^\s{0,9}(?:%.{0,99}\s{1,9})?(?:xref\s|[1-9]\d{0,6}(?: \d{0,5}(?: ob?)?)?$)/;

/** Whether a file breaks off: it never closes, or goes on after it last did, as a cut update or download does. */
export function isCutShort(file: Buffer): boolean {
  const start = file.lastIndexOf("startxref");
  if (start < 0) return !/%%EOF[\s\0]*$/.test(file.toString("latin1", file.length - MAX_CLOSING_BYTES));
  const rest = file.toString("latin1", start);
  const [closing, tableOffset] = CLOSING.exec(rest) ?? [];
  if (!closing) return !rest.includes("%%EOF");
  if (MORE_TO_COME.test(rest.slice(closing.length).replace(/^\s*(?:%%E)?OF/, ""))) return true;
  // A linearized file closes once before its first page, with no offset, and states its whole length.
  const head = tableOffset === "0" ? file.toString("latin1", 0, LINEARIZATION_BYTES) : "";
  return head.includes("/Linearized") && Number(/\/L\s+(\d+)/.exec(head)?.[1]) > file.length;
}
