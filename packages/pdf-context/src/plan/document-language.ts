import { type Page, plainText } from "@openclaw/document-extract";

const SAMPLED_PAGES = 8;
const SAMPLE_LENGTH = 250;

/** The English name of the language of most of the text, where there is enough prose to tell. */
export async function languageOf(pages: readonly Page[]): Promise<string | undefined> {
  const step = Math.ceil(pages.length / SAMPLED_PAGES);
  const samples = pages.filter((_, index) => index % step === Math.floor(step / 2)).map(longestParagraph);
  const { franc } = await import("franc-min");
  const code = franc(samples.join(" "));
  return code === "und" ? undefined : new Intl.DisplayNames("en", { type: "language" }).of(code);
}

function longestParagraph({ blocks }: Page): string {
  const texts = blocks.filter(({ type }) => type !== "table" && type !== "code").map((block) => plainText([block]));
  return texts.reduce((longest, text) => (text.length > longest.length ? text : longest), "").slice(0, SAMPLE_LENGTH);
}
