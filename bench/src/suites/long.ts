import { join } from "node:path";
import { createPdfTool } from "@openclaw/pdf-tool";
import { type RecordedRequest, startStandIn } from "@openclaw/provider-stand-in";
import { firstPages } from "../engines.ts";
import { meansByName } from "../metrics/statistics.ts";
import { pipeThrough } from "../programs.ts";
import { configFor } from "../stand-in-config.ts";
import { readJson, type Suite } from "./suite.ts";

interface Question {
  set: string;
  pdf: string;
  question: string;
  /** The same question in another language. */
  translation?: string;
  /** What the model answers when it is asked to plan a search. */
  searches: string[];
  evidence: number[];
  /** The evidence is a chart or a picture, so its page needs an image too. */
  pictured: boolean;
}

interface Sent {
  pages: Set<number>;
  /** The page of each image. */
  images: number[];
  requests: number;
}

const MAX_PAGES = 20;
/** A document with less text than this on its first pages is all pictures. */
const LEAST_TEXT_BYTES = 500;

const isPlan = (request: RecordedRequest): boolean => request.output?.name === "reading_plan";

/** An image belongs to the page whose marker came last before it. */
function sentIn(requests: RecordedRequest[]): Sent {
  const sent: Sent = { pages: new Set(), images: [], requests: requests.length };
  for (const { parts } of requests.filter((request) => !isPlan(request))) {
    let page = 0;
    for (const part of parts) {
      if (part.type !== "text") sent.images.push(page);
      else for (const [, number] of part.text.matchAll(/<!-- page (\d+) -->/g)) sent.pages.add((page = Number(number)));
    }
  }
  return sent;
}

/**
 * The share of questions whose evidence reaches a vision model within 20 pages, asked through the real tool. Other
 * readers send the first 20 pages, with images only where there is no text.
 */
export const long: Suite = async (_, folder, name) => {
  const questions = readJson<Question[]>(folder, "questions.json");
  const textBytes = (pdf: string): number =>
    pipeThrough("pdftotext", ["-q", "-l", `${MAX_PAGES}`, join(folder, pdf), "-"]).length;
  const allPictures = new Set(
    [...new Set(questions.map(({ pdf }) => pdf))].filter((pdf) => textBytes(pdf) < LEAST_TEXT_BYTES),
  );
  await using server = await startStandIn();
  const config = configFor(server.baseUrl("anthropic-messages"), ["text", "image"]);
  const tool = createPdfTool({ config, workspaceDir: folder, env: {} })!;

  async function ask({ pdf, searches }: Question, prompt: string): Promise<Sent> {
    const opening = firstPages(MAX_PAGES);
    if (name !== "project")
      return { pages: new Set(opening), images: allPictures.has(pdf) ? opening : [], requests: 1 };
    server.respond((request) => (isPlan(request) ? JSON.stringify({ searches, pages: [] }) : "ok"));
    const result = await tool.execute("bench", { pdf, prompt, maxBytesMb: 100 }).catch(() => undefined);
    const sent = sentIn(server.requests.splice(0));
    return result ? sent : { ...sent, pages: new Set() };
  }

  const scores: [string, number][] = [];
  for (const each of questions) {
    const { set, pdf, question, translation, evidence, pictured } = each;
    const kind = set === "finance" ? set : allPictures.has(pdf) ? "pictures" : pictured ? "figures" : "text";
    for (const prompt of translation ? [question, translation] : [question]) {
      const { pages, images, requests } = await ask(each, prompt);
      const reached =
        pages.size <= MAX_PAGES && evidence.every((page) => pages.has(page) && (!pictured || images.includes(page)));
      for (const group of prompt === question ? ["all", kind] : ["translated"]) scores.push([group, Number(reached)]);
      scores.push(["images sent", images.length], ["requests", requests]);
    }
  }
  return meansByName(scores);
};
