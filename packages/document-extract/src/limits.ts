const MEGABYTE = 1024 * 1024;

export const MAX_PAGES = 1_000_000;

/** What one stream may decode to. An A3 colour scan at 600 dpi is 200 MB. */
export const MAX_STREAM_BYTES: number = 128 * MEGABYTE;
export const MAX_IMAGE_STREAM_BYTES: number = 256 * MEGABYTE;

/** The drawing instructions of one page, counting a form each time that it is drawn. */
export const MAX_PAGE_CONTENT_BYTES: number = 192 * MEGABYTE;
export const MAX_PAGE_GLYPHS = 5_000_000;
export const MAX_PAGE_RUNS = 500_000;
export const MAX_FORM_DEPTH = 64;
export const MAX_CONTENT_NESTING = 100_000;

export const inMegabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;

/** A document is refused once more of its pages than this have passed a limit, since each is slow to find out. */
export const MAX_PAGES_PAST_LIMITS = 2;

/** Of one picture, and of all those on a page that must be decoded in full. An A3 scan at 600 dpi has 70 million, and an A0 one 560 million. */
export const MAX_PICTURE_PIXELS = 200_000_000;
export const MAX_BILEVEL_PICTURE_PIXELS = 1_000_000_000;
export const MAX_PAGE_PICTURE_BYTES: number = 640 * MEGABYTE;
export const MAX_RENDER_PIXELS = 40_000_000;

/** For opening a file, or reading or drawing one page, in a worker process. */
export const MAX_TASK_MS = 60_000;
export const MAX_WORKER_BYTES: number = 2048 * MEGABYTE;
