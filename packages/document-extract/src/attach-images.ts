import type { ExtractError } from "./errors.ts";
import { hidesContent } from "./hides-content.ts";
import { MAX_PAGES_PAST_LIMITS } from "./limits.ts";
import { mapAhead } from "./map-ahead.ts";
import { MAX_PIXELS } from "./render/image-size.ts";
import type { ExtractedPage, ReadOptions } from "./types.ts";
import type { Runner } from "./work/task.ts";

const RENDERS_AHEAD_FOR_EACH_WORKER = 3;

interface ImageRequest extends Pick<ReadOptions, "onProgress"> {
  images: "auto" | "always";
  maxPixels: number;
  signal: AbortSignal;
}

/** Pages that cannot do without an image come first, then those whose text is not all there is, then the rest. */
const rankOf = (page: ExtractedPage): number => (page.imageNeed?.essential ? 0 : hidesContent(page) ? 1 : 2);

/** Gives each page all the pixels that it needs or none, and marks those that get none. */
function shareBudget(pages: ExtractedPage[], { images, maxPixels }: ImageRequest): ExtractedPage[] {
  const candidates = pages.filter((page) => images === "always" || page.imageNeed);
  const chosen: ExtractedPage[] = [];
  let left = maxPixels;
  for (const page of candidates.sort((a, b) => rankOf(a) - rankOf(b))) {
    const { pixels } = page;
    if (pixels <= left) {
      left -= pixels;
      chosen.push(page);
    } else {
      const message = `a readable image needs ${pixels} pixels, and ${left} of ${maxPixels} were left`;
      page.imageOmitted = { cause: "pixel-budget", message };
    }
  }
  return chosen;
}

/** Sets `image` or `imageOmitted` on the pages that should have an image. One that fails costs no text. */
export async function attachImages(runner: Runner, pages: ExtractedPage[], request: ImageRequest): Promise<void> {
  const { signal, onProgress } = request;
  const chosen = shareBudget(pages, request);
  const costlyFailures: ExtractError[] = [];

  async function attach(page: ExtractedPage): Promise<void> {
    try {
      if (costlyFailures.length > MAX_PAGES_PAST_LIMITS)
        throw new Error(`not tried, since ${costlyFailures[0]?.message}`);
      const { number, pixels, error } = page;
      // Spares a second reading, unless the page may be past a limit or need more pixels than it gets.
      const needed = error === undefined && pixels < MAX_PIXELS ? pixels : undefined;
      page.image = await runner.run({ kind: "render", page: number, pixels, needed }, signal);
    } catch (error) {
      signal.throwIfAborted();
      const failure = error as ExtractError;
      if (failure.code !== "render_failed") costlyFailures.push(failure);
      page.imageOmitted = { cause: "render-failed", message: failure.message };
    }
  }

  let done = pages.length;
  for await (const _ of mapAhead(chosen, runner.width * RENDERS_AHEAD_FOR_EACH_WORKER, attach)) {
    onProgress?.({ done: ++done, total: pages.length + chosen.length });
  }
}
