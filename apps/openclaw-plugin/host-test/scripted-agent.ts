import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/**
 * A loopback Chat Completions model that makes the given tool calls, `{ id: [tool, parameters] }`, and then stops.
 * Asked without tools, as OpenClaw's own `pdf` asks, it repeats what it was sent, also in the Responses protocol.
 */
export async function startAgent(calls) {
  const turns = [];
  const toolCalls = Object.entries(calls).map(([id, [name, parameters]], index) => ({
    index,
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(parameters) },
  }));
  const replyTo = (body) => {
    if (!body.tools?.length) return { content: JSON.stringify(body.messages) };
    return turns.push(body) === 1 ? { tool_calls: toolCalls } : { content: "Done." };
  };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    if (body.input) return response.writeHead(200, { "content-type": "text/event-stream" }).end(echoAsResponses(body));
    const delta = { role: "assistant", ...replyTo(body) };
    const choices = [{ index: 0, delta, finish_reason: delta.tool_calls ? "tool_calls" : "stop" }];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify({ object: "chat.completion.chunk", choices })}\n\ndata: [DONE]\n\n`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    provider: {
      baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
      api: "openai-completions",
      apiKey: "agent-key",
      models: [{ id: "chat", name: "chat", input: ["text", "image"], contextWindow: 200_000, maxTokens: 16_000 }],
    },
    /** What the model was shown in the last request of the turn. */
    seen() {
      const { tools, messages } = turns.at(-1);
      const parts = messages.flatMap(({ content }) => content ?? []);
      const results = messages.filter(({ role }) => role === "tool");
      return {
        tools: tools.map((tool) => tool.function.name),
        results: Object.fromEntries(results.map(({ tool_call_id, content }) => [tool_call_id, content])),
        images: parts.flatMap((part) => part.image_url?.url ?? []),
      };
    },
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}

function echoAsResponses({ input }) {
  const text = JSON.stringify(input).replace(/(base64,)[^"]+/g, "$1");
  const item = { type: "message", id: "msg_1", role: "assistant", content: [{ type: "output_text", text }] };
  return [
    { type: "response.output_item.added", output_index: 0, item: { ...item, content: [] } },
    { type: "response.output_item.done", output_index: 0, item },
    { type: "response.completed", response: { id: "resp_1", status: "completed", output: [item] } },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join("");
}
