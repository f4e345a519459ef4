import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPdf } from "@openclaw/pdf-fixtures";
import { mapPage, reportPage, scanOf, times } from "./generated-pages.ts";

/** Writes documents of the usual kinds, the same on every run, and returns their folder. */
export async function generateDocuments(): Promise<string> {
  const folder = join(import.meta.dirname, "../.generated");
  const documents = {
    "1-page": buildPdf(times(1, reportPage)),
    "20-pages": buildPdf(times(20, reportPage)),
    "500-pages": buildPdf(times(500, reportPage)),
    scan: await scanOf(buildPdf(times(4, reportPage))),
    vector: buildPdf([mapPage()]),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(documents)) writeFileSync(join(folder, `${name}.pdf`), bytes);
  return folder;
}
