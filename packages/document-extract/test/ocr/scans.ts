import { readFileSync } from "node:fs";
import { buildPdf, pdfOfPictures } from "@openclaw/pdf-fixtures";
import { extractPdf, openPdf } from "../../dist/index.js";

export const SENTENCES = [
  "The harbour authority met on 14 March and approved",
  "a budget of 1,100,450 euros for dredging the channel.",
  "Work will begin in June and should take eleven weeks.",
];

/** A Letter page at 150 dpi. */
export async function pictureOf(content) {
  const document = await openPdf(buildPdf([content]), { isolation: "none" });
  const { data } = await document.render(1, { pixels: 1275 * 1650 });
  await document.close();
  return data;
}

export const scanOf = async (content, over?) => pdfOfPictures([await pictureOf(content)], { over });

export const storedScan = (name, size = [304, 60]) =>
  pdfOfPictures([readFileSync(new URL(`pictures/${name}.png`, import.meta.url))], { size });

export const readByOcr = async (pdf, options = {}) =>
  (await extractPdf(pdf, { ocr: "auto", isolation: "none", ...options })).pages[0];
