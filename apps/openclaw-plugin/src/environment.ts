import type { ToolContext } from "./host.ts";

/** The library reads these and OpenClaw does not, so they must not redirect its keys and documents. */
const FOREIGN_ADDRESS_VARIABLE = /^(?!OPENAI_BASE_URL$).*_BASE_URL$|^OLLAMA_HOST$/;
const KEY_VARIABLE = /_(?:KEY|TOKEN)$/;
const PROXY_VARIABLE = /^https?_proxy$/i;

/** The process's variables, without those on which OpenClaw has the last word. */
export function environmentOf(context: ToolContext): NodeJS.ProcessEnv {
  const withheld = [
    FOREIGN_ADDRESS_VARIABLE,
    // Where the host offers credentials, it alone decides which keys in the environment count.
    ...(context.hasAuthForProvider ? [KEY_VARIABLE] : []),
    ...(leavesProxyToHost(context) ? [PROXY_VARIABLE] : []),
  ];
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !withheld.some((pattern) => pattern.test(name))),
  );
}

/**
 * With `proxy.proxyUrl` set, OpenClaw routes the process's own fetch and HTTP, and trusts that proxy's certificate. A provider
 * with settings of its own for the connection does not use that fetch, and needs the variables to stay on the proxy.
 */
function leavesProxyToHost({ config }: ToolContext): boolean {
  const providers = Object.values(config?.models?.providers ?? {});
  return process.env.OPENCLAW_PROXY_ACTIVE === "1" && !providers.some(({ request }) => request?.tls || request?.proxy);
}
