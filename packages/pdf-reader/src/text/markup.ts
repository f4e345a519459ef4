import { oneLine } from "@openclaw/document-extract";

/** Letters that a model reads as one word even with invisible characters between them. */
const loosely = (word: string): string => [...word].join(String.raw`\p{Cf}*`);
const GAP = String.raw`[\s\p{Cf}/／\\]*`;
const MARKUP_START = new RegExp(
  `[<＜﹤](?=${GAP}(?:${loosely("pdf")}|!${GAP}-[-\\s\\p{Cf}\\\\]*${loosely("page")}))`,
  "giu",
);

const MAX_LINE_LENGTH = 200;

/** Keeps untrusted text from opening or closing a `pdf-` element or writing a page marker. The rest is untouched. */
export const asData = (text: string): string => text.replace(MARKUP_START, "&lt;");

/** A name or title of any origin, as one short line. */
export function shortLine(text: string): string {
  const line = oneLine(text);
  return line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH).toWellFormed()}…` : line;
}

export const quoted = (text: string): string =>
  `"${shortLine(text)
    .replaceAll('"', "&quot;")
    .replace(/[<＜﹤]/g, "&lt;")
    .replaceAll(">", "&gt;")}"`;

/** Statements by this tool, or nothing if there are none. Anything untrusted in them must be `quoted`. */
export function note(...sentences: readonly (string | false | undefined)[]): string {
  const text = sentences.filter(Boolean).join(" ");
  return text && `<pdf-note>${text}</pdf-note>`;
}

export const joinLines = (...lines: readonly (string | false | undefined)[]): string =>
  lines.filter(Boolean).join("\n");

export const documentStart = (name: string, pageCount: number): string =>
  `<pdf-document name=${quoted(name)} page-count="${pageCount}">`;

export const DOCUMENT_END = "</pdf-document>";

export const element = (name: "outline" | "map" | "findings" | "reply", text: string): string =>
  `<pdf-${name}>\n${asData(text).trimEnd()}\n</pdf-${name}>`;
