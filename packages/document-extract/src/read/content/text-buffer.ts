const CAPACITY = 2048;

// Both forms are written, as a string is smaller and faster in every later step when it has one byte to a character.
const narrow = Buffer.alloc(CAPACITY);
const wideBytes = Buffer.alloc(2 * CAPACITY);
const wide = new Uint16Array(wideBytes.buffer, wideBytes.byteOffset, CAPACITY);

/** Builds one string at a time from code units. Joining glyphs with `+` would make an object for each. */
export class TextBuffer {
  private length = 0;
  private allBits = 0;
  private flushed = "";

  add(unit: number): void {
    if (this.length === CAPACITY) this.flushed = this.take();
    narrow[this.length] = unit;
    wide[this.length++] = unit;
    this.allBits |= unit;
  }

  take(): string {
    const length = this.length;
    const isNarrow = this.allBits <= 0xff;
    const text =
      this.flushed + (isNarrow ? narrow.toString("latin1", 0, length) : wideBytes.toString("utf16le", 0, 2 * length));
    this.length = this.allBits = 0;
    this.flushed = "";
    return text;
  }
}
