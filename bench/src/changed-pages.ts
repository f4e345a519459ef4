import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { extractPdf } from "@openclaw/document-extract";
import { structuredPatch } from "diff";

export interface ChangeOptions {
  maxPages?: number;
  /** Whether to print the lines that differ. */
  showLines?: boolean;
}

export const builtEntry = (checkout: string): string => join(checkout, "packages/document-extract/dist/index.js");

/** Each page's Markdown, after its marker. A refusal stands in for page 1, so that it shows as a change too. */
const pagesOf = (extract: typeof extractPdf, bytes: Uint8Array, maxPages?: number): Promise<string[]> =>
  extract(bytes, { maxPages }).then(
    ({ text }) => text.split(/^<!-- page \d+ -->$/m).slice(1),
    (error: Error) => [`Refused: ${error.message}`],
  );

const changedLines = (before = "", after = ""): string[] =>
  structuredPatch("", "", `${before.trim()}\n`, `${after.trim()}\n`, "", "", { context: 0 })
    .hunks.flatMap(({ lines }) => lines)
    .filter((line) => line.length > 1);

/** Prints the pages under `folder` whose Markdown differs between another built checkout and this one. */
export async function printChangedPages(checkout: string, folder: string, options: ChangeOptions): Promise<void> {
  const other: { extractPdf: typeof extractPdf } = await import(pathToFileURL(builtEntry(checkout)).href);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.pdf$/i.test(name));
  let changed = 0;
  let total = 0;
  for (const name of names.sort()) {
    const bytes = readFileSync(join(folder, name));
    const before = await pagesOf(other.extractPdf, bytes, options.maxPages);
    const after = await pagesOf(extractPdf, bytes, options.maxPages);
    for (let index = 0; index < Math.max(before.length, after.length); index++, total++) {
      if (before[index] === after[index]) continue;
      changed++;
      const lines = changedLines(before[index], after[index]);
      console.log(`${name} page ${index + 1}: ${lines.length} lines differ`);
      if (options.showLines) for (const line of lines) console.log(`  ${line}`);
    }
  }
  console.log(`${changed} of ${total} pages changed, in ${names.length} files`);
}
