import { BaseStream, PDFFunctionFactory, type XRef } from "#pdfjs/core.js";
import { nameOf, numberOf, numbersOf, oneOrMany } from "../../pdfjs/values.ts";

export const BLACK = 0x000000;
/** A pattern, a gradient or an image. */
export const UNKNOWN_COLOR = -1;

/** Gives 0xRRGGBB. It only has to tell ink from ground, so profiles are ignored. */
export type ColorSpace = (components: ArrayLike<number>, at: number) => number;

const MAX_NESTING = 4;
const channel = (value: number): number => (value >= 1 ? 255 : value > 0 ? Math.round(value * 255) : 0);
const pack = (red: number, green: number, blue: number): number =>
  (channel(red) << 16) | (channel(green) << 8) | channel(blue);

export const grey: ColorSpace = (values, at) => channel(values[at]!) * 0x010101;
export const rgb: ColorSpace = (values, at) => pack(values[at]!, values[at + 1]!, values[at + 2]!);
export const cmyk: ColorSpace = (values, at) => {
  const light = 1 - values[at + 3]!;
  return pack((1 - values[at]!) * light, (1 - values[at + 1]!) * light, (1 - values[at + 2]!) * light);
};
export const unknown: ColorSpace = () => UNKNOWN_COLOR;

const BY_COMPONENTS: Record<number, ColorSpace> = { 1: grey, 3: rgb, 4: cmyk };

/** An annotation's colour, whose space is told by how many numbers it has. */
export function colorOf(value: unknown): number | undefined {
  const components = numbersOf(value, 1);
  return components && BY_COMPONENTS[components.length]?.(components, 0);
}

const BY_NAME = new Map([
  ["DeviceGray", grey],
  ["CalGray", grey],
  ["DeviceRGB", rgb],
  ["CalRGB", rgb],
  ["DeviceCMYK", cmyk],
]);

export function parseColorSpace(xref: XRef, definition: unknown, depth = 0): ColorSpace {
  const [family, first, second, third] = oneOrMany(definition).map((part) => xref.fetchIfRef(part));
  const name = nameOf(family) ?? "";
  if (name === "ICCBased" && first instanceof BaseStream)
    return BY_COMPONENTS[numberOf(first.dict.get("N")) ?? 0] ?? unknown;
  if ((name !== "Separation" && name !== "DeviceN") || depth === MAX_NESTING) return BY_NAME.get(name) ?? unknown;
  const alternate = parseColorSpace(xref, second, depth + 1);
  const tint = new PDFFunctionFactory({ xref }).create(third);
  const converted = new Float32Array(4);
  return (components, at) => {
    tint(components, at, converted, 0);
    return alternate(converted, 0);
  };
}

/** The least difference in one channel, of 255, that the eye can read text by. */
const MIN_CONTRAST = 10;
/** The bits that are clear when no channel reaches a quarter. */
const DARK_MASK = 0xc0c0c0;

/** Black, or a grey that passes for it. */
export const isDark = (color: number): boolean => color !== UNKNOWN_COLOR && (color & DARK_MASK) === 0;

export function contrasts(a: number, b: number): boolean {
  if (a === UNKNOWN_COLOR || b === UNKNOWN_COLOR) return true;
  for (let shift = 0; shift <= 16; shift += 8) {
    if (Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) >= MIN_CONTRAST) return true;
  }
  return false;
}
