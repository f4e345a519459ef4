import type { DocumentInfo } from "@openclaw/document-extract";
import { omissionSentences } from "@openclaw/pdf-reader";
import { EXIT } from "../errors.ts";
import type { InputFlags } from "../flags.ts";
import { withDocument } from "../input/with-document.ts";
import { announce } from "../report.ts";
import { inertLine } from "../terminal/inert-text.ts";
import { printJson, printLines } from "../terminal/print.ts";

const LABEL_WIDTH = 13;
const MAX_OUTLINE_INDENT = 12;

export function info(file: string, flags: InputFlags): Promise<number> {
  return withDocument(file, flags, async ({ reader: { source }, info }) => {
    const facts = { pdf: source.display, bytes: source.bytes.byteLength, ...info };
    await (flags.json ? printJson(facts) : printLines(describe(facts)));
    announce(source.display, omissionSentences(info));
    // Its page count and metadata may be those of an earlier version.
    return info.cutShort ? EXIT.incomplete : EXIT.ok;
  });
}

function describe(facts: DocumentInfo & { pdf: string; bytes: number }): string[] {
  const { pdf, bytes, pageCount, pageLabels, encrypted, metadata, attachments, outline } = facts;
  const fields = {
    file: pdf,
    size: `${bytes} bytes`,
    pages: `${pageCount}${facts.cutShort ? " (the file is cut short)" : ""}`,
    "page labels": pageLabels && `${pageLabels[0]} to ${pageLabels.at(-1)}`,
    encrypted: encrypted ? "yes" : "no",
    ...metadata,
    attachments: attachments.join(", "),
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? name.padEnd(LABEL_WIDTH) + inertLine(value) : [],
  );
  const entries = outline.map(
    ({ title, level, page }) =>
      `${"  ".repeat(Math.min(level, MAX_OUTLINE_INDENT))}${inertLine(title)}${page ? ` (page ${page})` : ""}`,
  );
  return entries.length > 0 ? [...lines, "", "outline", ...entries] : lines;
}
