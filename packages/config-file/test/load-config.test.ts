import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { resolveCredentials, resolveModels } from "@openclaw/model-resolver";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { describe, expect, test } from "vitest";
import { loadConfig } from "../src/index.ts";

const load = (main, others = {}, env = {}) =>
  loadConfig({ env: { OPENCLAW_STATE_DIR: folderWith({ "openclaw.json": main, ...others }), ...env } });

describe("finding the file", () => {
  const places = [".openclaw/openclaw.json", "moved/.openclaw/openclaw.json", "state/openclaw.json", "env", "flag"];

  test.each([
    [places[0], {}, undefined],
    [places[1], { OPENCLAW_HOME: "~/moved" }, undefined],
    [places[2], { OPENCLAW_STATE_DIR: "~/state" }, undefined],
    ["env", { OPENCLAW_STATE_DIR: "~/state", OPENCLAW_CONFIG_PATH: ' "~/env" ' }, undefined],
    ["flag", { OPENCLAW_CONFIG_PATH: "~/env" }, "~/flag"],
  ])("reads %s given %j and path %s", async (place, env, path) => {
    const home = folderWith(Object.fromEntries(places.map((name) => [name, `{ from: "${name}" }`])));
    expect(await loadConfig({ path, env: { HOME: home, ...env } })).toMatchObject({
      config: { from: place },
      path: join(home, place),
    });
  });

  test.each([".openclaw", "state/openclaw.json", "state/.env"])("a broken link at %s is an error", async (link) => {
    const home = folderWith({ "state/other": "" });
    symlinkSync(join(home, "unmounted"), join(home, link));
    const env = { OPENCLAW_STATE_DIR: join(home, link.split("/")[0]) };
    await expect(loadConfig({ env })).rejects.toThrow(`${link}: a link to`);
  });

  test("only a file that was named has to exist", async () => {
    const env = { HOME: folderWith({ ".openclaw/.env": "KEY=k" }) };
    expect(await loadConfig({ env })).toEqual({ config: {}, env: { ...env, KEY: "k" }, path: undefined });
    await expect(loadConfig({ env, path: "~/nope" })).rejects.toMatchObject({
      code: "config_not_found",
      message: `${join(env.HOME, "nope")}: config file not found`,
    });
  });
});

describe("reading it", () => {
  test("takes JSON5 with a byte-order mark and CRLF", async () => {
    expect((await load("\ufeff// note\r\n{ a: 'é',\r\n b: [1,], }\r\n")).config).toEqual({ a: "é", b: [1] });
    expect((await load("\r\n")).config).toEqual({});
  });

  test.each([
    ["{\r\n  a: 1\r\n  b: 2 }", /openclaw\.json:3:3: invalid character 'b'$/],
    ["[1]", /openclaw\.json: must hold an object/],
    [Buffer.from("\ufeff{}", "utf16le"), /openclaw\.json: cannot be read: save it as UTF-8/],
    ['{ $include: "bad" }', /bad:2:1: invalid end of input/],
    ['{ $include: "gone" }', /openclaw\.json: \$include names .*gone, which does not exist/],
    ['{ $include: "loop" }', /loop: \$include goes in a circle/],
    ["{ $include: 5 }", /must be a path or a list of paths/],
    ['{ a: { $include: "list", b: 1 } }', /must name a file that holds an object/],
  ])("explains %s", async (main, message) => {
    const others = { bad: "{\n", loop: '{ $include: "openclaw.json" }', list: "[]" };
    await expect(load(main, others)).rejects.toMatchObject({
      code: "invalid_config",
      message: expect.stringMatching(message),
    });
  });

  test("merges includes in order, each relative to its own file, under the keys beside them", async () => {
    const { config } = await load('{ top: { $include: ["sub/a", "b"], deep: { z: "own" } } }', {
      "sub/a": '{ deep: { x: "a", y: "a", z: "a" }, list: { $include: "list" } }',
      "sub/list": "[1]",
      b: '{ deep: { y: "b" }, list: [2] }',
    });
    expect(config).toEqual({ top: { deep: { x: "a", y: "b", z: "own" }, list: [1, 2] } });
  });

  test("includes nest ten deep and no deeper", async () => {
    const chain = Object.fromEntries(Array.from({ length: 10 }, (_, n) => [n, `{ $include: "${n + 1}" }`]));
    const files = { ...chain, 10: "{ end: true }" };
    expect((await load('{ $include: "1" }', files)).config).toEqual({ end: true });
    await expect(load('{ $include: "0" }', files)).rejects.toThrow("nested more than 10 deep");
  });

  test("a __proto__ key stays a plain key", async () => {
    const { config } = await load('{ $include: "a", b: 1 }', { a: '{ "__proto__": { agents: 1 } }' });
    expect([config.b, config.agents, {}.agents]).toEqual([1, undefined, undefined]);
  });
});

describe("variables", () => {
  test("expands upper-case names that are set", async () => {
    const { config } = await load('{ a: ["${A}/${A}", "$${A}", "${UNSET}", "${a}"] }', {}, { A: "$&", a: "no" });
    expect(config.a).toEqual(["$&/$&", "${A}", "${UNSET}", "${a}"]);
  });

  test("the process wins over the state .env, which wins over the config's env", async () => {
    const main =
      '{ all: "${A} ${B} ${C} ${D}", env: { D: "inline", vars: { A: "x", B: "x", C: "${B}!", E: "${NO}" } } }';
    const { config, env } = await load(main, { ".env": '\ufeffB="file"\r\nexport A=file\r\n' }, { A: "process" });
    expect(config.all).toBe("process file file! inline");
    expect(env.E).toBeUndefined();
  });

  test.each([
    "OPENAI_API_KEY=k\rOPENAI_BASE_URL=http://box/v1\r",
    "openai_api_key = k\n\t# a note\n  openai_base_url = 'http://box/v1' ",
  ])("the .env %j keeps its address", async (dotEnv) => {
    const { candidates } = resolveModels(await load("", { ".env": dotEnv }));
    expect(candidates.map(({ model }) => model.baseUrl)).toEqual(["http://box/v1"]);
  });

  test.each(["OPENAI_BASE_URL: http://box", "set OPENAI_BASE_URL=http://box", '$env:OPENAI_BASE_URL = "http://box"'])(
    "the .env line %j is an error",
    async (line) => {
      await expect(load("", { ".env": `A=b\n${line}` })).rejects.toThrow(
        ".env:2: write this line as OPENAI_BASE_URL=value",
      );
    },
  );

  test("an address that lacks its variable does not give way to the public one", async () => {
    const loaded = await load('{ env: { Vars: { OPENAI_BASE_URL: "${GATE}/v1", OPENAI_API_KEY: "k" } } }');
    expect(resolveModels(loaded).candidates).toEqual([]);
  });

  test("a key reaches the model resolver, expanded once", async () => {
    const main = '{ models: { providers: { xai: { apiKey: "${KEY}", headers: { note: "$${KEY}" } } } } }';
    const loaded = await load(main, { ".env": "KEY=secret" });
    expect(JSON.stringify(loaded.config)).not.toContain("secret");
    expect(await resolveCredentials({ provider: "xai" }, loaded)).toEqual({
      apiKey: "secret",
      headers: { note: "${KEY}" },
    });
  });
});
