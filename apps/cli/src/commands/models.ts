import { type Candidate, modelName, noModelError, type PassedOver } from "@openclaw/model-resolver";
import { EXIT } from "../errors.ts";
import type { ModelFlags } from "../flags.ts";
import { loadModels } from "../load-models.ts";
import { printJson, printLines, warn } from "../terminal/print.ts";

export async function models(flags: ModelFlags): Promise<number> {
  const setup = await loadModels(flags);
  const { path, candidates, passedOver } = setup;
  if (flags.json) await printJson({ config: path ?? null, candidates, passedOver });
  else {
    await printLines([
      `Config: ${path ?? "none"}`,
      ...section("Would use", candidates.slice(0, 1).flatMap(describeCandidate)),
      ...section("If that fails", candidates.slice(1).flatMap(describeCandidate)),
      ...section("Passed over", passedOver.map(describePassedOver)),
    ]);
  }
  if (candidates.length > 0) return EXIT.ok;
  warn(noModelError(setup).message);
  return EXIT.setup;
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ["", `${title}:`, ...lines.map((line) => `  ${line}`)] : [];

function describeCandidate({ model, reason }: Candidate): string[] {
  const reads = model.nativePdf ? "the PDF itself" : model.images ? "text and page images" : "text only";
  return [modelName(model), `  why:   ${reason}`, `  reads: ${reads}, at ${new URL(model.baseUrl).origin}`];
}

const describePassedOver = ({ provider, model, reason }: PassedOver): string =>
  `${[provider, model].filter(Boolean).join("/")}: ${reason}`;
