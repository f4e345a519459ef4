import { expect, test } from "vitest";
import plugin from "../src/index.ts";
import { homeWith, outcome, toolsOf } from "./support.ts";

const BOTH = ["pdf_ask", "pdf_read"];
const deny = ["pdf"];
const SWAPPED = { deny, alsoAllow: BOTH };
const agent = (tools) => ({ agents: { entries: { Main: { tools } } } });
const session = { activeModel: { provider: "openai", modelId: "gpt" }, messageChannel: "slack" };

test.each([
  [{}, BOTH],
  [{ tools: { deny: [" PDF "] } }, []],
  [{ tools: { deny: ["group:media"], allow: ["*"] } }, []],
  [{ tools: { deny: ["*df"] } }, []],
  [{ tools: SWAPPED }, BOTH],
  [{ tools: { deny, alsoAllow: ["pdf_read"] } }, ["pdf_read"]],
  [{ tools: { deny }, ...agent({ alsoAllow: ["pdf_*"] }) }, BOTH],
  [{ tools: SWAPPED, ...agent({ deny }) }, []],
  [{ tools: SWAPPED, agents: { entries: { other: { tools: { deny } } } } }, BOTH],
  [{ tools: { ...SWAPPED, byProvider: { "openai/gpt": { deny } } } }, []],
  [{ tools: { byProvider: { google: { deny } }, sandbox: { tools: { deny } }, subagents: { tools: { deny } } } }, BOTH],
  [agent({ toolsBySender: { "*": { deny } } }), []],
  [{ channels: { slack: { channels: { general: { tools: { deny } } } } } }, []],
  [{ channels: { discord: { guilds: { a: { tools: { deny } } } } } }, BOTH],
])("with %j the agent gets %j", (config, expected) => {
  const tools = toolsOf(plugin, { ...session, config });
  expect(BOTH.filter((name) => tools[name])).toEqual(expected);
});

test("a sandbox's denial and a subagent's count in their own sessions", () => {
  const config = { tools: { sandbox: { tools: { deny } }, subagents: { tools: { deny } } } };
  expect(toolsOf(plugin, { config, sandboxed: true }).pdf_read).toBeNull();
  expect(toolsOf(plugin, { config, sessionKey: "agent:main:subagent:1" }).pdf_read).toBeNull();
});

test("a call is refused once the config denies pdf, or the agent that started the session is denied it", async () => {
  const context = { sandboxed: true, workspaceDir: homeWith("a.pdf") };
  const denied = { ...context, getRuntimeConfig: () => agent({ deny }) };
  const helper = { ...denied, agentId: "helper" };
  expect(await outcome(toolsOf(plugin, denied), "a.pdf")).toBe("path_not_allowed");
  expect(await outcome(toolsOf(plugin, helper), "a.pdf")).toBe("a.pdf");
  expect(await outcome(toolsOf(plugin, helper, { spawnedBy: "agent:main:main" }), "a.pdf")).toBe("path_not_allowed");
});
