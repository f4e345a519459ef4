import { defineConfig } from "vitest/config";

const FIVE_MINUTES_MS = 300_000;

export default defineConfig({
  test: {
    root: import.meta.dirname,
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: FIVE_MINUTES_MS,
    hookTimeout: FIVE_MINUTES_MS,
  },
});
