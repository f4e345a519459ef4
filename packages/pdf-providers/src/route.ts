import type { Route, TlsSettings } from "@openclaw/model-resolver";

export interface Connection {
  fetch(url: URL, init: RequestInit): Promise<Response>;
  close(): void;
}

/** The way to a server. Node's own fetch takes neither a proxy nor TLS settings, so a route gets undici's. */
export async function connect(route: Route | undefined): Promise<Connection> {
  if (!route) return { fetch: (url, init) => fetch(url, init), close() {} };
  // Version 8 replaces the process's global dispatcher as it loads, and with it any proxy that the host has set.
  const { default: undici } = await import("undici");
  const dispatcher = route.proxy
    ? new undici.ProxyAgent({
        uri: route.proxy.url,
        proxyTls: tlsOptions(route.proxy.tls),
        requestTls: tlsOptions(route.tls),
        // Many proxies open tunnels to port 443 alone.
        proxyTunnel: false,
      })
    : new undici.Agent({ connect: tlsOptions(route.tls) });
  return {
    fetch: (url, init) =>
      undici.fetch(url, { ...(init as object), dispatcher }) as Promise<unknown> as Promise<Response>,
    close: () => void dispatcher.destroy().catch(() => {}),
  };
}

function tlsOptions({
  serverName,
  ...keys
}: TlsSettings = {}): Omit<TlsSettings, "serverName"> & { servername?: string } {
  return { ...keys, ...(serverName && { servername: serverName }) };
}
