import { readPdfSettings } from "@openclaw/model-resolver";
import type { PdfAnswer } from "@openclaw/pdf-tool";
import manifest from "../../package.json" with { type: "json" };
import { forgetOldAnswers, KeptAnswer } from "../asking/kept-answers.ts";
import { askQuestion, prepareQuestion } from "../asking/question.ts";
import { reportAnswer } from "../asking/report-answer.ts";
import type { AskFlags } from "../flags.ts";
import { type FoundInput, findInputs } from "../input/find-inputs.ts";
import { loadInput } from "../input/load-input.ts";
import { withPassword } from "../input/password.ts";
import type { ModelSetup } from "../load-models.ts";
import { type Outcome, runEach } from "../output/run-each.ts";
import type { Report } from "../report.ts";
import { inertJson } from "../terminal/inert-text.ts";
import { printRaw, warn } from "../terminal/print.ts";
import { hasProgressLine } from "../terminal/progress.ts";

const FILES_AT_ONCE = 3;

interface Answered extends PdfAnswer, Report {
  /** It is an earlier run's, and cost nothing now. */
  reused: boolean;
}

/** Asks about each PDF alone, and writes one JSON line for each. */
export async function askEach(setup: ModelSetup, typed: string[], flags: AskFlags): Promise<number> {
  const question = await prepareQuestion(setup, flags);
  const inputs = await findInputs(typed);
  const model = setup.candidates[0]?.model;
  // Raising the size limit for the files that it stopped changes no other answer.
  const { maxBytesMb, ...parameters } = question.parameters;
  const { maxPixels } = readPdfSettings(setup.config);
  const asked = [manifest.version, model, parameters, question.options.extraction, maxPixels];

  async function answer({ reference, display, failure }: FoundInput): Promise<Answered> {
    if (failure) throw failure;
    const file = await loadInput(reference, maxBytesMb, display);
    const askOnce = async (password: string | undefined): Promise<Answered> => {
      const kept = new KeptAnswer(file.bytes, [asked, file.name, file.pages, password]);
      const earlier = flags.force ? undefined : await kept.read();
      const result = earlier ?? (await askQuestion(question, { password }, { files: [file] }));
      if (!earlier) kept.write(result);
      return { ...result, ...reportAnswer(result.details), reused: earlier !== undefined };
    };
    return withPassword(askOnce, { mayPrompt: false });
  }

  await forgetOldAnswers();
  let written = 0;
  return runEach(
    inputs.map((input) => ({ subject: { pdf: input.display }, run: () => answer(input) })),
    {
      noun: "files",
      // Ollama answers one request at a time, and those in its queue would look stalled.
      concurrency: flags.jobs ?? (model?.api === "ollama" ? 1 : FILES_AT_ONCE),
      async onOutcome(outcome) {
        await printRaw(`${inertJson(lineOf(outcome))}\n`);
        const state = "error" in outcome ? "failed" : outcome.reused ? "answered earlier" : "answered";
        if (!hasProgressLine()) warn(`${++written} of ${inputs.length}: ${outcome.pdf} ${state}`);
      },
    },
  );
}

function lineOf(outcome: Outcome<Answered>): object {
  const { pdf } = outcome;
  if ("error" in outcome) return { pdf, partial: true, error: outcome.error };
  const { answer, reused, details } = outcome;
  const { data, sources, citations, partial, truncated, notice, model, usage } = details;
  const found =
    "data" in details
      ? { data, sources: sources?.map(withoutFile) }
      : { answer, citations: citations.map(withoutFile) };
  return { pdf, ...found, partial, truncated, notice, model, usage, reused };
}

/** The line names its file once. */
const withoutFile = ({ pdf: _pdf, ...place }: { pdf?: string }): object => place;
