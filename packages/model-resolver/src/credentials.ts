import { isLocalServer } from "./base-url.ts";
import type { ModelOptions, SecretInput } from "./config.ts";
import { tidy } from "./config-values.ts";
import { ModelError } from "./errors.ts";
import { locateAuthOverride, locateHeaders } from "./headers.ts";
import type { Credentials, Model } from "./model.ts";
import { findProvider, type Provider } from "./provider.ts";
import { locateRoute } from "./route.ts";
import { locateSecret, type SecretReader } from "./secrets.ts";

const AUTH_HEADER = /authorization|key|token|secret/i;
const HEADER_VALUE = /^[\t\x20-\x7e\xa0-\xff]*$/;

interface KeySource {
  /** For the explanation; never the key itself. */
  description: string;
  read?: SecretReader;
}

/** Says how a provider will be authenticated, without reading any secret from disk or the host. Throws if it cannot be. */
export function describeCredentials(provider: Provider, options: ModelOptions): string {
  locateHeaders(provider, options);
  locateRoute(provider, options);
  if (locateAuthOverride(provider, options)) return `credentials from ${provider.configPath}.request.auth`;
  return options.hostCredentials?.has(provider.id) ? "key from the host" : locateKey(provider, options).description;
}

/** The key, headers and route for one call. Only the model's own provider is looked up. */
export async function resolveCredentials(
  model: Pick<Model, "provider" | "id"> & Partial<Pick<Model, "api">>,
  options: ModelOptions,
): Promise<Credentials> {
  if (model.api === "host") return {};
  const provider = findProvider(model.provider, options, model.id);
  const override = locateAuthOverride(provider, options);
  const own = override ? {} : await readKey(provider, options);
  const apiKey = own.apiKey && sendable(tidy(own.apiKey), "key", provider);
  const headers = new Map<string, string>();
  const setHeader = (name: string, value: string): void =>
    void headers.set(name.trim().toLowerCase(), sendable(value.trim(), `header ${name}`, provider));
  for (const [name, read] of locateHeaders(provider, options)) setHeader(name, await read());
  for (const [name, value] of Object.entries(own.headers ?? {})) setHeader(name, value);
  if (apiKey && provider.entry.authHeader) setHeader("authorization", `Bearer ${apiKey}`);
  if (override) {
    headers.delete("authorization");
    setHeader(override[0], await override[1]());
  }
  const route = await locateRoute(provider, options)();
  return {
    ...(apiKey && { apiKey }),
    ...(route && { route }),
    ...(headers.size > 0 && { headers: Object.fromEntries(headers) }),
  };
}

async function readKey(provider: Provider, options: ModelOptions): Promise<Credentials> {
  const host = options.hostCredentials;
  const fromHost = host?.has(provider.id) && (await host.resolve(provider.id));
  if (!fromHost) return { apiKey: await locateKey(provider, options).read?.() };
  return typeof fromHost === "string" ? { apiKey: fromHost } : fromHost;
}

function locateKey(provider: Provider, options: ModelOptions): KeySource {
  const { id, known, entry, url, configPath } = provider;
  const setting = `${configPath}.apiKey`;
  // A key that is configured but unavailable never gives way to one from the environment, meant for another address.
  if (isGiven(entry.apiKey)) {
    return { description: `key from ${setting}`, read: locateSecret(entry.apiKey, setting, options) };
  }
  const variables = known?.keyVariables ?? [`${id.toUpperCase().replace(/\W/g, "_")}_API_KEY`];
  for (const variable of variables) {
    const key = tidy(options.env[variable] ?? "");
    if (key) return { description: `key from ${variable}`, read: () => key };
  }
  if (locateHeaders(provider, options).some(([name]) => AUTH_HEADER.test(name))) {
    return { description: `credentials from ${configPath}` };
  }
  if (known ? known.selfHosted : isLocalServer(url)) return { description: "no key needed" };
  throw new ModelError("missing_credentials", `no key for ${id}: set ${variables.join(", ")} or ${setting}`);
}

function isGiven(secret: SecretInput | undefined): secret is SecretInput {
  return typeof secret === "string" ? tidy(secret) !== "" : secret != null;
}

/** `fetch` would refuse such a value with an error that quotes it. */
function sendable(value: string, what: string, { id }: Provider): string {
  if (HEADER_VALUE.test(value)) return value;
  throw new ModelError("missing_credentials", `the ${what} for ${id} holds a line break or another stray character`);
}
