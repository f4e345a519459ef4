import { join } from "node:path";
import type { ExtractFlags } from "../flags.ts";
import { type FoundInput, isFolder } from "../input/find-inputs.ts";
import { loadInput } from "../input/load-input.ts";
import { readText } from "../input/read-text.ts";
import { type OpenInput, withDocument } from "../input/with-document.ts";
import { savingFigures } from "../output/figure-files.ts";
import { distinctNames, saveFile, typedPath } from "../output/files.ts";
import { EXTENSIONS, type FormatName } from "../output/format-names.ts";
import { FORMATS } from "../output/formats.ts";
import { type Saved, saveEach } from "../output/save-each.ts";
import { printJson } from "../terminal/print.ts";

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

  async function save({ reference, display, failure }: FoundInput, name: string, output: string): Promise<Saved> {
    if (failure) throw failure;
    const write = async (opened: OpenInput): Promise<Saved> => {
      const text = readText(opened);
      const target = { name, linkedFrom: output, replace: Boolean(flags.force) };
      const reading = flags.images ? savingFigures(text, { ...target, folder: flags.images }) : text;
      const pieces = await Array.fromAsync(FORMATS[format](reading, flags), (piece) => Buffer.from(piece));
      saveFile(output, Buffer.concat(pieces), { replace: flags.force || !toFolder });
      return { output, ...(await reading.report()) };
    };
    return withDocument(await loadInput(reference, flags.maxMb, display), flags, write, isBatch);
  }

  const jobs = inputs.map((input, index) => ({
    subject: { pdf: input.display },
    run: () => save(input, names[index]!, toFolder ? join(out, names[index] + EXTENSIONS[format]) : out),
  }));
  const { outcomes, exitCode } = await saveEach(jobs, { noun: "files", listPaths: toFolder && !flags.json });
  if (flags.json) await printJson({ files: outcomes });
  return exitCode;
}
