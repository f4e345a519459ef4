import { element, estimateTokens, joinLines, note, splitText, sum } from "@openclaw/pdf-reader";
import { PlanError } from "../errors.ts";
import type { Question } from "../question.ts";
import { type Answer, answerOf } from "../report/reading.ts";
import { type Task, taskText } from "../requests/instructions.ts";
import { type Room, tokensLeft } from "../requests/room.ts";
import type { Form } from "../schema/answer-schema.ts";
import { type Batch, type Job, RequestRunner } from "./request-runner.ts";

/** A model's notes on some of the pages. */
export interface Finding {
  order: number;
  /** Which pages the notes are about, already safe to put in a note. */
  about?: string;
  text: string;
  truncated: boolean;
  /** The value of `text`, where the notes are JSON. */
  data?: unknown;
}

/** Findings that do not fit one request are merged in groups until they do. */
export async function joinFindings(
  runner: RequestRunner,
  first: readonly Finding[],
  question: Question,
  overview: string,
  last: { task: Task; form?: Form } = { task: "join", form: question.schema },
): Promise<Omit<Answer, "readings">> {
  const job: Job<Finding, Batch<Finding>, undefined> = {
    stage: "join",
    pack: (findings, room) => packFindings(findings, room, estimateTokens(overview)),
    write: async ({ items }, _room, alone) => ({
      content: undefined,
      parts: [
        { type: "text", text: [overview, ...items.map(writeFinding)].join("\n\n") },
        { type: "text", text: taskText(alone ? last.task : "merge", question) },
      ],
      form: alone ? last.form : undefined,
    }),
  };
  let findings = first;
  let notesCut = false;
  for (;;) {
    notesCut ||= findings.some((finding) => finding.truncated);
    const outcomes = await runner.run(job, findings);
    const answer = outcomes.find((outcome) => outcome.alone)?.reply;
    if (answer) return { ...answerOf(answer), ...(notesCut && !answer.truncated && { truncated: "notes" }) };

    const merged = outcomes.flatMap(({ reply }, order) =>
      reply ? { order, text: reply.text, truncated: reply.truncated } : [],
    );
    if (sum(merged, tokensOf) >= sum(findings, tokensOf)) {
      throw new PlanError(
        "context_too_small",
        "the findings are too long for this model to join: ask about fewer pages",
      );
    }
    findings = merged;
  }
}

function writeFinding({ about, text, truncated }: Finding): string {
  const label = note(about && `Notes on ${about}.`, truncated && "These notes were cut off.");
  return joinLines(label, element("findings", text));
}

const tokensOf = (finding: Finding): number => estimateTokens(`${writeFinding(finding)}\n\n`);

function packFindings(findings: readonly Finding[], room: Room, overviewTokens: number): Batch<Finding>[] {
  const batches: Batch<Finding>[] = [];
  for (const whole of findings) {
    for (const text of splitText(whole.text, tokensLeft(room, overviewTokens + tokensOf({ ...whole, text: "" })))) {
      const finding = { ...whole, text };
      let batch = batches.at(-1);
      if (!batch || batch.tokens + tokensOf(finding) > room.tokens) {
        batch = { items: [], tokens: overviewTokens, essentialTokens: 0, largestImagePixels: 0 };
        batches.push(batch);
      }
      batch.items.push(finding);
      batch.tokens += tokensOf(finding);
      batch.essentialTokens = batch.tokens;
    }
  }
  return batches;
}
