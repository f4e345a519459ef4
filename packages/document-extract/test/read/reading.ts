import { buildPdf } from "@openclaw/pdf-fixtures";
import { openFile } from "../../src/read/open-file.ts";

export const readPage = async (page, document) => (await openFile(buildPdf([page], document))).readPage(1);
export const readTexts = async (page, document) => (await readPage(page, document)).runs.map((run) => run.text);

export const form = (data, entries = "") => ({ data, entries: `/Subtype /Form /BBox [0 0 612 792] ${entries}` });

export const unicodeMap = (body) => ({
  data: `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${body} endcmap`,
});

const hex = (value) => Buffer.from(value, "utf16le").swap16().toString("hex");

/** The map of a font whose codes, from A on, have these texts. */
export function mapFromA(texts) {
  const pairs = texts.map((value, index) => `<${(index + 0x41).toString(16)}> <${hex(value)}>`);
  return unicodeMap(`${texts.length} beginbfchar ${pairs.join(" ")} endbfchar`);
}
