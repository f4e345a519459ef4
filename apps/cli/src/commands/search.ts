import { createPageIndex, type SearchMatch } from "@openclaw/document-extract";
import { CliError, EXIT } from "../errors.ts";
import type { InputFlags } from "../flags.ts";
import { readText } from "../input/read-text.ts";
import { withDocument } from "../input/with-document.ts";
import { announce, type Report } from "../report.ts";
import { inertLine } from "../terminal/inert-text.ts";
import { print, printJson, warn } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";

interface SearchFlags extends InputFlags {
  limit: number;
}

interface Findings extends Report {
  pdf: string;
  pageCount: number;
  matches: SearchMatch[];
}

export async function search(file: string, query: string, flags: SearchFlags): Promise<number> {
  return showFindings(await findMatches(file, query, flags), flags);
}

export function findMatches(file: string, query: string, flags: SearchFlags): Promise<Findings> {
  if (!query.trim()) throw new CliError("usage", "there is nothing to search for");
  return withDocument(file, flags, async (opened) => {
    const { reader, info, allPages, report } = readText(opened);
    const read = await allPages();
    showProgress("Searching");
    const matches = (await createPageIndex(read, info)).search(query, { limit: flags.limit });
    return { pdf: reader.source.display, pageCount: info.pageCount, matches, ...(await report()) };
  });
}

export async function showFindings(
  findings: Findings,
  { json, heading }: InputFlags & { heading?: string },
): Promise<number> {
  const { pdf, matches, warnings, incomplete } = findings;
  const passages = matches.map(({ page, snippet }) => `page ${page}: ${inertLine(snippet)}\n`);
  await (json ? printJson(findings) : print([...(heading ? [`${heading}\n`] : []), ...passages].join("\n")));
  if (matches.length === 0) warn(`${pdf}: no page matches`);
  announce(pdf, warnings);
  if (incomplete) return EXIT.incomplete;
  return matches.length > 0 ? EXIT.ok : EXIT.noMatch;
}
