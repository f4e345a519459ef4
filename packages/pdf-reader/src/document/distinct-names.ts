import type { PdfSource } from "./pdf-reader.ts";

/** A model can cite only files that it can tell apart. Those that share a name go by their reference, or a number. */
export function withDistinctNames<Source extends PdfSource>(sources: readonly Source[]): Source[] {
  const isShared = (key: "name" | "display", source: Source): boolean =>
    sources.some((other) => other !== source && other[key] === source[key]);
  return sources.map((source, index) => {
    if (!isShared("name", source)) return source;
    // A URL's query may hold a signature, which is not for the model's provider.
    const usable = !isShared("display", source) && !source.display.includes("?");
    return { ...source, name: usable ? source.display : `${source.name} (${index + 1})` };
  });
}
