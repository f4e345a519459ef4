import { join } from "node:path";
import type { PageImage } from "@openclaw/document-extract";
import { coverageOf, isIncomplete, omissionSentences, type PdfReader } from "@openclaw/pdf-reader";
import { CliError, EXIT } from "../errors.ts";
import type { FileFlags, InputFlags } from "../flags.ts";
import { withDocument } from "../input/with-document.ts";
import { saveFile, stemOf, typedPath } from "../output/files.ts";
import type { Job } from "../output/run-each.ts";
import { type Saved, saveEach } from "../output/save-each.ts";
import { announce, type Report } from "../report.ts";
import { printJson, printRaw } from "../terminal/print.ts";

interface RenderFlags extends InputFlags, FileFlags {
  pixels?: number;
}

export function render(file: string, flags: RenderFlags): Promise<number> {
  const out = typedPath(flags.out ?? ".");
  if (out === "-" && (process.stdout.isTTY || flags.json)) {
    throw new CliError("usage", "--out - writes a PNG to standard output: redirect it, and leave out --json");
  }
  const toFolder = out !== "-" && !/\.png$/i.test(out);

  return withDocument(file, flags, async ({ reader, info, selection }) => {
    const { source } = reader;
    if (!toFolder && selection.pages.length > 1) {
      throw new CliError("usage", `--out ${out} takes one page: choose it with --pages, or give a folder`);
    }
    const coverage = coverageOf(source.display, info, selection.pages);
    const warnings = omissionSentences(coverage, selection);
    announce(source.display, warnings);

    // Padded, so that the files sort in page order.
    const nameOf = (page: number): string =>
      `${stemOf(source.name)}-${String(page).padStart(String(info.pageCount).length, "0")}.png`;
    const jobs = selection.pages.map((page) =>
      pageJob(reader, page, toFolder ? join(out, nameOf(page)) : out, { ...flags, force: flags.force || !toFolder }),
    );
    const { outcomes, exitCode } = await saveEach(jobs, { noun: "pages", listPaths: toFolder && !flags.json });
    if (flags.json) await printJson({ files: outcomes, warnings });
    return exitCode === EXIT.ok && isIncomplete(coverage) ? EXIT.incomplete : exitCode;
  });
}

function pageJob(reader: PdfReader, page: number, output: string, flags: RenderFlags): Job<Saved> {
  return {
    subject: { pdf: reader.source.display, page },
    async run() {
      const image = await reader.draw(page, { pixels: flags.pixels });
      if (output === "-") await printRaw(image.data);
      else saveFile(output, image.data, { replace: flags.force ?? false });
      return { output, width: image.width, height: image.height, ...flawsOf(page, image) };
    },
  };
}

function flawsOf(page: number, { shrunk, missingPictures }: PageImage): Report {
  const warnings = [
    ...(shrunk ? [`page ${page}: its small print needs a larger --pixels`] : []),
    ...(missingPictures ? [`page ${page}: pictures that could not be decoded are left blank`] : []),
  ];
  return { warnings, incomplete: Boolean(missingPictures) };
}
