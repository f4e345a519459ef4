export class PageSpecError extends Error {
  override readonly name = "PageSpecError";
  readonly code = "invalid_pages";
  readonly category = "usage";
}
