import { isIPv6 } from "node:net";
import { invalidConfig } from "./config-values.ts";
import type { ModelApi } from "./model.ts";

export const OLLAMA_PORT = "11434";

const LOCAL_HOSTS = [
  /^(?:127|10|0|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(?:\.\d+)+$/,
  /^\[(?:::1?|f[cd][\da-f]{2}:.*|fe80:.*)\]$/,
  /^[^.[]+$|\.(?:localhost|local|lan|internal|home\.arpa|ts\.net)$/,
];

/** The end of a pasted address that the client adds again by itself. */
const CLIENT_SUFFIX: Record<ModelApi, RegExp> = {
  "anthropic-messages": /(?:\/v1)+(?:\/messages)?$/,
  "google-generative-ai": /\/models$/,
  "openai-responses": /\/(?:responses|chat\/completions)$/,
  "openai-completions": /\/(?:responses|chat\/completions)$/,
  ollama: /(?:(?:\/v1)+(?:\/chat\/completions)?|\/api(?:\/chat)?)$/,
};

/** Whether a server is on the user's own machine or network, where it may well have no key. */
export function isLocalServer({ hostname }: URL): boolean {
  return LOCAL_HOSTS.some((pattern) => pattern.test(hostname));
}

/** An address with no scheme gets `http` if it is local, else `https`. Errors never quote it: it may hold a password. */
export function parseBaseUrl(address: string, setting: string): URL {
  const hasScheme = address.includes("://");
  const url = URL.parse(hasScheme ? address : `http://${address}`);
  if (!url || !/^https?:$/.test(url.protocol)) throw invalidConfig(setting, "is not an http or https address");
  if (url.search) throw invalidConfig(setting, "cannot have a query; use apiKey or headers");
  if (!hasScheme && !isLocalServer(url)) url.protocol = "https:";
  return url;
}

/** Reads `OLLAMA_HOST` as Ollama does: with no scheme it is plain HTTP, and the host and the port each have a default. */
export function completeOllamaHost(value: string): string {
  if (value.includes("://") || value === "ollama.com") return value;
  if (isIPv6(value)) return `http://[${value}]:${OLLAMA_PORT}`;
  const [, host, port, path] = /^(\[.*\]|[^:/]*)(?::(\d*))?(.*)$/s.exec(value) ?? [];
  return `http://${host || "127.0.0.1"}:${port || OLLAMA_PORT}${path}`;
}

/** The address in the form that `Model.baseUrl` promises, without any user name or password. */
export function clientBaseUrl(url: URL, api: ModelApi): string {
  const path = url.pathname
    .replace(/\/+/g, "/")
    .replace(/\/$/, "")
    .replace(CLIENT_SUFFIX[api], "")
    .replace(/(\/v1(?:beta|alpha)?)+$/, "$1");
  return url.origin + path;
}
