import { type Static, type TUnsafe, Type } from "@sinclair/typebox";

export const MAX_PDFS = 10;
export const MAX_PAGES_CEILING = 1000;
export const DEFAULT_PROMPT = "Analyze this PDF document.";

/** A plain `enum`, since some providers and MCP clients refuse `anyOf`. */
const oneOf = <const Value extends string>(values: Value[], description?: string): TUnsafe<Value> =>
  Type.Unsafe<Value>(Type.String({ enum: values, ...(description && { description }) }));

const REFERENCE = "A path, or a file://, http(s):// or media://inbound/ address. End it in #page=3-5 for those pages.";
const password = Type.Optional(Type.String({ description: "Opens a locked PDF." }));
const maxBytesMb = Type.Optional(Type.Number({ description: "Size cap for each PDF, in MB." }));

// `pdfs` has no `maxItems`, so that a host's validation does not get ahead of the documented `too_many_pdfs`.
export const pdfParameters = Type.Object({
  pdf: Type.Optional(Type.String({ description: REFERENCE })),
  pdfs: Type.Optional(Type.Array(Type.String(), { description: `Several PDFs, at most ${MAX_PDFS}.` })),
  prompt: Type.Optional(Type.String({ description: "The question or task." })),
  pages: Type.Optional(
    Type.String({
      description: 'Such as "1-5" or "1,3,7-", counted from 1 in the file. Leave out to have them chosen.',
    }),
  ),
  maxPages: Type.Optional(
    Type.Integer({
      minimum: 1,
      description: `How many pages of each PDF may be read, usually 20. To summarize or list everything, set ${MAX_PAGES_CEILING}.`,
    }),
  ),
  schema: Type.Optional(
    Type.Unsafe<object | string>(
      Type.Object(
        {},
        {
          additionalProperties: true,
          description:
            "A JSON Schema, to get the answer as JSON. Give maxItems to a list that is a selection, such as a top three.",
        },
      ),
    ),
  ),
  password,
  model: Type.Optional(Type.String({ description: "provider/model, in place of the configured one." })),
  mode: Type.Optional(
    oneOf(["auto", "extract"], 'Use "extract" with pages or password: it sends text and page images, not the file.'),
  ),
  images: Type.Optional(
    oneOf(["auto", "always", "never"], '"auto" sends scans and figures, "always" every page as an image.'),
  ),
  maxBytesMb,
});

export const pdfReadParameters = Type.Object({
  pdf: Type.String({ description: REFERENCE }),
  query: Type.Optional(Type.String({ description: "Words to search for, in pages if that is set." })),
  pages: Type.Optional(Type.String({ description: 'Such as "1-5" or "1,3,7-", counted from 1 in the file.' })),
  image: Type.Optional(Type.Boolean({ description: "Show the pages as images, for scans." })),
  figure: Type.Optional(
    Type.String({ description: 'Show one figure enlarged: its id, such as "p5-1", or "Figure 3".' }),
  ),
  region: Type.Optional(
    Type.String({
      description: 'Show part of one page enlarged: "left,top,right,bottom" in points from its top left.',
    }),
  ),
  sheet: Type.Optional(Type.Boolean({ description: "Show many pages small, on a contact sheet." })),
  offset: Type.Optional(Type.Integer({ minimum: 0, description: "Only when a reply says to continue with it." })),
  password,
  maxBytesMb,
});

const pageList = Type.Array(Type.Integer());
const source = { pdf: Type.String(), rewrittenFrom: Type.Optional(Type.String()) };
const attempt = Type.Object({ provider: Type.String(), model: Type.String(), error: Type.String() });

const cutShort = Type.Optional(Type.Literal(true, { description: "The end of the file is missing." }));

const coverage = Type.Object({
  pdf: Type.String(),
  pageCount: Type.Integer(),
  pagesRead: pageList,
  gaps: Type.Optional(
    Type.Array(
      Type.Object({
        cause: oneOf([
          "damaged",
          "garbled",
          "no-text",
          "not-searched",
          "ocr-no-time",
          "ocr-unread",
          "ocr-failed",
          "image-text-only",
          "image-declined",
          "image-no-room",
          "image-failed",
          "image-incomplete",
        ]),
        pages: pageList,
        figures: Type.Optional(Type.Array(Type.String(), { description: "The ids of the figures concerned." })),
      }),
    ),
  ),
  ocr: Type.Optional(
    Type.Object(
      { pages: pageList, confidence: Type.Number() },
      { description: "The pages whose text came from OCR, and the lowest confidence among them, from 0 to 1." },
    ),
  ),
  unreadContent: Type.Optional(oneOf(["xfa", "portfolio"])),
  cutShort,
});

const box = Type.Optional(
  Type.Object(
    { left: Type.Number(), top: Type.Number(), right: Type.Number(), bottom: Type.Number() },
    { description: "Of the paragraph or cell, in points from the page's top left corner." },
  ),
);

const citation = Type.Object({
  pdf: Type.String(),
  page: Type.Integer(),
  values: Type.Optional(
    Type.Array(Type.Object({ text: Type.String(), found: Type.Boolean(), box }), {
      description: "The figures and quotations for which the answer cites this page. A computed one is not found.",
    }),
  ),
});

const valueSource = Type.Object({
  pointer: Type.String({ description: "A JSON Pointer into data." }),
  pdf: Type.Optional(Type.String()),
  page: Type.Optional(Type.Integer({ description: "Absent if no page that was read prints the value." })),
  box,
  unchecked: Type.Optional(Type.Literal(true, { description: "It may be on a scan, whose text is not certain." })),
});

export const pdfDetails = Type.Object({
  model: Type.String({ description: "The provider/model that answered." }),
  native: Type.Boolean({ description: "The files were sent as they are." }),
  attempts: Type.Array(attempt, { description: "The failures before the success." }),
  pdf: Type.Optional(source.pdf),
  rewrittenFrom: source.rewrittenFrom,
  pdfs: Type.Optional(Type.Array(Type.Object(source))),
  coverage: Type.Array(coverage),
  partial: Type.Boolean({ description: "A page or an image was left out." }),
  notice: Type.Optional(Type.String({ description: "What was left out or cut off, and how to get the rest." })),
  truncated: Type.Boolean({ description: "A reply stopped at the model's output cap." }),
  citations: Type.Array(citation),
  data: Type.Optional(Type.Unknown({ description: "The answer's value, under a schema." })),
  sources: Type.Optional(Type.Array(valueSource, { description: "One for each string and number in data." })),
  usage: Type.Object({ inputTokens: Type.Integer(), outputTokens: Type.Integer(), cachedInputTokens: Type.Integer() }),
});

export const pdfReadDetails = Type.Object({
  ...source,
  pageCount: Type.Integer(),
  cutShort,
  pages: Type.Array(Type.Integer(), { description: "The pages shown or found." }),
  figures: Type.Optional(
    Type.Array(
      Type.Object({
        id: Type.String(),
        page: Type.Integer(),
        box: Type.Object({ left: Type.Number(), top: Type.Number(), right: Type.Number(), bottom: Type.Number() }),
        caption: Type.Optional(Type.String()),
      }),
      { description: "The figures listed or shown." },
    ),
  ),
  next: Type.Optional(
    Type.Object(
      { pages: Type.Optional(Type.String()), offset: Type.Integer() },
      { description: "The parameters that get the rest." },
    ),
  ),
});

export type PdfParameters = Static<typeof pdfParameters>;
export type PdfDetails = Static<typeof pdfDetails>;
export type PdfReadParameters = Static<typeof pdfReadParameters>;
export type PdfReadDetails = Static<typeof pdfReadDetails>;
export type Attempt = Static<typeof attempt>;
