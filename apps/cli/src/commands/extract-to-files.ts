import { join } from "node:path";
import { type FoundInput, isFolder } from "../input/find-inputs.ts";
import { loadInput } from "../input/load-input.ts";
import { readWithProgress, withDocument } from "../input/with-document.ts";
import { distinctNames, saveFile, typedPath } from "../output/files.ts";
import { type Saved, saveEach } from "../output/save-each.ts";
import { FORMATS, type FormatName, writePages } from "../output/write-pages.ts";
import { printJson } from "../terminal/print.ts";
import type { ExtractFlags } from "./extract.ts";

export async function extractToFiles(
  inputs: readonly FoundInput[],
  typedOut: string,
  format: FormatName,
  flags: ExtractFlags,
): Promise<number> {
  const out = typedPath(typedOut);
  const isBatch = inputs.length > 1;
  const toFolder = isBatch || inputs[0]?.subfolder !== undefined || /[\\/]$/.test(out) || (await isFolder(out));
  const names = distinctNames(inputs);

  async function save({ reference, display, failure }: FoundInput, output: string): Promise<Saved> {
    if (failure) throw failure;
    const source = await loadInput(reference, flags.maxMb, display);
    return withDocument(source, flags, isBatch ? "batch" : "reading", async (opened) => {
      const pages = isBatch ? opened.document.pages({ pages: opened.numbers }) : readWithProgress(opened);
      const pieces: Buffer[] = [];
      const report = await writePages(opened, pages, format, (piece) => pieces.push(Buffer.from(piece)));
      saveFile(output, Buffer.concat(pieces), { replace: flags.force || !toFolder });
      return { output, ...report };
    });
  }

  const jobs = inputs.map((input, index) => ({
    subject: { pdf: input.display },
    save: () => save(input, toFolder ? join(out, names[index] + FORMATS[format].extension) : out),
  }));
  const { outcomes, exitCode } = await saveEach(jobs, { noun: "files", listPaths: toFolder && !flags.json });
  if (flags.json) await printJson({ files: outcomes });
  return exitCode;
}
