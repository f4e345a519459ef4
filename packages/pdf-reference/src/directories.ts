import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Env } from "./policy.ts";

const HOME_PREFIX = /^~(?=$|[\\/])/;

/** Expands a leading `~`, which `OPENCLAW_HOME` moves. */
export function expandHome(path: string, env: Env): string {
  return path.replace(HOME_PREFIX, () => {
    const systemHome = env.HOME || env.USERPROFILE || homedir();
    return env.OPENCLAW_HOME?.trim().replace(HOME_PREFIX, () => systemHome) || systemHome;
  });
}

/** Where OpenClaw keeps its config, secrets and received media. */
export function stateDirectory(env: Env): string {
  return resolve(expandHome(env.OPENCLAW_STATE_DIR?.trim() || "~/.openclaw", env));
}

/** With only a config path set, OpenClaw keeps received media beside that file. */
export function inboundDirectory(env: Env): string {
  const configPath = env.OPENCLAW_STATE_DIR?.trim() ? undefined : env.OPENCLAW_CONFIG_PATH?.trim();
  return join(configPath ? dirname(resolve(expandHome(configPath, env))) : stateDirectory(env), "media", "inbound");
}
