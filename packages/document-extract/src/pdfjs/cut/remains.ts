import { BaseStream, type Dict, Ref, Stream, XRef } from "#pdfjs/core.js";
import { ExtractError } from "../../errors.ts";
import { streamBytes } from "../stream-bytes.ts";
import { dictOf, nameOf, numberOf } from "../values.ts";

/** A row of a cross-reference stream: in the file at an offset, or in an object stream at an index. */
type Entry = [kind: typeof IN_FILE | typeof IN_STREAM, place: number, generationOrIndex: number];
const IN_FILE = 1;
const IN_STREAM = 2;
const ENTRY_BYTES = 7;

const OBJECT_START = /(?<!\d)(\d{1,7})\s{1,9}(\d{1,5})\s{0,9}obj/g;
const OBJECT_END = /endobj|>>\s*stream/g;
const MAX_OBJECT_NUMBER = 9_999_999;
const TRAILER_VALUES =
  /\/(Encrypt|Info)\s+\d+\s+\d+\s+R|\/(ID)\s*\[(?:\s*(?:<[\s\w]{0,99}>|\((?:\\.|[^\\)]){0,99}\))){2}\s*\]/gs;

/** The objects that are left of a cut file, in its order, and those that are added to make it whole. */
export class Remains {
  readonly #entries = new Map<number, Entry>();
  readonly #objectStreams: number[] = [];
  readonly #trailer = new Map<string, string>();
  readonly #password: string | undefined;
  #text: string;
  #lastNumber = MAX_OBJECT_NUMBER;
  #xref!: XRef;

  constructor(file: Buffer, password: string | undefined) {
    this.#text = file.toString("latin1");
    this.#password = password;
    for (const [value, key, id] of this.#text.matchAll(TRAILER_VALUES)) this.#trailer.set(key ?? id!, value);
    this.#findObjects();
    const stub = this.add("<< /Pages << >> >>");
    this.#open(stub);
    if (this.#objectStreams.length === 0) return;
    this.#unpackObjectStreams();
    this.#open(stub);
  }

  /** Nothing for an object that is lost or cannot be parsed. */
  get(number: number): unknown {
    const [kind, , generation = 0] = this.#entries.get(number) ?? [];
    try {
      return this.#xref.fetchIfRef(Ref.get(number, kind === IN_FILE ? generation : 0)) ?? undefined;
    } catch (error) {
      if (error instanceof ExtractError) throw error;
      return undefined;
    }
  }

  get numbers(): number[] {
    return [...this.#entries.keys()];
  }

  dictsOfType(type: string): [number: number, dict: Dict][] {
    return this.numbers.flatMap((number) => {
      const dict = dictOf(this.get(number));
      return dict && nameOf(dict.getRaw("Type")) === type ? [[number, dict]] : [];
    });
  }

  /** Takes an object in PDF syntax, and gives a reference to it. New numbers are above any that a lost object had. */
  add(body: string, number: number = ++this.#lastNumber): string {
    this.#entries.set(number, [IN_FILE, this.#text.length + 1, 0]);
    this.#text += `\n${number} 0 obj\n${body}\nendobj`;
    return `${number} 0 R`;
  }

  /** A whole file, which ends in a cross-reference stream for all the objects. */
  toFile(catalog: string): Uint8Array {
    const rows = Buffer.alloc(this.#entries.size * ENTRY_BYTES);
    for (const [index, [kind, place, last]] of [...this.#entries.values()].entries()) {
      rows.writeUInt8(kind, index * ENTRY_BYTES);
      rows.writeUInt32BE(place, index * ENTRY_BYTES + 1);
      rows.writeUInt16BE(last & 0xffff, index * ENTRY_BYTES + 5);
    }
    const index = this.numbers.map((number) => `${number} 1`).join(" ");
    const trailer = `/Root ${catalog} ${[...this.#trailer.values()].join(" ")}`;
    const table =
      `\n0 0 obj\n<< /Type /XRef /W [1 4 2] /Index [${index}] /Length ${rows.length} ${trailer} >>\n` +
      `stream\n${rows.toString("latin1")}\nendstream\nendobj\nstartxref\n${this.#text.length + 1}\n%%EOF\n`;
    return new Uint8Array(Buffer.from(this.#text + table, "latin1"));
  }

  /** A later object replaces an earlier one. A stream that breaks off is closed, and any other such object dropped. */
  #findObjects(): void {
    const text = this.#text;
    const [starts, ends] = [new RegExp(OBJECT_START), new RegExp(OBJECT_END)];
    for (let start = starts.exec(text); start; start = starts.exec(text)) {
      ends.lastIndex = start.index;
      const end = ends.exec(text);
      if (!end) return;
      const number = Number(start[1]);
      const head = text.slice(start.index, end.index);
      this.#entries.set(number, [IN_FILE, start.index, Number(start[2])]);
      if (head.includes("/ObjStm")) this.#objectStreams.push(number);
      if (/\/Filter\s*\/Standard\b/.test(head)) this.#trailer.set("Encrypt", `/Encrypt ${number} ${start[2]} R`);
      // A stream may hold another PDF, whose objects are not this one's.
      const length = Number(/\/Length\s+(\d+)\s*(?:\/|$)/.exec(head)?.[1] ?? 0);
      starts.lastIndex = end[0] === "endobj" ? end.index : text.indexOf("endstream", end.index + length);
      if (starts.lastIndex >= 0) continue;
      this.#text += "\nendstream\nendobj";
      return;
    }
  }

  #unpackObjectStreams(): void {
    const offsetOf = ([kind, place]: Entry): number => (kind === IN_FILE ? place : this.#entries.get(place)![1]);
    const holders = new Set(this.#objectStreams);
    for (const holder of holders) {
      const stream = this.get(holder);
      if (!(stream instanceof BaseStream)) continue;
      const header = streamBytes(stream).bytes.subarray(0, numberOf(stream.dict.get("First")) ?? 0);
      for (const [index, pair] of [
        ...Buffer.from(header)
          .toString("latin1")
          .matchAll(/(\d{1,7})\s+\d+/g),
      ].entries()) {
        const [number, entry]: [number, Entry] = [Number(pair[1]), [IN_STREAM, holder, index]];
        const known = this.#entries.get(number);
        if (!holders.has(number) && (!known || offsetOf(known) < offsetOf(entry))) this.#entries.set(number, entry);
      }
    }
    const inOrder = [...this.#entries].sort(([, a], [, b]) => offsetOf(a) - offsetOf(b));
    this.#entries.clear();
    for (const [number, entry] of inOrder) this.#entries.set(number, entry);
  }

  #open(catalog: string): void {
    this.#xref = new XRef(new Stream(this.toFile(catalog)), { password: this.#password });
    this.#xref.setStartXRef(this.#text.length + 1);
    this.#xref.parse();
  }
}
