import type { Credentials, Model } from "@openclaw/model-resolver";
import type { Protocol } from "./protocol.ts";
import { ProviderError } from "./provider-error.ts";

/** Anything shorter is a stand-in such as "x", and hiding it would only garble messages. */
const MIN_SECRET_LENGTH = 4;
const MAX_MESSAGE_LENGTH = 600;
/** A server may quote megabytes back. */
const MAX_SCANNED_LENGTH = 100_000;
/** As in "Bearer …" or "key=…". A server may quote the secret without it. */
const SCHEME = /^[a-z-]+[ =:]/i;

/** All that is secret about the requests to one provider. */
export interface Authentication {
  headers: Headers;
  /** Makes a message fit to show: one short line, with no secret and no file content that a server quoted back. */
  scrub(message: string): string;
}

export function authenticate(credentials: Credentials, protocol: Protocol, model: Model): Authentication {
  const proxyPassword = URL.parse(credentials.route?.proxy?.url ?? "")?.password ?? "";
  const secrets = [
    credentials.apiKey ?? "",
    proxyPassword,
    ...Object.values(credentials.headers ?? {}).flatMap(secretsIn),
  ]
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length);

  return {
    headers: mergeHeaders([
      { "content-type": "application/json", "user-agent": "openclaw-pdf" },
      protocol.headers(credentials.apiKey?.trim(), model),
      credentials.headers ?? {},
    ]),
    scrub(message) {
      const line = secrets
        .reduce((text, secret) => text.replaceAll(secret, "[redacted]"), message)
        .slice(0, MAX_SCANNED_LENGTH)
        .replace(/[A-Za-z0-9+/=]{100,}/g, "[data]")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim();
      return line.length > MAX_MESSAGE_LENGTH ? `${line.slice(0, MAX_MESSAGE_LENGTH)}…` : line;
    },
  };
}

function secretsIn(header: string): string[] {
  const bare = header.replace(SCHEME, "");
  const login = /^Basic /i.test(header) ? Buffer.from(bare, "base64").toString() : "";
  return [bare, header, login.slice(login.indexOf(":") + 1)];
}

function mergeHeaders(layers: readonly Record<string, string | undefined>[]): Headers {
  const headers = new Headers();
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer))) {
    try {
      if (value) headers.set(name, value);
    } catch {
      // The platform's own error quotes the value.
      throw new ProviderError("auth_failed", "The API key or a configured header has a character that HTTP forbids.");
    }
  }
  return headers;
}
