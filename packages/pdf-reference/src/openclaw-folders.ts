import { lstatSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { inboundDirectory, stateDirectory } from "./directories.ts";
import type { Env, ReferencePolicy } from "./policy.ts";

const STATE_FOLDERS = ["media", "delivery-queue-media", "canvas", "workspace", "sandboxes"];
/** How OpenClaw names the workspaces of agents other than the first, in its state folder. */
const AGENT_WORKSPACE_PREFIX = "workspace-";

/** Whether the options are OpenClaw's own, which bring the rules of its built-in tool with them. */
export function followsOpenClaw({ fsPolicy, agentDir }: ReferencePolicy): boolean {
  return Boolean(fsPolicy || agentDir);
}

/** What OpenClaw lets a session read besides its own root, unless `workspaceOnly` is set. */
export function defaultFolders(env: Env): string[] {
  const state = stateDirectory(env);
  return [...STATE_FOLDERS.map((name) => join(state, name)), dirname(inboundDirectory(env)), ...temporaryFolders()];
}

/** Anyone can make these names, so only a real folder of this user's counts. */
function temporaryFolders(): string[] {
  const uid = process.getuid?.();
  const paths = uid === undefined ? [join(tmpdir(), "openclaw")] : ["/tmp/openclaw", join(tmpdir(), `openclaw-${uid}`)];
  return paths.filter((path) => {
    const status = lstatSync(path, { throwIfNoEntry: false });
    return status?.isDirectory() && (uid === undefined || status.uid === uid);
  });
}

/** The workspace of another agent that a path lies in, if any. Both paths have their links followed. */
export function agentWorkspaceOf(path: string, state: string): string | undefined {
  const [top = ""] = relative(state, path).split(sep);
  return top.startsWith(AGENT_WORKSPACE_PREFIX) ? join(state, top) : undefined;
}
