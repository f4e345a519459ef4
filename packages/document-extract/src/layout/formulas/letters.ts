import type { MathAlphabet } from "../../read/page-content.ts";
import { symbolOf } from "./symbols.ts";

export interface Letter {
  /** Without its typeface. */
  text: string;
  latex: string;
}

/** Unicode repeats each alphabet in several typefaces. Here: where it starts, its length, and the command of each. */
const ALPHABETS: [start: number, length: number, commands: string][] = [
  [0x1d7ce, 10, "mathbf mathbb mathsf mathsf mathtt"],
  [0x1d6a8, 58, "boldsymbol - boldsymbol boldsymbol boldsymbol"],
  [0x1d400, 52, "mathbf - boldsymbol mathcal mathcal mathfrak mathbb mathfrak mathsf mathsf mathsf mathsf mathtt"],
];
/** Each Greek alphabet ends with these, which normalising would turn into their other forms. */
const GREEK_VARIANTS = "∂ϵϑϰϕϱϖ";
/** The letters that Unicode had before, and left out of those alphabets. */
const LETTERLIKE: [string, string][] = [
  ["ℎ", "-"],
  ["ℬℰℱℋℐℒℳℛℯℊℴ", "mathcal"],
  ["ℂℍℕℙℚℝℤⅅⅆⅇⅈⅉ", "mathbb"],
  ["ℭℌℨ", "mathfrak"],
];
const COMMANDS: Record<Exclude<MathAlphabet, "italic">, string> = {
  upright: "mathrm",
  script: "mathcal",
  blackboard: "mathbb",
  fraktur: "mathfrak",
};

function inTypeface(text: string, command: string): Letter {
  const latex = symbolOf(text)?.[1] ?? text;
  return { text, latex: command === "-" ? latex : `\\${command}{${latex}}` };
}

/** A letter or digit whose code point names its typeface. */
export function styledLetter(character: string): Letter | undefined {
  const point = character.codePointAt(0)!;
  const alphabet = point <= 0x1d7ff ? ALPHABETS.find(([start]) => point >= start) : undefined;
  if (!alphabet) {
    const command = LETTERLIKE.find(([letters]) => letters.includes(character))?.[1];
    return command ? inTypeface(character.normalize("NFKC"), command) : undefined;
  }
  const [start, length, commands] = alphabet;
  const variant =
    length === 58 ? GREEK_VARIANTS[((point - start) % length) - length + GREEK_VARIANTS.length] : undefined;
  return inTypeface(
    variant ?? character.normalize("NFKC"),
    commands.split(" ")[Math.floor((point - start) / length)] ?? "-",
  );
}

/** Letters whose typeface is that of their font. */
export function letterIn(text: string, alphabet: MathAlphabet, bold: boolean): Letter {
  const isLatin = /^[A-Za-z]+$/.test(text);
  if (isLatin && alphabet !== "italic") {
    return inTypeface(text, bold && alphabet === "upright" ? "mathbf" : COMMANDS[alphabet]);
  }
  return inTypeface(text, bold ? "boldsymbol" : "-");
}
