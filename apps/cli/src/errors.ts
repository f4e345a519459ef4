import type { ConfigFileErrorCode } from "@openclaw/config-file";
import type { ErrorCategory, PdfToolError, PdfToolErrorCode } from "@openclaw/pdf-tool";

export const EXIT = {
  ok: 0,
  internal: 1,
  usage: 2,
  input: 3,
  damaged: 4,
  password: 5,
  setup: 6,
  model: 7,
  incomplete: 8,
  noMatch: 9,
  output: 10,
} as const;

const EXIT_BY_CATEGORY: Record<Failure["category"], number> = {
  usage: EXIT.usage,
  denied: EXIT.input,
  input: EXIT.input,
  document: EXIT.damaged,
  password: EXIT.password,
  setup: EXIT.setup,
  unfit: EXIT.model,
  model: EXIT.model,
  output: EXIT.output,
  cancelled: EXIT.internal,
  internal: EXIT.internal,
};

const CATEGORIES = {
  usage: "usage",
  not_found: "input",
  unreadable: "input",
  output_exists: "output",
  write_failed: "output",
} as const;

type OwnCode = keyof typeof CATEGORIES;

const FLAG_BY_PARAMETER: Record<string, string> = {
  maxBytesMb: "--max-mb",
  maxPages: "--max-pages",
  schema: "--schema",
};

export interface Failure {
  code: PdfToolErrorCode | ConfigFileErrorCode | OwnCode;
  category: ErrorCategory | "output";
  message: string;
}

export class CliError extends Error implements Failure {
  override readonly name = "CliError";
  readonly code: Failure["code"];
  readonly category: Failure["category"];

  /** `kind` is one of the command's codes, or the failure whose code and category are passed on. */
  constructor(kind: OwnCode | Failure, message: string) {
    super(message);
    this.code = typeof kind === "string" ? kind : kind.code;
    this.category = typeof kind === "string" ? CATEGORIES[kind] : kind.category;
  }
}

export const exitCodeOf = ({ category }: Failure): number => EXIT_BY_CATEGORY[category];

/** Any error as plain data, with the command's flags in place of the tool's parameters. */
export function failureOf(error: unknown): Failure {
  const { code, category, message = String(error), parameter = "", problem } = Object(error) as Partial<PdfToolError>;
  if (!code || !category) return { code: "internal_error", category: "internal", message };
  const flag = FLAG_BY_PARAMETER[parameter];
  if (!flag) return { code, category, message };
  return { code, category, message: code === "too_large" ? withSizeAdvice(`${problem}`) : `${flag}: ${problem}` };
}

export const withSizeAdvice = (problem: string): string => `${problem}; --max-mb raises the limit`;
