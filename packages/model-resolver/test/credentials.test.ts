import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { expect, test } from "vitest";
import { resolveCredentials, resolveModels } from "../src/index.ts";

const remote = { baseUrl: "https://remote.test/v1" };
const options = (providers, env = {}, secrets = {}) => ({ config: { models: { providers }, secrets }, env });
const credentials = (provider, ...args) => resolveCredentials({ provider }, options(...args));

test.each([
  ["anthropic", { ANTHROPIC_OAUTH_TOKEN: "second", ANTHROPIC_API_KEY: "first" }],
  ["google", { GOOGLE_API_KEY: "second", GEMINI_API_KEY: "first" }],
  ["google", { GOOGLE_API_KEY: ' "first"\r\n', GEMINI_API_KEY: "" }],
  ["openai", { OPENAI_API_KEY: "second", CODEX_API_KEY: "first" }],
  ["minimax", { MINIMAX_API_KEY: "first" }],
])("%s takes its key from %j", async (provider, env) => {
  expect(await credentials(provider, { minimax: remote }, env)).toEqual({ apiKey: "first" });
});

test.each([
  ["literal", "literal"],
  ["${MINE}", "mine"],
  ["$MINE", "mine"],
  ["x-${MINE}-${lower}", "x-mine-${lower}"],
  ["$${MINE}", "${MINE}"],
  [{ source: "env", provider: "default", id: "MINE" }, "mine"],
])("apiKey %j gives %s", async (apiKey, expected) => {
  const env = { MINE: "mine", OPENAI_API_KEY: "other", lower: "no" };
  expect(await credentials("openai", { openai: { apiKey } }, env)).toEqual({ apiKey: expected });
});

test.each(["${UNSET}", { source: "env", id: "UNSET" }, { source: "exec", id: "x" }, { source: "file", id: "/x" }, 5])(
  "an unavailable apiKey %j does not give way to the environment's",
  async (apiKey) => {
    const given = options({ openai: { ...remote, apiKey } }, { OPENAI_API_KEY: "meant for OpenAI" });
    expect(resolveModels(given, "openai/m").candidates).toEqual([]);
    await expect(resolveCredentials({ provider: "openai" }, given)).rejects.toMatchObject({
      code: "missing_credentials",
      message: expect.stringContaining("models.providers.openai.apiKey"),
    });
  },
);

test("a key goes only to its own provider, and only local servers may have none", async () => {
  const env = { OPENAI_API_KEY: "o" };
  const providers = {
    remote,
    near: { baseUrl: "http://192.168.1.5:8080/v1" },
    google: { baseUrl: "http://localhost" },
  };
  expect(await credentials("near", providers, env)).toEqual({});
  expect(await credentials("ollama", providers, env)).toEqual({});
  await expect(credentials("remote", providers, env)).rejects.toThrow("set REMOTE_API_KEY");
  await expect(credentials("google", providers, env)).rejects.toThrow("no key for google");
});

test("headers and a login in the address count as credentials", async () => {
  const providers = {
    gateway: { ...remote, headers: { "X-Api-Key": "Bearer ${TOKEN}" } },
    basic: { baseUrl: "https://me:p%40ss@remote.test" },
  };
  expect(await credentials("gateway", providers, { TOKEN: "t" })).toEqual({ headers: { "x-api-key": "Bearer t" } });
  expect(await credentials("basic", providers)).toEqual({ headers: { authorization: `Basic ${btoa("me:p@ss")}` } });
});

test("file secrets are read for each call, and a broken file is not quoted", async () => {
  const home = folderWith();
  const read = (mode, content) => {
    writeFileSync(join(home, "keys"), content);
    const apiKey = { source: "file", provider: "vault", id: "/keys/a~1b" };
    const secrets = { providers: { vault: { source: "file", path: "~/keys", mode } } };
    return credentials("xai", { xai: { apiKey } }, { HOME: home }, secrets);
  };
  expect(await read("json", '\ufeff{"keys":{"a/b":"one"}}')).toEqual({ apiKey: "one" });
  expect(await read("singleValue", "two\r\n")).toEqual({ apiKey: "two" });
  await expect(read("json", "sk-three")).rejects.toThrow(/apiKey could not be read from \S+keys$/);
});

test("an env secret outside its allowlist is unavailable", async () => {
  const providers = { xai: { apiKey: { source: "env", id: "MINE" } } };
  const secrets = { providers: { default: { source: "env", allowlist: ["OTHER"] } } };
  await expect(credentials("xai", providers, { MINE: "m" }, secrets)).rejects.toThrow("not allowlisted");
});

test("the host is asked when the call is made, each time", async () => {
  let calls = 0;
  const hostCredentials = { has: (provider) => provider === "google", resolve: async () => `token-${++calls}` };
  const given = { env: { GEMINI_API_KEY: "env" }, hostCredentials };
  const [{ model, reason }] = resolveModels(given).candidates;
  expect([calls, reason]).toEqual([0, "reads PDFs natively; key from the host"]);
  expect(await resolveCredentials(model, given)).toEqual({ apiKey: "token-1" });
  expect(await resolveCredentials(model, given)).toEqual({ apiKey: "token-2" });
  hostCredentials.resolve = async () => undefined;
  expect(await resolveCredentials(model, given)).toEqual({ apiKey: "env" });
});

test("no secret appears in a resolution or an error", async () => {
  const providers = {
    a: { baseUrl: "https://me:hunter2@remote.test", apiKey: "hunter2", headers: { token: "hunter2" } },
    b: { baseUrl: "https://me:hunter2@" },
  };
  const resolution = resolveModels(options(providers, { OPENAI_API_KEY: "hunter2" }), "a/m");
  expect(resolution.candidates[0].model.provider).toBe("a");
  expect(JSON.stringify(resolution)).not.toContain("hunter2");
  await expect(credentials("xai", {}, { XAI_API_KEY: "hunter2\nmore" })).rejects.toThrow(
    /^the key for xai holds a line/,
  );
});
