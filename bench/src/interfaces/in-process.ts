import { readFileSync } from "node:fs";
import { chunkPages, createPageIndex, extractPdf, openPdf } from "@openclaw/document-extract";
import { createPdfReadTool, createPdfTool, type PdfReadDetails } from "@openclaw/pdf-tool";
import { FIGURE_FOLDER, type Interface, LISTING, type Operations, QUESTION } from "./interface.ts";

/** As many as the command asks about at once. */
const JOBS = 3;

export const library: Interface = async () => ({
  extract: async ({ bytes }) => (await extractPdf(bytes, { ocr: "auto" })).text,
  exportFigures: async ({ bytes }) => (await extractPdf(bytes, { ocr: "auto", figureFolder: FIGURE_FOLDER })).text,
  async chunk({ bytes }) {
    await using pdf = await openPdf(bytes);
    return JSON.stringify(await Array.fromAsync(chunkPages(pdf.pages({ ocr: "auto" }))));
  },
  async search({ bytes }) {
    await using pdf = await openPdf(bytes);
    const index = await createPageIndex(await Array.fromAsync(pdf.pages({ ocr: "auto" })), await pdf.info());
    return JSON.stringify(index.search(QUESTION));
  },
  async render({ bytes }) {
    await using pdf = await openPdf(bytes);
    return (await pdf.render(1)).mimeType;
  },
});

interface ToolReply {
  content: readonly object[];
  details: unknown;
}

const textOf = ({ content }: ToolReply): string => content.map((item) => ("text" in item ? item.text : "")).join("");

/** The operations as calls of the two tools, however those are reached. */
export function toolOperations(
  call: (name: string, parameters: Record<string, unknown>) => Promise<ToolReply>,
): Operations {
  const ask: Operations["ask"] = ({ path }) => call("pdf", { pdf: path, prompt: QUESTION }).then(textOf);
  return {
    async extract({ path }) {
      let text = "";
      for (let next: PdfReadDetails["next"] = { pages: "1-", offset: 0 }; next; ) {
        const reply: ToolReply = await call("pdf_read", { pdf: path, ...next });
        text += textOf(reply);
        next = (reply.details as PdfReadDetails).next;
      }
      return text;
    },
    search: ({ path }) => call("pdf_read", { pdf: path, query: QUESTION }).then(textOf),
    render: ({ path }) => call("pdf_read", { pdf: path, pages: "1", image: true }).then(textOf),
    ask,
    list: async ({ path }) => JSON.stringify((await call("pdf", { pdf: path, ...LISTING })).details),
    async askEach(...inputs) {
      const waiting = inputs.values();
      const jobs = Array.from({ length: JOBS }, () => Array.fromAsync(waiting, ask));
      return (await Promise.all(jobs)).join();
    },
  };
}

export const tool: Interface = async ({ configPath }) => {
  const options = { config: JSON.parse(readFileSync(configPath, "utf8")), env: {} };
  const [ask, read] = [createPdfTool(options)!, createPdfReadTool(options)];
  return toolOperations((name, parameters) => (name === "pdf" ? ask : read).execute("bench", parameters));
};
