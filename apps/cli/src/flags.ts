import type { OcrSettings } from "@openclaw/pdf-reader";
import { InvalidArgumentError, Option } from "commander";
import { CliError } from "./errors.ts";
import { PASSWORD_VARIABLE } from "./input/password.ts";
import type { FormatName } from "./output/format-names.ts";

interface OutputFlags {
  json?: boolean;
}

export interface InputFlags extends OutputFlags, Pick<OcrSettings, "ocr" | "ocrData"> {
  pages?: string;
  maxMb?: number;
}

export interface ModelFlags extends OutputFlags {
  model?: string;
  config?: string;
}

export interface FileFlags {
  out?: string;
  force?: boolean;
}

export interface ExtractFlags extends InputFlags, FileFlags {
  format?: FormatName;
  chunkSize?: number;
  images?: string;
}

export interface QuestionFlags extends InputFlags, ModelFlags {
  prompt?: string;
  /** A file. */
  schema?: string;
  maxPages?: number;
  mode?: "auto" | "extract";
  images?: "auto" | "always" | "never";
}

export interface AskFlags extends QuestionFlags {
  stream?: boolean;
  answerOnly?: boolean;
  each?: boolean;
  jobs?: number;
  force?: boolean;
}

function positiveNumber(typed: string): number {
  const value = Number(typed.normalize("NFKC"));
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError("Expected a number above 0.");
}

export function count(typed: string): number {
  const value = Number(typed.normalize("NFKC"));
  if (value > 0 && Number.isInteger(value)) return value;
  throw new InvalidArgumentError("Expected a whole number above 0.");
}

export function choiceOption(flags: string, description: string, choices: string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed) => {
    const choice = typed.trim().toLowerCase();
    if (choices.includes(choice)) return choice;
    throw new InvalidArgumentError(`Expected ${choices.join(" or ")}.`);
  });
}

/** Without it, commander would quote the password in its complaint about an unknown option. */
const passwordOption = new Option("--password [password]").hideHelp().argParser(() => {
  const advice = `type it when asked, or set ${PASSWORD_VARIABLE}`;
  throw new CliError("usage", `--password is not accepted, because other users can see a command line: ${advice}`);
});

export const jsonOption: Option = new Option("--json", "print JSON");

export const pagesOption: Option = new Option("--pages <list>", "such as 1-5 or 1,3,7-").argParser(
  (list: string, earlier?: string) => (earlier ? `${earlier},${list}` : list),
);

export const forceOption: Option = new Option("-f, --force", "replace files that are already in the output folder");

export const inputOptions: Option[] = [
  new Option("--max-mb <size>", "the largest PDF to read").argParser(positiveNumber),
  passwordOption,
];

export const ocrOptions: Option[] = [
  choiceOption("--ocr <when>", "always also reads the words in figures (default: auto, which reads scans)", [
    "auto",
    "always",
    "never",
  ]),
  new Option("--ocr-data <folder>", "more languages for OCR, as .traineddata files"),
];

export const modelOptions: Option[] = [
  new Option("-m, --model <provider/model>", "use this model in place of the configured one"),
  new Option("-c, --config <file>", "an OpenClaw config (default: ~/.openclaw/openclaw.json)"),
];

export const askOptions: Option[] = [
  ...modelOptions,
  pagesOption,
  new Option("--schema <file>", "a JSON Schema, to get the answer as JSON"),
  new Option("--max-pages <count>", "how many pages of each PDF the model reads (default: 20)").argParser(count),
  choiceOption("--mode <mode>", "extract sends text and page images, never the file", ["auto", "extract"]),
  choiceOption("--images <when>", "always sends every page as an image (default: scans and figures)", [
    "auto",
    "always",
    "never",
  ]),
  new Option("--stream", "stream the answer even when it does not go to a terminal").conflicts("json"),
  new Option("--answer-only", "put the lines that say what was left out on stderr").conflicts("stream"),
  ...ocrOptions,
  ...inputOptions,
];

export const eachOptions: Option[] = [
  new Option("--each", "ask about each PDF alone, also in folders, and print a JSON line for each").conflicts("stream"),
  new Option("-j, --jobs <count>", "with --each, how many PDFs at once (default: 3)").argParser(count),
  new Option("-f, --force", "with --each, ask again about PDFs that an earlier run answered"),
];
