export const MEGABYTE: number = 1024 * 1024;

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

/** One comment, field value, ActualText or description is cut here, and all those of a page may have the second. */
export const MAX_STRING_CHARACTERS = 100_000;
export const MAX_PAGE_STRING_CHARACTERS = 1_000_000;
/** The length that RFC 9110 asks servers to accept. */
export const MAX_ADDRESS_CHARACTERS = 8000;
export const MAX_PAGE_ANNOTATIONS = 20_000;
/** A piece of text counts once for each link or strike-out that lies over it. */
export const MAX_PAGE_MARKINGS = 100_000;
/** A bookmark's title, a page's label, a file's name or an error's message is cut here, and a list of them at the second. */
export const MAX_NAME_CHARACTERS = 1000;
export const MAX_NAME_LIST_CHARACTERS = 4_000_000;

/** The memory that one page's blocks may take. A page of prose takes about 20 KB, and a full table 200 KB. */
export const MAX_PAGE_RESULT_BYTES: number = 8 * MEGABYTE;
export const DEFAULT_MAX_RESULT_MB = 256;
/** The text of one call. Real files give a few characters for each of their bytes. */
export const maxTextCharacters = (fileBytes: number): number => 10_000_000 + 50 * fileBytes;

export const shortened = (text: string, limit: number): string =>
  text.length > limit ? `${text.slice(0, limit).toWellFormed()}…` : text;
export const inDigits = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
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

/** On one contact sheet. With more, a model would shrink it. */
export const MAX_SHEET_PAGES = 24;
