import { outlineLine, outlineOf } from "../document/outline.ts";
import { PdfReader } from "../document/pdf-reader.ts";
import { estimateTokens } from "../text/estimate-tokens.ts";
import { asData, element, oneLine } from "../text/markup.ts";
import { asDocument, continueWith, type Reply } from "./reply.ts";

const MAX_OVERVIEW_TOKENS = 6000;

/** The page count, the metadata, and the outline from its entry number `offset`. */
export async function showOverview(reader: PdfReader, offset: number, maxTokens = Infinity): Promise<Reply> {
  const { metadata } = await reader.info();
  const outline = await outlineOf(reader);
  let tokens = 0;
  const lines = outline
    .slice(offset)
    .map(outlineLine)
    .filter((line) => {
      tokens += estimateTokens(line);
      return tokens <= Math.min(maxTokens, MAX_OVERVIEW_TOKENS);
    });
  const end = offset + lines.length;
  const next = end < outline.length ? { offset: end } : undefined;
  const body = Object.entries(metadata).map(([key, value]) => asData(`${key}: ${oneLine(value)}`));
  if (lines.length > 0) body.push(element("outline", lines.join("")));
  const advice = [
    outline.length === 0 && "The file has no outline.",
    continueWith(next),
    "No page has been read yet: set pages to read some, or query to search.",
  ];
  return { content: await asDocument(reader, body, advice), pages: [], next };
}
