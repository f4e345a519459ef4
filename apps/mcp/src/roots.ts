import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { parseReference } from "@openclaw/pdf-reference";

const ROOTS_KEY = "roots";

/**
 * The client's roots, or the result that asks for them, after which the SDK runs the call again.
 * Each call asks anew, so a root that has been withdrawn is never read.
 */
export async function clientRoots(
  { server }: McpServer,
  { mcpReq }: ServerContext,
): Promise<string[] | InputRequiredResult> {
  const answer = inputResponse(mcpReq.inputResponses, ROOTS_KEY);
  if (answer.kind === "roots") return localPaths(answer);
  // Newer clients state their capabilities with each request, and older ones when they connect.
  const envelope: Record<string, ClientCapabilities | undefined> = mcpReq.envelope ?? {};
  const stated = envelope[CLIENT_CAPABILITIES_META_KEY];
  if (stated) return stated.roots ? inputRequired({ inputRequests: { [ROOTS_KEY]: inputRequired.listRoots() } }) : [];
  if (!server.getClientCapabilities()?.roots) return [];
  // An older client is asked here, since the SDK would show a failure in its own words. It then offers no roots.
  return server.listRoots(undefined, { signal: mcpReq.signal }).then(localPaths, () => []);
}

const localPaths = ({ roots }: { roots: readonly { uri: string }[] }): string[] =>
  roots.flatMap(({ uri }) => localPath(uri) ?? []);

/** A root that is not a usable path grants nothing, and does not spoil the others. */
function localPath(uri: string): string | undefined {
  try {
    return /^file:/i.test(uri) ? parseReference(uri, { env: {} }).key : undefined;
  } catch {
    return undefined;
  }
}
