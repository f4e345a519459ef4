import type { ExtractedPdf } from "@openclaw/document-extract";
import type { ClawPage, Clawpdf, Liteparse, PdfInspector, Pdfjs } from "./peer-types.ts";
import { loadPeer, peerPath, tessdata } from "./peers.ts";
import { pipeThrough } from "./programs.ts";

export interface ReadOptions {
  maxPages?: number;
  password?: string;
  images?: boolean;
  /** The language of a scan, which turns OCR on. The project is not told which it is. */
  ocr?: string;
}

export interface Reading {
  text: string;
  images: Uint8Array[];
}

/** Every reader behind one shape. */
export interface Engine {
  read(bytes: Uint8Array, options?: ReadOptions): Promise<Reading>;
  /** One image for each of the first pages. */
  render?(bytes: Uint8Array, pixelsPerPage: number, pageCount: number): Promise<Uint8Array[]>;
}

export const firstPages = (count: number, max = Number.POSITIVE_INFINITY): number[] =>
  Array.from({ length: Math.min(count, max) }, (_, index) => index + 1);

async function project(): Promise<Engine> {
  const { extractPdf } = await import("@openclaw/document-extract");
  const imagesOf = ({ pages }: ExtractedPdf): Uint8Array[] => pages.flatMap(({ image }) => (image ? [image.data] : []));
  return {
    async read(bytes, { maxPages, password, images, ocr } = {}) {
      const scanning = ocr ? { ocr: "auto" as const } : {};
      const result = await extractPdf(bytes, { maxPages, password, images: images ? "auto" : "never", ...scanning });
      return { text: result.text, images: imagesOf(result) };
    },
    render: async (bytes, pixelsPerPage, pageCount) =>
      imagesOf(
        await extractPdf(bytes, { images: "always", maxPages: pageCount, maxPixels: pageCount * pixelsPerPage }),
      ),
  };
}

/** With OpenClaw's rule: pages under 200 characters share 4,000,000 pixels, at 96 dpi or less. */
async function clawpdf(): Promise<Engine> {
  const { createEngine, encodePng } = await loadPeer<Clawpdf>("clawpdf");
  const engine = await createEngine();
  async function draw(pages: ClawPage[], pixels: number): Promise<Uint8Array[]> {
    const images = [];
    for (const page of pages) {
      const height = Math.floor(Math.min(Math.sqrt((pixels * page.height) / page.width), (page.height * 96) / 72));
      const bitmap = page.render({ height, forms: true });
      images.push(await encodePng(bitmap.rgba, { width: bitmap.width, height: bitmap.height }));
    }
    return images;
  }
  async function withPages<T>(
    bytes: Uint8Array,
    options: ReadOptions,
    use: (pages: ClawPage[]) => Promise<T>,
  ): Promise<T> {
    const pdf = await engine.open(bytes, options.password ? { password: options.password } : {});
    try {
      return await use(firstPages(pdf.pageCount, options.maxPages).map((number) => pdf.page(number)));
    } finally {
      pdf.destroy();
    }
  }
  return {
    read: (bytes, options = {}) =>
      withPages(bytes, options, async (pages) => {
        const texts = pages.map((page) => page.text());
        const thin = options.images ? pages.filter((_, index) => texts[index]!.trim().length < 200) : [];
        return { text: texts.join("\n\n"), images: await draw(thin, 4e6 / thin.length) };
      }),
    render: (bytes, pixelsPerPage, maxPages) => withPages(bytes, { maxPages }, (pages) => draw(pages, pixelsPerPage)),
  };
}

/** Through its public text API, as unpdf, pdf-parse and LangChain call it. */
async function pdfjs(): Promise<Engine> {
  const { getDocument } = await loadPeer<Pdfjs>("pdfjs-dist/legacy/build/pdf.mjs");
  const asset = (folder: string): string => `${peerPath(`pdfjs-dist/${folder}`)}/`;
  const assets = { cMapUrl: asset("cmaps"), standardFontDataUrl: asset("standard_fonts"), wasmUrl: asset("wasm") };
  return {
    async read(bytes, { maxPages, password } = {}) {
      const task = getDocument({ data: new Uint8Array(bytes), password, verbosity: 0, ...assets });
      try {
        const pdf = await task.promise;
        let text = "";
        for (const number of firstPages(pdf.numPages, maxPages)) {
          const { items } = await (await pdf.getPage(number)).getTextContent();
          text += `${items.map((item) => item.str + (item.hasEOL ? "\n" : "")).join("")}\n\n`;
        }
        return { text, images: [] };
      } finally {
        await task.destroy();
      }
    },
  };
}

async function liteparse(): Promise<Engine> {
  const { LiteParse } = await loadPeer<Liteparse>("@llamaindex/liteparse");
  const fixed = {
    ocrEnabled: false,
    outputFormat: "markdown",
    imageMode: "off",
    quiet: true,
    extractAnnotations: true,
    extractFormFields: true,
  };
  return {
    async read(bytes, { maxPages = 10_000, password, ocr } = {}) {
      const scanning = ocr ? { ocrEnabled: true, ocrLanguage: ocr, tessdataPath: tessdata } : {};
      return {
        text: (await new LiteParse({ ...fixed, ...scanning, maxPages, password }).parse(bytes)).text,
        images: [],
      };
    },
  };
}

async function pdfInspector(): Promise<Engine> {
  const { processPdf, processPdfWithOcr } = await loadPeer<PdfInspector>("@firecrawl/pdf-inspector");
  return {
    async read(bytes, { maxPages, password } = {}) {
      const result = password
        ? await processPdfWithOcr(bytes, { mode: "Off", password })
        : processPdf(bytes, maxPages ? firstPages(maxPages) : undefined);
      return { text: result.markdown ?? "", images: [] };
    },
  };
}

/** The native program, on a page that poppler draws. It reads only scans. */
async function tesseract(): Promise<Engine> {
  return {
    async read(bytes, { ocr = "eng" } = {}) {
      const image = pipeThrough("pdftoppm", ["-gray", "-r", "200", "-"], bytes);
      const settings = ["--dpi", "200", "--psm", "1", "-l", ocr, "--tessdata-dir", tessdata];
      return { text: String(pipeThrough("tesseract", ["-", "-", ...settings], image)), images: [] };
    },
  };
}

export const engines = { project, clawpdf, pdfjs, liteparse, "pdf-inspector": pdfInspector, tesseract };
export type EngineName = keyof typeof engines;
