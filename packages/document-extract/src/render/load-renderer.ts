import type { Source } from "../source.ts";
import type { Renderer } from "./open-renderer.ts";

/** The canvas is an optional dependency, and slow to load, so only this reaches for it. */
export async function loadRenderer(source: Source): Promise<Renderer> {
  await import("@napi-rs/canvas").catch((cause) => {
    throw new Error("@napi-rs/canvas is not installed, or does not load on this system", { cause });
  });
  return (await import("./open-renderer.ts")).openRenderer(source);
}
