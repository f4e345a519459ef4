import type { RequestPart } from "@openclaw/pdf-providers";
import {
  characterCount,
  checkTextSize,
  listPages,
  note,
  omissionSentences,
  quoted,
  sum,
  tooMuchText,
} from "@openclaw/pdf-reader";
import { chooseImages } from "../choose-images/choose-images.ts";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";
import { PlanError } from "../errors.ts";
import type { Question } from "../question.ts";
import { type Answer, answerOf, describeReading, lacksVision, type Reading, readingOf } from "../report/reading.ts";
import { type Task, taskText } from "../requests/instructions.ts";
import { type Part, packPortions } from "../requests/pack.ts";
import { type Portion, portionsOf } from "../requests/portions.ts";
import { deliver, type Receipt, receiptOf, writeDocuments } from "../requests/write-part.ts";
import type { AnswerSchema } from "../schema/answer-schema.ts";
import { hasValues } from "../schema/shape.ts";
import { joinFindings } from "./join-findings.ts";
import { joinRows } from "./join-rows.ts";
import { type Job, RequestRunner } from "./request-runner.ts";

/** About two million tokens. */
const MAX_SENT_CHARACTERS = 8_000_000;
const USE_VISION =
  'Use a model that reads images. If this one does, list it in models.providers with input: ["text", "image"].';

/** Puts every page of the excerpts in front of the model, in as many requests as that takes. */
export async function answerByExtraction(excerpts: readonly Excerpt[], question: Question): Promise<Answer> {
  const { prompt, schema } = question;
  checkTextToSend(excerpts);
  const runner = new RequestRunner(question, excerpts);
  const job: Job<Portion, Part, Receipt[]> = {
    stage: "ask",
    gathersLists: schema?.part !== undefined,
    pack: packPortions,
    async write(part, room, alone) {
      const deliveries = await deliver(part, room);
      const content = deliveries.map(receiptOf);
      if (!content.some(({ readable }) => readable)) return { content };
      const task: RequestPart = { type: "text", text: alone ? prompt : taskText(partTask(schema), question) };
      return {
        content,
        parts: [...markReusable(writeDocuments(deliveries), excerpts), task],
        form: alone ? schema : schema?.part,
      };
    },
  };
  const images = await Promise.all(excerpts.map((excerpt) => chooseImages(excerpt, question)));
  const outcomes = await runner.run(job, portionsOf(excerpts, images, runner.room));
  const receipts = outcomes.flatMap((outcome) => outcome.content);
  const readings = excerpts.map((excerpt) => readingOf(excerpt, receipts));

  const answer = outcomes.find((outcome) => outcome.alone)?.reply;
  if (answer) return { ...answerOf(answer), readings };
  const findings = outcomes.flatMap(({ content, reply }, order) =>
    reply ? { ...reply, order, about: describe(content) } : [],
  );
  if (findings.length === 0) throw nothingToRead(readings);
  const overview = note(readings.map(describeReading).join("\n"));
  const joining = schema?.part
    ? joinRows(runner, findings, { ...question, schema }, overview)
    : joinFindings(runner, findings, question, overview);
  return { ...(await joining), readings };
}

function partTask(schema: AnswerSchema | undefined): Task {
  if (!schema?.part) return "part";
  return hasValues(schema.shape) ? "rowsAndNotes" : "rows";
}

function checkTextToSend(excerpts: readonly Excerpt[]): void {
  let total = 0;
  for (const { reader, pages } of excerpts) {
    const characters = sum(pages, characterCount);
    checkTextSize(reader.source.display, characters, pages.length);
    total += characters;
    if (total > MAX_SENT_CHARACTERS) throw tooMuchText(reader.source.display, MAX_SENT_CHARACTERS, "a model");
  }
}

/** Writing to a provider's cache costs extra, which is wasted on pages that were chosen for this one question. */
function markReusable(parts: RequestPart[], excerpts: readonly Excerpt[]): RequestPart[] {
  if (excerpts.some((excerpt) => excerpt.search)) return parts;
  return parts.map((part, index) => (index === parts.length - 1 ? { ...part, endsCachedPrefix: true } : part));
}

function describe(receipts: readonly Receipt[]): string {
  const byFile = Map.groupBy(
    receipts.filter(({ readable }) => readable),
    ({ portion }) => portion.excerpt.reader.source.name,
  );
  const pagesOf = (own: Receipt[]): string => listPages(own.flatMap(({ portion }) => portion.page?.number ?? []));
  return Array.from(byFile, ([name, own]) => `${quoted(name)}, ${pagesOf(own)}`).join("; ");
}

function nothingToRead(readings: readonly Reading[]): PlanError {
  const causes = readings.map(({ coverage }) => {
    const reasons = omissionSentences(coverage).join(" ") || `Blank: ${listPages(coverage.pagesRead)}.`;
    return `${coverage.pdf} has no text to read. ${reasons}`;
  });
  if (readings.some(lacksVision)) causes.push(USE_VISION);
  return new PlanError("no_readable_content", causes.join(" "));
}
