import { ExtractError } from "@openclaw/document-extract";

/** A fault of one file, which no other model would get past. The message names the file. */
export class DocumentError extends ExtractError {}
