import { type Env, type ModelConfig, ModelError, resolveModels } from "@openclaw/model-resolver";

/**
 * Makes `model` the primary `pdfModel`, which closes the list of models. One that cannot be used is an error, since
 * whoever names a model does not expect another to answer.
 */
export function withModel<Config extends ModelConfig>(config: Config, model: string, env: Env): Config {
  const defaults = config.agents?.defaults;
  const fallbacks = typeof defaults?.pdfModel === "object" ? defaults.pdfModel?.fallbacks : undefined;
  const chosen = {
    ...config,
    agents: { ...config.agents, defaults: { ...defaults, pdfModel: { primary: model, fallbacks } } },
  };
  const refused = resolveModels({ config: chosen, env }, model).passedOver.find(({ source }) => source === "call");
  if (refused) throw new ModelError("invalid_model", `The model ${model} cannot be used: ${refused.reason}.`);
  return chosen;
}
