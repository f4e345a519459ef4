import { join } from "node:path";

const ENDING = import.meta.url.endsWith(".ts") ? ".ts" : ".cjs";

/** The build puts every entry point and chunk in one folder, so these are siblings there as they are here. */
export const entryPoint = (name: "worker-main" | "watchdog"): string => join(import.meta.dirname, name + ENDING);
