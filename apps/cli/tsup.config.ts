import type { Options } from "tsup";
import { baseOptions, commandOptions } from "../../tsup.base.ts";

// The bundled copy of document-extract uses the workers and data files of the installed one, whose version is pinned.
const LOCATE_DOCUMENT_EXTRACT = `"use strict";
const extractUrl = require("node:url").pathToFileURL(require.resolve("@openclaw/document-extract")).href;
const resolveInExtract = (name) =>
  require("node:url").pathToFileURL(require("node:module").createRequire(extractUrl).resolve(name)).href;`;

/** Everything that reading a PDF needs, as one script that src/load-bundle.ts can cache. */
const program: Options = {
  ...baseOptions,
  entry: ["src/program.ts"],
  format: "cjs",
  clean: false,
  noExternal: [
    "commander",
    "@openclaw/document-extract",
    "@openclaw/page-spec",
    "@openclaw/pdf-reader",
    "@openclaw/pdf-reference",
  ],
  // Only worker processes draw, and only inbound attachments are read through fs-safe.
  external: ["@napi-rs/canvas", "#pdfjs/display.js", "@openclaw/fs-safe"],
  banner: { js: LOCATE_DOCUMENT_EXTRACT },
  define: {
    "import.meta.url": "extractUrl",
    "import.meta.resolve": "resolveInExtract",
  },
  minifyWhitespace: true,
  esbuildOptions(options) {
    // As Node does.
    options.mainFields = ["main"];
    options.supported = { "dynamic-import": false };
  },
};

export default [{ ...commandOptions, clean: ["!program.cjs"] }, program];
