import { type Dict, NameTree, type PDFDocument } from "#pdfjs/core.js";
import { arrayOf, dictOf, nameOf } from "../../pdfjs/values.ts";
import { nameIn, optional, takeNames } from "./names.ts";

export function fileNameOf(specification: unknown): string {
  const dict = dictOf(specification);
  const path = nameIn(dict ? (dict.get("UF", "F") ?? dict.get("Unix", "DOS")) : specification);
  return path.split(/[/\\]/).at(-1) || "unnamed";
}

function* attachedToPages({ xref }: PDFDocument, pages: Iterable<[Dict | Error, unknown]>): Generator<unknown> {
  const lists = new Set(Array.from(pages, ([page]) => optional(() => dictOf(page)?.get("Annots"))));
  for (const entry of [...lists].flatMap(arrayOf)) {
    yield optional(() => {
      const annotation = dictOf(xref.fetchIfRef(entry));
      return nameOf(annotation?.get("Subtype")) === "FileAttachment" && annotation?.get("FS");
    });
  }
}

/** The names of the files that are attached to the document, and then to its pages. */
export async function readAttachments(document: PDFDocument): Promise<string[]> {
  const { xref, catalog } = document;
  const tree = optional(() => dictOf(xref.getCatalogObj().get("Names"))?.get("EmbeddedFiles"));
  const listed = optional(() => new NameTree(tree, xref).getAll().values()) ?? [];
  // Looking at every annotation of a long document is slow, and a stream's dictionary is never compressed.
  const { buffer, byteOffset, length } = xref.stream.bytes;
  const file = Buffer.from(buffer, byteOffset, length);
  const mayHoldFiles = file.includes("/EmbeddedFile") || file.includes("/FileAttachment");
  const pages = mayHoldFiles ? (await catalog.getAllPageDicts(true).catch(() => [])).values() : [];
  const files = new Set([...listed, ...attachedToPages(document, pages)].filter(Boolean));
  return takeNames(
    files.values().map((specification) => optional(() => fileNameOf(specification)) ?? "unnamed"),
    String,
  );
}
