import type { CallOptions } from "@openclaw/pdf-tool";
import { askQuestion, prepareQuestion } from "../asking/question.ts";
import { reportAnswer } from "../asking/report-answer.ts";
import { CliError, EXIT } from "../errors.ts";
import type { AskFlags } from "../flags.ts";
import { isFolder } from "../input/find-inputs.ts";
import { loadInput, STANDARD_INPUT } from "../input/load-input.ts";
import { withPassword } from "../input/password.ts";
import { loadModels, type ModelSetup } from "../load-models.ts";
import { typedPath } from "../output/files.ts";
import { print, printJson, warn } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";

const BROKEN_OFF = "\n\n[The reply broke off here. Disregard the text above.]\n\n";

export async function ask(files: string[], flags: AskFlags): Promise<number> {
  if (!flags.each && (flags.jobs || flags.force)) throw new CliError("usage", "--jobs and --force go with --each");
  const folders = flags.each ? [] : await Promise.all(files.map((file) => isFolder(typedPath(file))));
  if (folders.includes(true)) throw new CliError("usage", "a folder needs --each, which asks about each PDF in it");
  const setup = await loadModels(flags);
  return flags.each ? (await import("./ask-each.ts")).askEach(setup, files, flags) : askWith(setup, files, flags);
}

export async function askWith(setup: ModelSetup, typed: string[], flags: AskFlags): Promise<number> {
  const question = await prepareQuestion(setup, flags);
  const pdfs = typed.filter((file) => file !== STANDARD_INPUT);
  const files = pdfs.length < typed.length ? [await loadInput(STANDARD_INPUT, question.parameters.maxBytesMb)] : [];
  const isBare = (flags.answerOnly || flags.schema) && !flags.json;
  const call: CallOptions = {
    files,
    onProgress: ({ message }) => showProgress(message),
    ...(!flags.json && !isBare && printAsItComes(flags)),
  };
  const result = await withPassword((password) => askQuestion(question, { pdfs, password }, call), { mayPrompt: true });

  const { text, answer, details } = result;
  if (flags.json) await printJson(result);
  else if (isBare) await ("data" in details ? printJson(details.data) : print(`${answer.trimEnd()}\n`));
  else await print(text.endsWith("\n") ? "" : "\n");
  const { warnings, incomplete } = reportAnswer(details);
  for (const warning of isBare && details.notice ? [...warnings, details.notice] : warnings) warn(warning);
  return incomplete ? EXIT.incomplete : EXIT.ok;
}

/** A program that reads the answer cannot tell a failed attempt's text from the rest, so by default it gets none. */
const printAsItComes = ({ stream = process.stdout.isTTY }: AskFlags): CallOptions => ({
  onText: (piece) => void print(piece),
  ...(stream && { onDiscard: () => void print(BROKEN_OFF) }),
});
