import { BaseStream, Dict, Name, stringToPDFString } from "#pdfjs/core.js";
import { MAX_STRING_CHARACTERS, shortened } from "../limits.ts";

// A file may hold any type anywhere, so values are narrowed here, and one of the wrong type counts as absent.

export const nameOf = (value: unknown): string | undefined => (value instanceof Name ? value.name : undefined);
export const dictOf = (value: unknown): Dict | undefined => (value instanceof Dict ? value : undefined);
export const numberOf = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);
export const arrayOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const oneOrMany = (value: unknown): unknown[] => (Array.isArray(value) ? value : value == null ? [] : [value]);

export function numbersOf(value: unknown, minimumLength: number): number[] | undefined {
  const numeric = Array.isArray(value) && value.length >= minimumLength && value.every(Number.isFinite);
  return numeric ? value : undefined;
}

/** A byte order mark, and the bytes of a character in UTF-16. */
const MARK_BYTES = 2;
const CHARACTER_BYTES = 2;

/** Text past `limit` is cut off, with an ellipsis, and never decoded. */
export function textOf(value: unknown, limit: number = MAX_STRING_CHARACTERS): string {
  const enough = MARK_BYTES + CHARACTER_BYTES * (limit + 1);
  const raw =
    value instanceof BaseStream ? Buffer.from(value.getBytes().subarray(0, enough)).toString("latin1") : value;
  const text = typeof raw === "string" ? stringToPDFString(raw.slice(0, enough)) : (nameOf(raw) ?? "");
  return shortened(text, limit);
}
