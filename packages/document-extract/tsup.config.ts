import type { Options } from "tsup";
import { baseOptions } from "../../tsup.base.ts";

export default {
  ...baseOptions,
  external: [/^#pdfjs\//, "@napi-rs/canvas"],
} satisfies Options;
