import { join } from "node:path";

const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
const cacheHome = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && join(HOME, ".cache"));

/** The user's own, never a shared temporary folder in which another user could plant code. */
export const cacheFolder: string | undefined = cacheHome ? join(cacheHome, "pdf-tool") : undefined;
