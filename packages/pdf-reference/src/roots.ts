import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { expandHome, inboundDirectory, stateDirectory } from "./directories.ts";
import { Refusal } from "./errors.ts";
import { agentWorkspaceOf, defaultFolders, followsOpenClaw } from "./openclaw-folders.ts";
import type { ReferencePolicy } from "./policy.ts";

/** The folders that the policy confines reading to, or `undefined` if it does not confine it. */
export function allowedRoots(policy: ReferencePolicy): string[] | undefined {
  const { roots, fsPolicy, sandbox, cwd, workspaceDir, env } = policy;
  // A sandbox's bridge is its own boundary.
  const hasDefaults = !sandbox && !fsPolicy?.workspaceOnly && followsOpenClaw(policy);
  if (!roots && !fsPolicy?.workspaceOnly && !hasDefaults) return undefined;
  const folders = roots ?? [
    sandbox?.root || fsPolicy?.root || cwd || workspaceDir,
    ...(fsPolicy?.readOnlyRoots ?? []),
    ...(sandbox ? (sandbox.readOnlyResourceMounts ?? []).map(({ hostPath }) => hostPath) : [inboundDirectory(env)]),
    ...(hasDefaults ? defaultFolders(env) : []),
  ];
  return folders.flatMap((folder) => (folder ? resolve(expandHome(folder, env)) : []));
}

/** Finds the root that holds a path once links are followed. A missing file outside is refused like any other. */
export async function locateInRoots(
  path: string,
  roots: readonly string[],
): Promise<{ root: string; realPath: string }> {
  // On Windows, merely looking at \\server\share signs in to that server.
  if (path.startsWith("\\\\") && !roots.some((root) => isInside(root, path))) throw outsideRoots(roots);
  const realPath = await followLinks(path);
  const realRoots = await Promise.all(roots.map(followLinks));
  const root = realRoots.find((realRoot) => isInside(realRoot, realPath));
  if (!root) throw outsideRoots(roots);
  return { root, realPath };
}

/**
 * OpenClaw's exceptions to its roots. The whole disk is no root, a root that holds the state folder does not open other
 * agents' workspaces, and the inbound store opens only the files directly in it.
 */
export async function openClawRefuses(
  realPath: string,
  roots: readonly string[],
  policy: ReferencePolicy,
): Promise<boolean> {
  if (policy.roots || !followsOpenClaw(policy)) return false;
  const inbound = await followLinks(inboundDirectory(policy.env));
  const workspace = agentWorkspaceOf(realPath, await followLinks(stateDirectory(policy.env)));
  const grants = (root: string): boolean => {
    if (root === inbound) return dirname(realPath) === inbound;
    return root !== dirname(root) && isInside(root, realPath) && (!workspace || isInside(workspace, root));
  };
  return !(await Promise.all(roots.map(followLinks))).some(grants);
}

export function outsideRoots(roots: readonly string[]): Refusal {
  const reason = roots.length > 0 ? `outside the allowed folders (${roots.join(", ")})` : "local files are not allowed";
  return new Refusal("path_not_allowed", reason);
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep, 1)[0] !== ".." && !isAbsolute(route);
}

/** Follows links as far as the path exists. */
export async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(await followLinks(parent), basename(path));
  }
}
