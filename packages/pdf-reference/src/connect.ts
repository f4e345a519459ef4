import type { RequestOptions } from "node:http";
import { isIP, type LookupFunction } from "node:net";
import { Refusal } from "./errors.ts";
import { admitHost, isThisMachine, trustsName } from "./network-guard.ts";
import type { ReferencePolicy } from "./policy.ts";
import { proxyFor } from "./proxy-variables.ts";

/** Checks a URL's host, and gives the request options that keep a second DNS answer from changing the target. */
export async function guardedConnection(
  url: URL,
  policy: ReferencePolicy,
  signal: AbortSignal,
): Promise<RequestOptions> {
  const proxy = isThisMachine(url) ? undefined : proxyFor(url, policy.env);
  if (proxy) return throughProxy(url, proxy, policy, signal);
  const answers = (await admitHost(url, policy)).map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_host, _options, callback) => process.nextTick(callback, null, answers);
  const options = { agent: false, autoSelectFamily: true, lookup };
  return options;
}

async function throughProxy(
  url: URL,
  proxy: string,
  policy: ReferencePolicy,
  signal: AbortSignal,
): Promise<RequestOptions> {
  if (!/^https?:$/.test(URL.parse(proxy)?.protocol ?? "")) {
    throw new Refusal("download_failed", "HTTPS_PROXY or HTTP_PROXY is not an http or https address");
  }
  const isTrusted = trustsName(url, policy);
  const addresses = await admitHost(url, policy).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    // Some networks leave outside names to the proxy, which would take this request anywhere.
    if (isTrusted) return [];
    const reason = `${url.hostname} cannot be resolved here, so it is not known to be public`;
    throw new Refusal("url_not_allowed", `${reason}; tools.web.fetch.ssrfPolicy.allowedHostnames can allow it`);
  });
  if (url.protocol === "http:" && isTrusted) {
    const { HttpProxyAgent } = await import("http-proxy-agent");
    return { agent: new HttpProxyAgent(proxy, { signal }) };
  }
  const { HttpsProxyAgent } = await import("https-proxy-agent");
  const agent = new HttpsProxyAgent(proxy, { signal });
  // The proxy looks the name up again. With TLS, a server other than the named one fails the certificate check before
  // it is sent anything. Plain HTTP has no such check, so its tunnel goes to an address that was admitted.
  if (url.protocol === "https:") return { agent };
  return { agent, hostname: addresses.find((address) => isIP(address) === 4) ?? addresses[0] };
}
