import { generateText } from "ai";

export const sendWith =
  (registry) =>
  async ({ provider, model, system, content, maxOutputTokens, signal }) => {
    const { text, finishReason, usage } = await generateText({
      model: registry.languageModel(`${provider}:${model}`),
      instructions: system,
      messages: [
        {
          role: "user",
          content: content.map((part) =>
            part.type === "text" ? part : { type: "file", data: part.data, mediaType: part.mimeType },
          ),
        },
      ],
      maxOutputTokens,
      maxRetries: 0,
      abortSignal: signal,
    });
    if (finishReason !== "stop" && finishReason !== "length") throw new Error(`The reply ended with ${finishReason}.`);
    return { text, truncated: finishReason === "length", usage };
  };
