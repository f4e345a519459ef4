import type { Dict, PDFDocument } from "#pdfjs/core.js";
import { MAX_STRING_CHARACTERS } from "../../limits.ts";
import { dictOf } from "../../pdfjs/values.ts";
import type { DocumentInfo } from "../../types.ts";
import { readAttachments } from "./attachments.ts";
import { nameIn, optional } from "./names.ts";
import { readOutline } from "./outline.ts";
import { readPageLabels } from "./page-labels.ts";

const TEXT_KEYS = {
  title: "Title",
  author: "Author",
  subject: "Subject",
  keywords: "Keywords",
  creator: "Creator",
  producer: "Producer",
};
const DATE_KEYS = { created: "CreationDate", modified: "ModDate" };
const PDF_DATE = /^(?:D:)?(\d{4})(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?(?:([+-]\d\d)'?(\d\d)?)?/;

function isoDate(value: unknown): string {
  const [, year, month = "01", day = "01", hour = "00", minute = "00", second = "00", zone = "+00", zoneMinute = "00"] =
    PDF_DATE.exec(nameIn(value)) ?? [];
  return new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}${zone}:${zoneMinute}`).toJSON() ?? "";
}

function readMetadata(raw: Dict | undefined): DocumentInfo["metadata"] {
  const texts = Object.entries(TEXT_KEYS).map(([key, rawKey]) => [
    key,
    nameIn(raw?.get(rawKey), MAX_STRING_CHARACTERS),
  ]);
  const dates = Object.entries(DATE_KEYS).map(([key, rawKey]) => [key, isoDate(raw?.get(rawKey))]);
  return Object.fromEntries([...texts, ...dates].filter(([, value]) => value));
}

function unreadContentOf({ catalog, formInfo, xref }: PDFDocument): DocumentInfo["unreadContent"] {
  if (dictOf(xref.getCatalogObj().get("Collection"))) return "portfolio";
  return formInfo.hasXfa && (catalog.needsRendering || !formInfo.hasAcroForm) ? "xfa" : undefined;
}

export async function readDocumentInfo(document: PDFDocument): Promise<DocumentInfo> {
  const { numPages: pageCount, xref } = document;
  const unreadContent = optional(() => unreadContentOf(document));
  const pageLabels = optional(() => readPageLabels(document));
  return {
    pageCount,
    encrypted: Boolean(xref.encrypt),
    metadata: optional(() => readMetadata(dictOf(xref.trailer.get("Info")))) ?? {},
    outline: await readOutline(document),
    attachments: await readAttachments(document),
    ...(pageLabels && { pageLabels }),
    ...(unreadContent && { unreadContent }),
  };
}
