import { realpath, stat } from "node:fs/promises";
import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { isPathInside } from "@openclaw/fs-safe/path";
import { PdfToolError, type Sandbox } from "@openclaw/pdf-tool";
import { agentSettings, type ToolContext } from "./host.ts";

const DEFAULT_WORKDIR = "/workspace";
/** These mount the host folder. Other backends work on a remote copy, so the folder here may be out of date. */
const MOUNTING_BACKENDS = ["docker", "podman"];
/** `source:target[:options]`, where the source may start with a drive letter. */
const BIND_TARGET = /^(?:[a-z]:[\\/])?[^:]*:([^:]+)/i;

/** Plugins get no bridge into a sandbox, so this stands one up over the host folder that the container mounts. */
export function sandboxOf(context: ToolContext): Sandbox {
  const { workspaceDir: root } = context;
  const { backend, workdir, otherMounts } = containerOf(context);
  if (!root || !MOUNTING_BACKENDS.includes(backend)) {
    throw new PdfToolError(
      { code: "path_not_allowed", category: "denied" },
      `The PDF plugin cannot reach the files of this ${backend} sandbox.`,
    );
  }

  const containerPathOf = (hostPath: string, folder: string): string => {
    const containerPath = posix.join(workdir, ...relative(folder, hostPath).split(sep));
    // A mount over part of the workspace hides the host's files there from the session.
    const isCovered = otherMounts.some((mount) => isPathInside(workdir, mount) && isPathInside(mount, containerPath));
    if (!isPathInside(folder, hostPath) || isCovered) throw new Error("it is not in the sandbox's workspace");
    return containerPath;
  };
  const hostPathOf = (filePath: string): string => {
    const isContainerPath = isAbsolute(filePath) && isPathInside(workdir, filePath) && !isPathInside(root, filePath);
    return isContainerPath ? join(root, relative(workdir, filePath)) : resolve(root, filePath);
  };

  return {
    root,
    bridge: {
      resolvePath({ filePath }) {
        const hostPath = hostPathOf(filePath);
        return { hostPath, containerPath: containerPathOf(hostPath, root) };
      },
      async stat({ filePath }) {
        const status = await stat(hostPathOf(filePath)).catch(() => null);
        return (
          status && { type: status.isFile() ? "file" : status.isDirectory() ? "directory" : "other", size: status.size }
        );
      },
      async readFile({ filePath, maxBytes }) {
        const [realRoot, realPath] = await Promise.all([realpath(root), realpath(hostPathOf(filePath))]);
        containerPathOf(realPath, realRoot);
        // The session can change this folder at any moment; fs-safe checks the file that was really opened.
        const { root: confineTo } = await import("@openclaw/fs-safe/root");
        return (await confineTo(realRoot)).readBytes(realPath, { symlinks: "reject", hardlinks: "reject", maxBytes });
      },
    },
  };
}

function containerOf(context: ToolContext): { backend: string; workdir: string; otherMounts: string[] } {
  const shared = context.config?.agents?.defaults?.sandbox;
  const own = agentSettings(context)?.sandbox;
  const ownDocker = (own?.scope ?? shared?.scope) === "shared" ? undefined : own?.docker;
  const binds = [...(shared?.docker?.binds ?? []), ...(ownDocker?.binds ?? [])];
  const tmpfs = ownDocker?.tmpfs ?? shared?.docker?.tmpfs ?? [];
  return {
    backend: (own?.backend?.trim() || shared?.backend?.trim() || "docker").toLowerCase(),
    workdir: ownDocker?.workdir ?? shared?.docker?.workdir ?? DEFAULT_WORKDIR,
    otherMounts: [
      ...binds.flatMap((bind) => BIND_TARGET.exec(bind.trim())?.[1] ?? []),
      ...tmpfs.map((mount) => mount.trim().replace(/:.*/, "")),
    ],
  };
}
