import { basename, join, resolve } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { expandHome, inboundDirectory } from "./directories.ts";
import { displayRefused, displayUrl, printable } from "./display-name.ts";
import { PdfReferenceError, Refusal, withFileName } from "./errors.ts";
import { fileUrlToPath } from "./file-url.ts";
import type { ReferencePolicy } from "./policy.ts";

export interface PdfReference {
  kind: "path" | "inbound" | "url";
  /** The path with `~` expanded, the inbound id, or the whole URL. It may hold credentials: never print it. */
  target: string;
  /** Equal for two spellings of one reference. Never print it. */
  key: string;
  /** As typed, without credentials; for results and messages. */
  display: string;
  /** The last part, such as `report.pdf`. */
  name: string;
  /** The page list of a closing `#page=3-5`, as typed. It is in none of the other fields. */
  pages?: string;
}

const MAX_REFERENCE_LENGTH = 16_384;
/** Windows puts these around a path that is copied from a file's properties. */
const INVISIBLE_MARKS = /[\u200b\u200e\u200f\u202a-\u202e]/;
const WRAPPED = /^(?:(["'`])(.*)\1|<(.*)>|[“‘](.*)[”’])$/s;
const MEDIA_LABEL = /^media:(?!\/\/)/i;
/** Two characters at least, so that `C:` is a drive. */
const SCHEME = /^([a-z][a-z\d+.-]+):/i;
const NAME_WITH_COLON = /^[^/\\@]*\.pdf$/i;
/** A link copied from a viewer may have other settings beside the page, such as `&zoom=100`. */
const PAGE_FRAGMENT = /#(?:\w+=[^#&]*&)*page=([^#&/]*)(?:&[^#]*)?$/i;
const INBOUND_URI = /^media:\/\/inbound\/([^?#]*)$/i;

/** Works out what a typed reference points to, without I/O. */
export function parseReference(input: string, policy: ReferencePolicy): PdfReference {
  const typed = unwrap(unwrap(input).replace(MEDIA_LABEL, ""));
  const fragment = typed.length <= MAX_REFERENCE_LENGTH && !/\.pdf$/i.test(typed) && PAGE_FRAGMENT.exec(typed);
  if (!fragment) return parseFile(typed, policy);
  const pages = percentDecode(fragment[1] ?? "").trim();
  return { ...parseFile(unwrap(typed.slice(0, fragment.index)), policy), ...(pages && { pages }) };
}

function parseFile(typed: string, policy: ReferencePolicy): PdfReference {
  if (typed === "") throw new PdfReferenceError("invalid_reference", "The PDF reference is empty.");
  const scheme = NAME_WITH_COLON.test(typed) ? undefined : SCHEME.exec(typed)?.[1]?.toLowerCase();
  try {
    if (scheme && !["file", "media", "http", "https"].includes(scheme)) {
      throw new Refusal(
        "unsupported_pdf_reference",
        "unsupported PDF reference; use a file path, file://, http(s):// or media://inbound/<id>",
      );
    }
    if (typed.length > MAX_REFERENCE_LENGTH) throw new Refusal("invalid_reference", "the reference is too long");
    if (scheme === "media") return inboundReference(typed, policy);
    if (scheme?.startsWith("http")) return urlReference(typed, policy);
    return pathReference(scheme ? fileUrlToPath(typed) : expandHome(typed, policy.env), typed, policy);
  } catch (error) {
    throw withFileName(displayRefused(typed), error);
  }
}

/** Where a path reference leads, before links are followed. */
export function absolutePath(
  path: string,
  { sandbox, cwd, workspaceDir, fsPolicy, roots, env }: ReferencePolicy,
): string {
  const base = sandbox?.root || cwd || workspaceDir || fsPolicy?.root || roots?.[0] || ".";
  return resolve(expandHome(base, env), path);
}

function unwrap(text: string): string {
  let inner = text.trim();
  if (INVISIBLE_MARKS.test(inner.slice(0, 1))) inner = inner.slice(1);
  if (INVISIBLE_MARKS.test(inner.slice(-1))) inner = inner.slice(0, -1);
  return inner.replace(WRAPPED, "$2$3$4").trim();
}

function pathReference(path: string, typed: string, policy: ReferencePolicy): PdfReference {
  if (path.includes("\0")) throw new Refusal("invalid_reference", "a path cannot contain a NUL character");
  const key = absolutePath(path, policy);
  return { kind: "path", target: path, key, display: printable(typed), name: printable(basename(path)) };
}

function inboundReference(typed: string, { env }: ReferencePolicy): PdfReference {
  if (!/^media:\/\/inbound(?:\/|$)/i.test(typed)) {
    throw new Refusal("unsupported_pdf_reference", "unsupported PDF reference; only media://inbound/<id> can be read");
  }
  const id = percentDecode(INBOUND_URI.exec(typed)?.[1] ?? "");
  if (/^\.{0,2}$|[/\\]/.test(id) || id.includes("\0")) {
    throw new Refusal("invalid_reference", "the id in media://inbound/<id> must be one plain file name");
  }
  const key = join(inboundDirectory(env), id);
  return { kind: "inbound", target: id, key, display: printable(typed), name: printable(id) };
}

function urlReference(typed: string, { sandbox }: ReferencePolicy): PdfReference {
  if (sandbox) throw new Refusal("url_not_allowed", "URLs cannot be read in a sandbox; use a file in the workspace");
  const url = URL.parse(typed);
  if (!url) throw new Refusal("invalid_reference", "not a valid URL");
  const display = displayUrl(url, typed);
  url.hash = "";
  const lastSegment = url.pathname.split("/").findLast((segment) => segment !== "");
  const name = printable(percentDecode(lastSegment?.split(";")[0] || url.hostname));
  return { kind: "url", target: url.href, key: url.href, display, name };
}
