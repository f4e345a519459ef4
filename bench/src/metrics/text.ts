const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " " };
const UNSPACED = "\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}ー、。";
const SPACE_IN_UNSPACED = new RegExp(`(?<=[${UNSPACED}]) | (?=[${UNSPACED}])`, "gu");

/** What a reader sees of some Markdown: no markers, tags or emphasis, and single spaces. */
export function plain(markdown: string): string {
  return markdown
    .replace(/<!-- (?:page \d+|(?:header|footer|figure)\b.*?) -->/g, " ")
    .replace(/<\/?(?:br|sup|sub|table|thead|tbody|tr|td|th)\b[^>]*>/g, " ")
    .replace(/<\/?[biu]>|(?<!\\)\*+/g, "")
    .replace(/\[([^\]]*)\]\([^)\s]*\)/g, "$1")
    .replace(/^\s*(?:#{1,6}\s|[-+]\s|-{3,}\s*$|```.*$)/gm, " ")
    .replace(/\\([^\w\s])/g, "$1")
    .replace(/&(amp|lt|gt|quot|nbsp);/g, (_, name: string) => ENTITIES[name]!)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/\s+/g, " ")
    .replace(SPACE_IN_UNSPACED, "")
    .trim();
}

export const headings = (markdown: string): string[] =>
  [...markdown.matchAll(/^#{1,6} (.*)$/gm)].map((match) => plain(match[1]!));

/** Insertions and deletions that turn one text into the other, over their joint length. */
export function characterError(expected: string, actual: string): number {
  const [a, b] = [[...expected], [...actual]];
  const positions = new Map<string, bigint>();
  for (const [index, char] of a.entries()) positions.set(char, (positions.get(char) ?? 0n) | (1n << BigInt(index)));
  const all = (1n << BigInt(a.length)) - 1n;
  let row = all;
  for (const char of b) {
    const matched = row & (positions.get(char) ?? 0n);
    row = ((row + matched) | (row - matched)) & all;
  }
  const common = a.length - row.toString(2).replaceAll("0", "").length;
  return 1 - (2 * common) / (a.length + b.length);
}
