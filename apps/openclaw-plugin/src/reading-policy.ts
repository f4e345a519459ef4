import { resolve } from "node:path";
import { expandHome } from "@openclaw/pdf-reference";
import type { PdfToolOptions } from "@openclaw/pdf-tool";
import { agentSettings, type HostRuntime, type ToolContext } from "./host.ts";
import { sandboxOf } from "./sandbox-folder.ts";

/** What the session may read, by the rules of OpenClaw's own `pdf` tool. */
export async function readingPolicy(context: ToolContext, runtime: HostRuntime): Promise<PdfToolOptions> {
  const { config, fsPolicy, workspaceDir } = context;
  if (context.sandboxed) return { config, sandbox: sandboxOf(context), fsPolicy: { workspaceOnly: true } };

  // The running host's own list stays right if a later version changes it.
  const { getDefaultLocalRoots } = await import("openclaw/plugin-sdk/web-media");
  const readOnlyRoots = [
    ...(fsPolicy?.readOnlyRoots ?? []),
    ...(fsPolicy?.workspaceOnly ? [] : getDefaultLocalRoots()),
  ];
  return {
    config,
    cwd: workingDirectory(context, runtime) ?? fsPolicy?.root ?? workspaceDir,
    fsPolicy: { workspaceOnly: true, root: fsPolicy?.root, readOnlyRoots },
  };
}

/** Plugins are not told the run's directory, so it is looked up where OpenClaw looks. */
function workingDirectory(context: ToolContext, runtime: HostRuntime): string | undefined {
  const { agentId, sessionKey, config } = context;
  const session = sessionKey ? runtime.agent.session.getSessionEntry({ agentId, sessionKey }) : undefined;
  const cwd =
    session?.spawnedCwd?.trim() || agentSettings(context)?.cwd?.trim() || config?.agents?.defaults?.cwd?.trim();
  return cwd ? resolve(expandHome(cwd, process.env)) : undefined;
}
