import { ExtractError, inFolder, type Page } from "@openclaw/document-extract";
import { type PdfReader, withFigureFiles } from "@openclaw/pdf-reader";
import type { Extraction } from "../schemas.ts";

/** A reply is built in memory, in every slot at once. */
const MAX_FIGURE_MB = 64;

interface WithFigures {
  pages: Page[];
  figures: NonNullable<Extraction["figures"]>;
}

/** The pages with links to their figures, and the files that those lead to. */
export async function collectFigures(reader: PdfReader, read: Page[], folder: string): Promise<WithFigures> {
  const result: WithFigures = { pages: [], figures: [] };
  let bytes = 0;
  for await (const { page, files } of withFigureFiles(reader, read, inFolder(folder))) {
    result.pages.push(page);
    for (const { image, ...file } of files) {
      bytes += image?.data.length ?? 0;
      result.figures.push({ ...file, ...(image && { data: Buffer.from(image.data).toString("base64") }) });
    }
    if (bytes > MAX_FIGURE_MB * 1024 * 1024) {
      throw new ExtractError(
        "limit_exceeded",
        `${reader.source.display}: the figures take more than ${MAX_FIGURE_MB} MB; ask for fewer pages`,
      );
    }
  }
  return result;
}
