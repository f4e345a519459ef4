import { modelName } from "@openclaw/model-resolver";
import { type Coverage, isPartial, listPages, omissionSentences } from "@openclaw/pdf-reader";
import { askPdf, type CallOptions, listModels } from "@openclaw/pdf-tool";
import { RequestError } from "../errors.ts";
import { type Answer, answer, answerEvents, askParameters } from "../schemas.ts";
import type { Settings } from "../settings.ts";
import type { Endpoint } from "./endpoint.ts";
import { streamAnswer } from "./stream-answer.ts";

/** A client may choose among the operator's models. Any other name would spend a key, or reach a host, unasked. */
function allowedModel(asked: string | undefined, { models, tool }: Settings): string | undefined {
  if (!asked?.trim()) return undefined;
  const named = listModels(tool, asked).candidates.find(({ source }) => source === "call");
  const name = named && modelName(named.model);
  if (name && models.includes(name)) return name;
  throw new RequestError("model_not_allowed", `model: this server offers ${models.join(", ") || "no model"}.`);
}

/** Unlike the answer's notice, it names no parameter, so a client can show it to a person. */
function warningAbout(coverage: Coverage): string {
  const { pdf, pagesRead, pageCount } = coverage;
  return [`${pdf}: read ${listPages(pagesRead)} of ${pageCount}.`, ...omissionSentences(coverage)].join(" ");
}

export const ask: Endpoint<typeof askParameters> = {
  path: "/v1/ask",
  summary: "Ask a model about one to ten PDFs",
  parameters: askParameters,
  replies: { "application/json": answer, "text/event-stream": answerEvents },

  async handle({ c, slot, settings, files, parameters: { stream, ...parameters } }) {
    const model = allowedModel(parameters.model, settings);
    const getAnswer = async (listeners?: CallOptions): Promise<Answer> => {
      const result = await slot.run((signal) =>
        askPdf({ ...parameters, model }, settings.tool, { ...listeners, files, signal }),
      );
      return { ...result, warnings: result.details.coverage.filter(isPartial).map(warningAbout) };
    };
    const streamed = stream ?? c.req.header("accept") === "text/event-stream";
    return streamed ? streamAnswer(c, getAnswer) : c.json(await getAnswer());
  },
};
