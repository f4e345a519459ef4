import { modelName, resolveModels } from "@openclaw/model-resolver";
import { expect, test } from "vitest";
import { withModel } from "../src/choose-model.ts";

const env = { ANTHROPIC_API_KEY: "a", OPENAI_API_KEY: "o" };
const modelsWith = (config, model) =>
  resolveModels({ config: withModel(config, model, env), env }).candidates.map((each) => modelName(each.model));

test("a named model shuts out the providers that only have a key in the environment", () => {
  expect(modelsWith({}, "Ollama/reader")).toEqual(["ollama/reader"]);
});

test("a named model replaces the primary and keeps the fallbacks", () => {
  const config = { agents: { defaults: { pdfModel: { primary: "anthropic/one", fallbacks: ["openai/two"] } } } };
  expect(modelsWith(config, "ollama/reader")).toEqual(["ollama/reader", "openai/two"]);
});

test.each(["olama/reader", "reader", "groq/no-key"])("%s is refused, not replaced by another provider", (model) => {
  expect(() => withModel({}, model, env)).toThrow(expect.objectContaining({ code: "invalid_model" }));
});

test("a person can name a public model although the config names a private one", () => {
  expect(modelsWith({ agents: { defaults: { model: "ollama/reader" } } }, "openai/two")).toEqual(["openai/two"]);
});
