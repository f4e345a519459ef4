import { CliError, EXIT } from "../errors.ts";
import type { ExtractFlags } from "../flags.ts";
import { findInputs } from "../input/find-inputs.ts";
import { readText } from "../input/read-text.ts";
import { withDocument } from "../input/with-document.ts";
import { savingFigures } from "../output/figure-files.ts";
import { stemOf } from "../output/files.ts";
import { FORMATS } from "../output/formats.ts";
import { announce } from "../report.ts";
import { printRaw } from "../terminal/print.ts";

export async function extract(files: string[], flags: ExtractFlags): Promise<number> {
  const inputs = await findInputs(files);
  const format = flags.format ?? (flags.json ? "json" : "markdown");
  if (flags.chunkSize && format !== "chunks") throw new CliError("usage", "--chunk-size needs --format chunks");
  if (flags.out && flags.out !== "-") {
    return (await import("./extract-to-files.ts")).extractToFiles(inputs, flags.out, format, flags);
  }
  const [input, another] = inputs;
  if (!input || another || input.subfolder !== undefined) {
    throw new CliError("usage", "a folder or several PDFs need --out <folder>");
  }
  if (input.failure) throw input.failure;
  if (flags.json && format !== "json") throw new CliError("usage", `--json does not go with --format ${format}`);
  return withDocument(input.reference, flags, async (opened) => {
    const text = readText(opened);
    const name = stemOf(opened.reader.source.name);
    const reading = flags.images
      ? savingFigures(text, { folder: flags.images, name, replace: Boolean(flags.force) })
      : text;
    for await (const piece of FORMATS[format](reading, flags)) await printRaw(piece);
    const { warnings, incomplete } = await reading.report();
    announce(opened.reader.source.display, warnings);
    return incomplete ? EXIT.incomplete : EXIT.ok;
  });
}
