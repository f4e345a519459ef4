import { noModelError, readPdfSettings } from "@openclaw/model-resolver";
import { isIncomplete } from "@openclaw/pdf-reader";
import { askPdf, type CallOptions, type PdfDetails, type PdfToolOptions } from "@openclaw/pdf-tool";
import { EXIT } from "../errors.ts";
import type { InputFlags, ModelFlags } from "../flags.ts";
import { loadInput, STANDARD_INPUT } from "../input/load-input.ts";
import { withPassword } from "../input/password.ts";
import { describePassedOver, loadModels, type ModelSetup } from "../load-models.ts";
import { print, printJson, warn } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";

export interface AskFlags extends InputFlags, ModelFlags {
  prompt?: string;
  maxPages?: number;
  mode?: "auto" | "extract";
  stream?: boolean;
}

const BROKEN_OFF = "\n\n[The reply broke off here. Disregard the text above.]\n\n";

export async function ask(files: string[], flags: AskFlags): Promise<number> {
  return askWith(await loadModels(flags), files, flags);
}

export async function askWith(setup: ModelSetup, typed: string[], flags: AskFlags): Promise<number> {
  if (setup.candidates.length === 0) throw noModelError(setup);
  for (const unusable of setup.passedOver) {
    if (unusable.source === "pdfModel") warn(`not using ${describePassedOver(unusable)}`);
  }
  const { prompt, pages, maxMb: maxBytesMb = readPdfSettings(setup.config).maxBytesMb } = flags;
  const pdfs = typed.filter((file) => file !== STANDARD_INPUT);
  const files = pdfs.length < typed.length ? [await loadInput(STANDARD_INPUT, maxBytesMb)] : [];
  const output = answerOutput(flags);

  const answer = await withPassword(
    (password) => {
      // Native mode takes neither pages nor a password, and someone who gives one wants it used.
      const mode = pages?.trim() || password ? "extract" : flags.mode;
      const parameters = { pdfs, prompt, pages, password, mode, maxBytesMb };
      return askPdf(parameters, toolOptions(setup, flags), { ...output, files });
    },
    { mayPrompt: true },
  );

  await (flags.json ? printJson(answer) : print(answer.text.endsWith("\n") ? "" : "\n"));
  const { attempts, model, native } = answer.details;
  for (const attempt of attempts) warn(`${attempt.provider}/${attempt.model} failed: ${attempt.error}`);
  if (attempts.length > 0) warn(`the answer is from ${model}${native ? "" : ", which read extracted pages"}`);
  return isFaulty(answer.details) ? EXIT.incomplete : EXIT.ok;
}

function toolOptions({ config, env }: ModelSetup, { maxPages }: AskFlags): PdfToolOptions {
  const defaults = { ...config.agents?.defaults, ...(maxPages && { pdfMaxPages: maxPages }) };
  return {
    config: { ...config, agents: { ...config.agents, defaults } },
    env,
    allowPrivateNetwork: true,
    maxBytesCeilingMb: Infinity,
    cache: false,
  };
}

/** A program that reads the answer cannot tell a failed attempt's text from the rest, so by default it gets none. */
function answerOutput({ json, stream = process.stdout.isTTY }: AskFlags): CallOptions {
  const onProgress: CallOptions["onProgress"] = ({ message }) => showProgress(message);
  if (json) return { onProgress };
  return {
    onProgress,
    onText: (piece) => void print(piece),
    ...(stream && { onDiscard: () => void print(BROKEN_OFF) }),
  };
}

/** Choosing pages from a long document is the normal course, and the answer's last line tells of it. */
const isFaulty = ({ truncated, coverage }: PdfDetails): boolean => truncated || coverage.some(isIncomplete);
