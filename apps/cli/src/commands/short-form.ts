import { noModelError } from "@openclaw/model-resolver";
import { CliError } from "../errors.ts";
import type { AskFlags } from "../flags.ts";
import { loadModels } from "../load-models.ts";
import { warn } from "../terminal/print.ts";

const PASSAGES = 3;
const HOW_TO_ASK_ONE =
  "For an answer, set ANTHROPIC_API_KEY, GEMINI_API_KEY or OPENAI_API_KEY, or add --model ollama/NAME.";
/** As after a mistyped command, or a pattern that matched two files. */
const FILE_IN_PLACE_OF_QUESTION = /^\S+\.pdf$/i;

/** `pdf-tool FILE "question"`: the model's answer, or with no model the best-matching passages. */
export async function shortForm(words: string[], flags: AskFlags): Promise<number> {
  const [file, prompt] = words;
  if (!file || !prompt?.trim() || words.length > 2 || FILE_IN_PLACE_OF_QUESTION.test(prompt)) {
    throw new CliError("usage", 'expected a command first, or one PDF and a "question" in quotes; see pdf-tool --help');
  }
  const setup = await loadModels(flags);
  // Passages are no answer in a schema.
  if (setup.candidates.length > 0 || flags.schema)
    return (await import("./ask.ts")).askWith(setup, [file], { ...flags, prompt });

  const { findMatches, showFindings } = await import("./search.ts");
  const findings = { model: null, ...(await findMatches(file, prompt, { ...flags, limit: PASSAGES })) };
  const isMisconfigured = setup.passedOver.some(({ source }) => source !== "detected");
  const sentences = [
    "No model was asked.",
    isMisconfigured ? [] : HOW_TO_ASK_ONE,
    findings.matches.length > 0 ? "These passages match the question best:" : [],
  ];
  const exitCode = await showFindings(findings, { ...flags, heading: sentences.flat().join(" ") });
  if (isMisconfigured) warn(noModelError(setup).message);
  return exitCode;
}
