import { createPageWriter, type PageWriter } from "@openclaw/document-extract";
import { asData } from "./markup.ts";

/** Gives a function that writes the pages of one document in turn, as data, with their running headers and footers. */
export function createPageText(): PageWriter {
  const write = createPageWriter();
  return (page) => asData(write(page));
}
