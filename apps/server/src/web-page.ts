import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { getMimeType } from "hono/utils/mime";
import type { App } from "./context.ts";

const FOLDER = new URL("./web/", import.meta.url);

/** The page loads nothing from elsewhere, and only the sanitizer can turn a string into markup. */
export const PAGE_POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  fontSrc: ["'self'"],
  connectSrc: ["'self'"],
  imgSrc: ["'self'", "blob:"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
  requireTrustedTypesFor: ["'script'"],
  trustedTypes: ["dompurify"],
};

export function serveWebPage(app: App): void {
  for (const name of readdirSync(FOLDER)) {
    const headers = { "Content-Type": `${getMimeType(name)}`, "Cache-Control": "no-cache" };
    app.get(name === "index.html" ? "/" : `/${name}`, async (c) =>
      c.body(await readFile(new URL(name, FOLDER)), 200, headers),
    );
  }
}
