import { MIMEType } from "node:util";
import type { PdfFile } from "@openclaw/pdf-tool";
import type { Static, TObject } from "@sinclair/typebox";
import type { Context } from "../context.ts";
import { RequestError } from "../errors.ts";
import { jsonFiles } from "../schemas.ts";
import { checkParameters, checkValue } from "./check-parameters.ts";
import { type BodyLimits, readBody } from "./read-body.ts";

const UNNAMED = "upload.pdf";
const UPLOAD_FIELDS = ["file", "files", "pdf", "pdfs"];
/** Parsing a million empty parts would hold up every other request for seconds. */
const MAX_FORM_PARTS = 100;

export interface PdfRequest<Parameters> {
  parameters: Parameters;
  files: PdfFile[];
}

interface Parsed {
  fields: [name: string, value: unknown][];
  files: PdfFile[];
}

/** As in a reference, a name may end in `#page=3-5`. */
function uploadOf(typedName = "", bytes: Uint8Array): PdfFile {
  const [name, pages] = typedName.split(/#page=(?=[^#.]*$)/i);
  return { name: name || UNNAMED, bytes, pages };
}

// A parser's own message is never passed on, because it quotes the body, and with it any password.

async function parseJson(body: Buffer<ArrayBuffer>): Promise<Parsed> {
  const value: unknown = await new Response(body).json().catch(() => undefined);
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new RequestError("invalid_body", "The body is not a valid JSON object.");
  }
  const { files, ...fields } = value as Record<string, unknown>;
  const uploads = checkValue(jsonFiles, files ?? [], "files");
  return {
    fields: Object.entries(fields),
    files: uploads.map(({ name, data }) => uploadOf(name, Buffer.from(data, "base64"))),
  };
}

async function readForm(body: Buffer<ArrayBuffer>, contentType: string): Promise<FormData> {
  const delimiter = `\r\n--${new MIMEType(contentType).params.get("boundary")}`;
  for (let at = body.indexOf(delimiter), parts = 1; at >= 0; at = body.indexOf(delimiter, at + 1)) {
    if (parts++ > MAX_FORM_PARTS) throw new RangeError("too many parts");
  }
  return new Response(body, { headers: { "Content-Type": contentType } }).formData();
}

async function parseForm(body: Buffer<ArrayBuffer>, contentType: string): Promise<Parsed> {
  const form = await readForm(body, contentType).catch(() => {
    throw new RequestError("invalid_body", `The body is not multipart/form-data of at most ${MAX_FORM_PARTS} parts.`);
  });
  const parsed: Parsed = { fields: [], files: [] };
  for (const [name, value] of form) {
    if (typeof value !== "string" && UPLOAD_FIELDS.includes(name)) {
      parsed.files.push(uploadOf(value.name, new Uint8Array(await value.arrayBuffer())));
    } else if (name === "file") {
      throw new RequestError("invalid_parameter", "file: expected an upload, as curl sends with -F file=@report.pdf");
    } else {
      parsed.fields.push([name, typeof value === "string" ? value : await value.text()]);
    }
  }
  return parsed;
}

const PARSERS = new Map<string, typeof parseForm>([
  ["application/json", parseJson],
  ["multipart/form-data", parseForm],
]);

export async function readRequest<Schema extends TObject>(
  c: Context,
  schema: Schema,
  limits: BodyLimits,
): Promise<PdfRequest<Static<Schema>>> {
  // Proxies and browsers keep URLs, so nothing that could be a password belongs in one.
  if (new URL(c.req.url).search) throw new RequestError("invalid_parameter", "Parameters go in the body, not the URL.");
  const contentType = c.req.header("content-type") ?? "";
  const parse = PARSERS.get(contentType.replace(/;.*/, "").trim().toLowerCase());
  if (!parse) throw new RequestError("unsupported_media_type", "Send application/json or multipart/form-data.");
  const { fields, files } = await parse(await readBody(c.env, limits), contentType);
  return { parameters: checkParameters(schema, fields), files };
}
