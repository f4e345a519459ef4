import { EvaluatorPreprocessor, Parser, Stream } from "#pdfjs/core.js";

export const NUMBER = 0;
export const STRING = 1;
export const NAME = 2;
/** What `next` returns after the last operator. */
export const END = -1;

// biome-ignore format: grouped as in the PDF specification
export const OPERATOR_NAMES = [
  "q", "Q", "cm", "w", "J", "j", "M", "d", "ri", "i", "gs",
  "m", "l", "c", "v", "y", "h", "re", "S", "s", "f", "F", "f*", "B", "B*", "b", "b*", "n", "W", "W*",
  "BT", "ET", "Tc", "Tw", "Tz", "TL", "Tf", "Tr", "Ts", "Td", "TD", "Tm", "T*", "Tj", "TJ", "'", '"', "d0", "d1",
  "CS", "cs", "SC", "SCN", "sc", "scn", "G", "g", "RG", "rg", "K", "k",
  "sh", "BI", "ID", "Do", "MP", "DP", "BMC", "BDC", "EMC", "BX", "EX",
] as const;
export type OperatorName = (typeof OPERATOR_NAMES)[number];

const pack = (name: string): number => [...name].reduce((packed, char) => packed * 128 + char.charCodeAt(0), 0);
const SHORT_OPERATORS = new Int8Array(128 * 128).fill(END);
const LONG_OPERATORS = new Map<number, number>();
for (const [index, name] of OPERATOR_NAMES.entries()) {
  if (name.length < 3) SHORT_OPERATORS[pack(name)] = index;
  else LONG_OPERATORS.set(pack(name), index);
}
const INLINE_IMAGE_DATA = OPERATOR_NAMES.indexOf("ID");
/** These end an array that has lost its closing bracket. */
const ENDING_ARRAYS = (["TJ", "Tj", "ET", "ID", "BDC"] as const).map((name) => OPERATOR_NAMES.indexOf(name));

const REGULAR = 0;
const BLANK = 1;
const NUMERIC = 2;
const DELIMITER = 3;
const BRACKET = 4;
const CLASSES = new Uint8Array(256).fill(BLANK, 0, 33);
// Arrays and dictionaries are flattened into the operands, so most of their brackets count as blanks.
for (const [chars, kind] of [
  [">{})", BLANK],
  ["[]", BRACKET],
  ["0123456789+-.", NUMERIC],
  ["(</%", DELIMITER],
] as const) {
  for (const char of chars) CLASSES[char.charCodeAt(0)] = kind;
}
const HEX_DIGITS = Int8Array.from(CLASSES, (_, byte) =>
  "0123456789abcdef".indexOf(String.fromCharCode(byte).toLowerCase()),
);
const ESCAPES = Uint8Array.from(
  CLASSES,
  (_, byte) => ({ n: 10, r: 13, t: 9, b: 8, f: 12 })[String.fromCharCode(byte)] ?? byte,
);

const LF = 0xa;
const CR = 0xd;
const HASH = 0x23;
const OPEN = 0x28;
const CLOSE = 0x29;
const PLUS = 0x2b;
const MINUS = 0x2d;
const DOT = 0x2e;
const SLASH = 0x2f;
const ZERO = 0x30;
const NINE = 0x39;
const LESS = 0x3c;
const GREATER = 0x3e;
const OPEN_ARRAY = 0x5b;
const BACKSLASH = 0x5c;
/** No real operator has more; beyond this, operands are dropped. */
const MAX_OPERANDS = 1_000_000;

// An operator is done with its operands before the next is read, so all scanners share these. Only the memory that is
// written to is ever taken.
const KINDS = new Uint8Array(MAX_OPERANDS);
const VALUES = new Float64Array(MAX_OPERANDS);
const ENDS = new Int32Array(MAX_OPERANDS);

/** Walks content operator by operator. Operands are kept in flat arrays, as token objects would cost more than all else. */
export class Scanner {
  /** How many operands the current operator has. */
  count = 0;
  readonly kinds: Uint8Array = KINDS;
  /** A number's value, or where a string or name starts in `data`. */
  readonly values: Float64Array = VALUES;
  readonly ends: Int32Array = ENDS;
  /** The bytes of strings and names, with escapes resolved. */
  readonly data: Uint8Array;
  private readonly bytes: Uint8Array;
  private position = 0;
  private dataLength = 0;
  private inArray = false;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.data = Buffer.allocUnsafe(bytes.length + 1);
  }

  /** Reads the next operator's operands and returns its index in `OPERATOR_NAMES`. */
  next(): number {
    const { bytes } = this;
    this.count = 0;
    this.dataLength = 0;
    let at = this.position;
    while (at < bytes.length) {
      const byte = bytes[at]!;
      const kind = CLASSES[byte];
      if (kind === BLANK) at++;
      else if (kind === NUMERIC) at = this.number(at);
      else if (kind === REGULAR) {
        const operator = this.keyword(at);
        if (operator === INLINE_IMAGE_DATA) this.skipImageData();
        if (operator !== END && !(this.inArray && this.isStray(operator))) return operator;
        at = this.position;
      } else if (kind === BRACKET) this.inArray = bytes[at++] === OPEN_ARRAY;
      else if (byte === OPEN) at = this.literalString(at + 1);
      else if (byte === SLASH) at = this.name(at + 1);
      else if (byte === LESS) at = bytes[at + 1] === LESS ? at + 2 : this.hexString(at + 1);
      else while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
    }
    this.position = at;
    return END;
  }

  /** A string or name operand, one character for each byte. */
  text(index: number): string {
    let text = "";
    if (this.kinds[index] === NUMBER) return text;
    for (let at = this.values[index]! | 0; at < this.ends[index]!; at++) text += String.fromCharCode(this.data[at]!);
    return text;
  }

  /** Some producers write operators among the strings of a text array, and viewers pass over them. */
  private isStray(operator: number): boolean {
    this.inArray = !ENDING_ARRAYS.includes(operator);
    return this.inArray && this.dataLength > 0;
  }

  private push(kind: number, value: number): void {
    const index = this.count;
    if (index === MAX_OPERANDS) return;
    KINDS[index] = kind;
    VALUES[index] = value;
    ENDS[index] = this.dataLength;
    this.count = index + 1;
  }

  private pushData(kind: number, end: number): void {
    const start = this.dataLength;
    this.dataLength = end;
    this.push(kind, start);
  }

  private number(start: number): number {
    const { bytes } = this;
    const { length } = bytes;
    let value = 0;
    let divisor = 0;
    let at = start;
    for (; at < length; at++) {
      const byte = bytes[at]!;
      if (byte >= ZERO && byte <= NINE) {
        value = value * 10 + (byte - ZERO);
        divisor *= 10;
      } else if (byte === DOT && divisor === 0) divisor = 1;
      else if (byte !== MINUS && byte !== PLUS) break;
    }
    if (divisor > 1) value /= divisor;
    this.push(NUMBER, bytes[start] === MINUS ? -value : value);
    return at;
  }

  /** Takes the longest operator that fits, since some producers leave out the space in `Q q` or `m 0`. */
  private keyword(start: number): number {
    const { bytes } = this;
    let end = start + 1;
    while (end < bytes.length && end - start <= 5 && CLASSES[bytes[end]!] === REGULAR) end++;
    if (end - start > 3 && /^(?:true|false|null)$/.test(String.fromCharCode(...bytes.subarray(start, end)))) {
      this.position = end;
      return END;
    }
    const first = bytes[start]!;
    const pair = first * 128 + (start + 1 < bytes.length ? bytes[start + 1]! : 0);
    if (first < 128) {
      const long = end - start > 2 ? LONG_OPERATORS.get(pair * 128 + bytes[start + 2]!) : undefined;
      const short = pair >> 7 === first ? SHORT_OPERATORS[pair]! : END;
      this.position = start + (long !== undefined ? 3 : short !== END ? 2 : 1);
      const operator = long ?? (short !== END ? short : SHORT_OPERATORS[first]!);
      if (operator !== END) return operator;
    }
    while (end < bytes.length && CLASSES[bytes[end]!] === REGULAR) end++;
    this.position = end;
    return END;
  }

  private name(start: number): number {
    const { data, bytes } = this;
    let length = this.dataLength;
    let at = start;
    for (; at < bytes.length && (CLASSES[bytes[at]!] === REGULAR || CLASSES[bytes[at]!] === NUMERIC); at++) {
      const escaped =
        bytes[at] === HASH ? (HEX_DIGITS[bytes[at + 1] ?? 0]! << 4) | HEX_DIGITS[bytes[at + 2] ?? 0]! : -1;
      data[length++] = escaped < 0 ? bytes[at]! : escaped;
      if (escaped >= 0) at += 2;
    }
    this.pushData(NAME, length);
    return at;
  }

  private literalString(start: number): number {
    const { data, bytes } = this;
    let length = this.dataLength;
    let depth = 1;
    let at = start;
    while (at < bytes.length) {
      let byte = bytes[at++]!;
      if (byte === OPEN) depth++;
      else if (byte === CLOSE && --depth === 0) break;
      else if (byte === BACKSLASH && at < bytes.length) {
        byte = bytes[at++]!;
        if (byte === CR && bytes[at] === LF) at++;
        if (byte === CR || byte === LF) continue;
        if (byte >> 3 === ZERO >> 3) {
          byte -= ZERO;
          for (const last = at + 2; at < last && (bytes[at] ?? 0) >> 3 === ZERO >> 3; at++)
            byte = byte * 8 + bytes[at]! - ZERO;
        } else byte = ESCAPES[byte]!;
      }
      data[length++] = byte;
    }
    this.pushData(STRING, length);
    return at;
  }

  private hexString(start: number): number {
    const { data, bytes } = this;
    let length = this.dataLength;
    let high = -1;
    let at = start;
    for (; at + 1 < bytes.length; at += 2) {
      const byte = (HEX_DIGITS[bytes[at]!]! << 4) | HEX_DIGITS[bytes[at + 1]!]!;
      if (byte < 0) break;
      data[length++] = byte;
    }
    // What follows a blank, or an odd digit at the end.
    for (; at < bytes.length && bytes[at] !== GREATER; at++) {
      const digit = HEX_DIGITS[bytes[at]!]!;
      if (digit < 0) continue;
      if (high >= 0) data[length++] = high * 16 + digit;
      high = high < 0 ? digit : -1;
    }
    if (high >= 0) data[length++] = high * 16;
    this.pushData(STRING, length);
    return at + 1;
  }

  private skipImageData(): void {
    const stream = new Stream(this.bytes, this.position);
    const knownCommands = EvaluatorPreprocessor.opMap;
    Parser.prototype.findDefaultInlineStreamEnd.call({ lexer: { knownCommands } }, stream);
    this.position = stream.pos;
  }
}
