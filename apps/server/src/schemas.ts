import { pdfDetails, pdfParameters } from "@openclaw/pdf-tool";
import { type Static, Type } from "@sinclair/typebox";

const { password, maxBytesMb } = pdfParameters.properties;
const pdf = Type.Optional(
  Type.String({ description: "In place of an upload: an http(s) URL, or a path under one of the server's roots." }),
);

export const jsonFiles = Type.Array(
  Type.Object({ name: Type.Optional(Type.String()), data: Type.String({ contentEncoding: "base64" }) }),
  { description: "Uploaded PDFs." },
);

export const askParameters = Type.Object({
  ...pdfParameters.properties,
  pdf,
  model: Type.Optional(Type.String({ description: "One of the models that /v1/status lists." })),
  stream: Type.Optional(Type.Boolean({ description: "Answer with server-sent events." })),
});

export const extractParameters = Type.Object({
  pdf,
  pages: Type.Optional(Type.String({ description: 'Such as "1-5" or "1,3,7-". Default: all.' })),
  ocr: Type.Optional(
    Type.Union(
      (["auto", "always", "never"] as const).map((name) => Type.Literal(name)),
      { description: '"auto", the default, reads scans. "always" also reads the words in figures.' },
    ),
  ),
  figureFolder: Type.Optional(
    Type.String({
      maxLength: 1000,
      description: "Gives each figure as a file, linked from the text as being in this folder.",
    }),
  ),
  password,
  maxBytesMb,
});

/** Drawing takes four bytes a pixel, in every slot at once. */
const MAX_PIXELS = 16_000_000;

export const renderParameters = Type.Object({
  pdf,
  page: Type.Integer({ minimum: 1, description: "Counted from 1 in the file." }),
  pixels: Type.Optional(
    Type.Integer({ minimum: 1, maximum: MAX_PIXELS, description: "Width times height. Default: enough to read." }),
  ),
  password,
  maxBytesMb,
});

export const answer = Type.Object({
  text: Type.String({ description: "The answer, and then details.notice if there is one. Under a schema, only JSON." }),
  answer: Type.String({ description: "The model's answer alone." }),
  mentions: Type.Array(
    Type.Object({ start: Type.Integer(), end: Type.Integer(), pdf: Type.String(), page: Type.Integer() }),
    { description: "Where in answer each citation is written, in UTF-16 code units. A range gives its first page." },
  ),
  warnings: Type.Array(Type.String(), { description: "What the model did not see of each file, in words." }),
  details: pdfDetails,
});

const page = Type.Object({
  number: Type.Integer(),
  width: Type.Number({ description: "In points." }),
  height: Type.Number(),
  text: Type.String({ description: "Markdown." }),
  headers: Type.Array(Type.String(), { description: "Running headers, which are not in text." }),
  footers: Type.Array(Type.String()),
  hiddenCharacters: Type.Integer({ description: "Left out because no reader can see them." }),
  pixels: Type.Number({ description: "Width times height of an image in which the page can be read." }),
  imageNeed: Type.Optional(
    Type.Object(
      {
        reason: Type.Union((["scan", "garbled", "little-text", "figure"] as const).map((name) => Type.Literal(name))),
        essential: Type.Boolean({ description: "The text does not stand on its own." }),
        pixels: Type.Number(),
      },
      { description: "Why the text does not tell all that is on the page. /v1/render gives the rest." },
    ),
  ),
  ocr: Type.Optional(
    Type.Object(
      {
        confidence: Type.Number({ description: "From 0 to 1." }),
        languages: Type.Array(Type.String(), { description: "Empty if nothing could be read." }),
        unread: Type.Number({ description: "The share of the writing that gave no words." }),
      },
      { description: "Set when the text came from OCR." },
    ),
  ),
  ocrOmitted: Type.Optional(
    Type.Object({ cause: Type.String(), message: Type.String() }, { description: "Why OCR did not read the page." }),
  ),
  error: Type.Optional(Type.String({ description: "Why the page, or part of it, could not be read." })),
});

export const extraction = Type.Object({
  ...pdfDetails.properties.coverage.items.properties,
  partial: Type.Boolean({ description: "Something of the file is not in the text, by choice of pages or by a fault." }),
  warnings: Type.Array(Type.String(), { description: "What the text lacks of the pages asked for, in words." }),
  text: Type.String({ description: "Markdown in which each page starts with <!-- page N -->." }),
  pages: Type.Array(page),
  figures: Type.Optional(
    Type.Array(
      Type.Object({
        page: Type.Integer(),
        id: Type.String(),
        path: Type.String({ description: "What the text links to." }),
        data: Type.Optional(Type.String({ description: "The PNG, in base64." })),
        error: Type.Optional(Type.String({ description: "Why there is no data." })),
      }),
      { description: "With figureFolder." },
    ),
  ),
});

export const status = Type.Object({
  models: Type.Array(Type.String(), { description: "In the order in which they are tried. Empty: asking is refused." }),
  maxBodyBytes: Type.Integer(),
  concurrency: Type.Integer(),
  inProgress: Type.Integer(),
});

export const failure = Type.Object({
  error: Type.Object({
    code: Type.String(),
    category: Type.String(),
    message: Type.String(),
    parameter: Type.Optional(Type.String({ description: "The field that is wrong, or that would raise the limit." })),
    problem: Type.Optional(Type.String({ description: "With parameter: the message without any mention of it." })),
  }),
});

/** The data of each event of a streamed answer. The last one is `done` or `error`. */
export const answerEvents = Type.Object({
  progress: Type.Object({
    stage: Type.String(),
    message: Type.String(),
    done: Type.Optional(Type.Integer()),
    total: Type.Optional(Type.Integer()),
  }),
  text: Type.Object({ text: Type.String({ description: "The next piece of the answer." }) }),
  discard: Type.Object({}, { description: "The text so far came from a failed attempt and is void." }),
  done: answer,
  error: failure,
});

export type Answer = Static<typeof answer>;
export type AnswerEvents = Static<typeof answerEvents>;
export type Extraction = Static<typeof extraction>;
export type Failure = Static<typeof failure>;
export type Status = Static<typeof status>;
