import { isLocalServer } from "./base-url.ts";
import type { ModelOptions, TlsEntry } from "./config.ts";
import { invalidConfig, optionalText } from "./config-values.ts";
import type { Route, TlsSettings } from "./model.ts";
import type { Provider } from "./provider.ts";
import { locateSecret } from "./secrets.ts";

const TLS_SECRETS = ["ca", "cert", "key", "passphrase"] as const;

/** Checks a provider's `request.proxy` and `request.tls` without I/O, and returns the step that reads them. */
export function locateRoute(provider: Provider, options: ModelOptions): () => Promise<Route | undefined> {
  const path = `${provider.configPath}.request`;
  const { proxy, tls } = provider.entry.request ?? {};
  const readUrl = locateProxyUrl(provider, options);
  const readProxyTls = locateTls(proxy?.tls, `${path}.proxy.tls`, options);
  const readTls = locateTls(tls, `${path}.tls`, options);
  return async () => {
    const url = await readUrl();
    if (!url && !tls) return undefined;
    return { proxy: url ? { url, tls: await readProxyTls() } : undefined, tls: await readTls() };
  };
}

function locateProxyUrl(
  { entry, url, known, configPath }: Provider,
  options: ModelOptions,
): () => string | undefined | Promise<string> {
  const proxy = entry.request?.proxy;
  const path = `${configPath}.request.proxy`;
  // The proxy variables are meant for the internet, and a local model is often chosen to keep documents off it.
  const isLocal = isLocalServer(url) || (known?.selfHosted && url.hostname !== "ollama.com");
  if (!proxy && isLocal) return () => undefined;
  if (!proxy || proxy.mode === "env-proxy") return () => options.proxyFor?.(url);
  if (proxy.mode === "explicit-proxy" && optionalText(proxy.url, `${path}.url`)) {
    return locateSecret(proxy.url ?? "", `${path}.url`, options);
  }
  throw invalidConfig(path, 'needs mode "env-proxy", or "explicit-proxy" with a url');
}

function locateTls(tls: TlsEntry | undefined, path: string, options: ModelOptions): () => Promise<TlsSettings> {
  if (tls?.insecureSkipVerify)
    throw invalidConfig(`${path}.insecureSkipVerify`, "is not allowed; give the server's ca");
  const readers = TLS_SECRETS.flatMap((name) =>
    tls?.[name] ? [[name, locateSecret(tls[name], `${path}.${name}`, options)] as const] : [],
  );
  const serverName = optionalText(tls?.serverName, `${path}.serverName`);
  return async () => {
    const settings: TlsSettings = serverName ? { serverName } : {};
    for (const [name, read] of readers) settings[name] = (await read()).trim();
    return settings;
  };
}
