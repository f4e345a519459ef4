// An instant model, in a process of its own so that its work does not hold up the caller's event loop.
import { type RecordedRequest, startStandIn } from "@openclaw/provider-stand-in";

const TABLE_ROW = /^\| ([^|]+?) +\| (\d+) /gm;

let hasPlanned = false;

/** An answer says what led to it, so that the benchmark can tell that it timed what it meant to. */
function replyTo({ output, parts, text }: RecordedRequest): string {
  const followsPlan = hasPlanned;
  hasPlanned = output?.name === "reading_plan";
  if (hasPlanned) return JSON.stringify({ searches: ["dredging east channel", "closes for two weeks"], pages: [] });
  if (output) {
    const rows = Array.from(text.matchAll(TABLE_ROW), ([, item, amount]) => ({ item, amount: Number(amount) }));
    return JSON.stringify({ rows });
  }
  const images = parts.filter(({ type }) => type === "image").length;
  return `It closes for "two weeks" (p. 1). I saw ${images} images, ${followsPlan ? "after a" : "no"} plan.`;
}

const server = await startStandIn();
server.respond((request) => {
  server.requests.length = 0;
  return replyTo(request);
});
process.send?.(server.baseUrl("anthropic-messages"));
process.on("disconnect", () => process.exit());
