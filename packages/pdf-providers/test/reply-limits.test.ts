import { APIS } from "@openclaw/provider-stand-in";
import { describe, expect, test } from "vitest";
import { setUp } from "./set-up.ts";

const pieces = (count) => Array.from({ length: count }, () => "x".repeat(100_000));

describe.each(APIS)("%s", (api) => {
  test("takes an answer at the limit", async () => {
    const { server, ask } = await setUp(api);
    server.reply({ text: pieces(10) });
    expect((await ask()).text).toHaveLength(1_000_000);
  });

  test.each([
    ["1,000,000 characters", { text: [...pieces(10), "x"] }],
    ["4 MB in one piece", { text: [pieces(50).join("")] }],
    ["4 MB", { text: pieces(50), whole: true }],
  ])("refuses a reply over %s, and does not ask again", async (limit, reply) => {
    const { server, failure } = await setUp(api);
    server.reply(reply);
    expect(await failure()).toMatchObject({
      code: "bad_response",
      message: `The model's reply is over the limit of ${limit}.`,
    });
    expect(server.requests).toHaveLength(1);
  });
});
