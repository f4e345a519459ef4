// Two formulas are the same if they typeset to the same symbols, scripts, fractions and roots.
import type { Katex, Xmldom, XmlNode } from "../peer-types.ts";
import { loadPeer } from "../peers.ts";
import { plain } from "./text.ts";

const { default: katex } = await loadPeer<Katex>("katex");
const { DOMParser } = await loadPeer<Xmldom>("@xmldom/xmldom");

const DELIMITED = /\$\$(.+?)\$\$|\\\[(.+?)\\\]|\\\((.+?)\\\)|(?<![\\$])\$(?!\s)([^$\n]+?)(?<![\s\\])\$(?!\d)/gs;
/** The first of each group stands for the others. */
const LOOKALIKES = "-−– |∣ ‖∥ ⋅·∙ *∗ ′' ^ˆ ~˜∼ ‾ˉ¯\u0305\u0304 →\u20d7 ∖\\ :∶ Δ∆ ⟨\u3008 ⟩\u3009 ∅⌀".split(" ");

const symbolOf = (char: string): string =>
  LOOKALIKES.find((group) => group.includes(char))?.[0] ?? char.normalize("NFKC");
const symbols = (text: string): string =>
  Array.from(text.normalize("NFC"), symbolOf)
    .join("")
    .replaceAll("⋯", "⋅⋅⋅")
    .replace(/[\s\p{Cf}]/gu, "");
const above = (text = ""): string => (/^′+$/.test(text) ? text : `⇑${text}⇒`);
const below = (text = ""): string => `⇓${text}⇒`;

const superscripted = ([base, script]: string[]): string => base + above(script);
const subscripted = ([base, script]: string[]): string => base + below(script);
const withBoth = (parts: string[]): string => subscripted(parts) + above(parts[2]);

const SHAPES: Record<string, (parts: string[]) => string> = {
  annotation: () => "",
  mphantom: () => "",
  msup: superscripted,
  mover: superscripted,
  msub: subscripted,
  munder: subscripted,
  msubsup: withBoth,
  munderover: withBoth,
  mfrac: (parts) => `⟦${parts.join("⫽")}⟧`,
  msqrt: (parts) => `√⟦${parts.join("")}⟧`,
  mroot: ([base, index]) => `${above(index)}√⟦${base}⟧`,
};

function shapeOf({ nodeName, nodeValue, childNodes }: XmlNode): string {
  if (nodeName === "#text") return symbols(nodeValue ?? "");
  const parts = Array.from(childNodes, shapeOf);
  return SHAPES[nodeName]?.(parts) ?? parts.join("");
}

/** Undefined for what is not LaTeX. */
export function formulaShape(latex: string): string | undefined {
  try {
    const mathml = katex.renderToString(latex, { output: "mathml", displayMode: true, strict: "ignore" });
    return shapeOf(new DOMParser().parseFromString(mathml, "text/xml").documentElement);
  } catch {
    return undefined;
  }
}

const proseShape = (text: string): string =>
  symbols(
    plain(
      text
        .replace(/<sup>(.*?)<\/sup>/g, (_, inner) => above(inner))
        .replace(/<sub>(.*?)<\/sub>/g, (_, inner) => below(inner)),
    ),
  );

/** All of some Markdown in that form, and how many of its formulas are not LaTeX. */
export function markdownShape(markdown: string): { shape: string; invalid: number } {
  const result = { shape: "", invalid: 0 };
  let end = 0;
  for (const match of markdown.matchAll(DELIMITED)) {
    const formula = formulaShape(match.slice(1).find(Boolean)!);
    if (formula === undefined) result.invalid++;
    result.shape += proseShape(markdown.slice(end, match.index)) + (formula ?? "");
    end = match.index + match[0].length;
  }
  result.shape += proseShape(markdown.slice(end));
  return result;
}
