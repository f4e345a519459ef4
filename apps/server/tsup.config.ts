import { readFileSync } from "node:fs";
import type { Options } from "tsup";
import { baseOptions, commandOptions } from "../../tsup.base.ts";

const BUNDLED_IN_THE_PAGE = ["dompurify", "eventsource-parser", "katex", "marked"];
const licences = BUNDLED_IN_THE_PAGE.map((name) => `${name}\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);

export default [
  // The two builds run side by side, so neither may clean up the other's files.
  { ...commandOptions, clean: ["!web/**"] },
  {
    ...baseOptions,
    entry: ["web/main.ts", "web/style.css", "web/index.html", "web/icon.svg"],
    outDir: "dist/web",
    platform: "browser",
    target: "es2023",
    // Every browser that runs the page reads WOFF2, so KaTeX's other fonts are left out.
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
    minify: true,
    banner: { js: `/*!\n${licences.join("\n")}*/` },
  },
] satisfies Options[];
