import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { CliError, EXIT, exitCodeOf, failureOf } from "./errors.ts";
import {
  askOptions,
  choiceOption,
  count,
  eachOptions,
  forceOption,
  inputOptions,
  jsonOption,
  modelOptions,
  ocrOptions,
  pagesOption,
} from "./flags.ts";
import { PASSWORD_VARIABLE } from "./input/password.ts";
import { EXTENSIONS } from "./output/format-names.ts";
import { hasPrinted, print, printJson, warn } from "./terminal/print.ts";

const COMMANDER_PREFIX = "error: ";
const HELP_FOOTER = `
Short form:
  pdf-tool report.pdf "What is the total?"
  It takes the options of ask. With no model, it prints the best-matching passages.

A file is a path, a URL, or - for standard input.
The password of a locked PDF comes from ${PASSWORD_VARIABLE}, or is asked for.`;

/** Each command is imported when it runs, so that none pays for another's packages. It returns its exit code. */
function createProgram(finish: (exitCode: number) => void): Command {
  const program = new Command("pdf-tool")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("after", HELP_FOOTER)
    .configureOutput({
      writeOut: (text) => void print(text),
      outputError: (message) => warn(message.slice(COMMANDER_PREFIX.length).trim()),
    })
    .exitOverride();
  const add = (usage: string, description: string, options: Option[], shortForm = false): Command =>
    [...options, jsonOption].reduce(
      (command, option) => command.addOption(option),
      program.command(usage, { isDefault: shortForm, hidden: shortForm }).description(description),
    );

  add("question [words...]", "the short form: a PDF, then a question", askOptions, true).action(async (words, flags) =>
    finish(await (await import("./commands/short-form.ts")).shortForm(words, flags)),
  );

  add("ask <files...>", "have a model read up to ten PDFs and answer", [
    new Option("-p, --prompt <text>", "the question or task"),
    ...askOptions,
    ...eachOptions,
  ]).action(async (files, flags) => finish(await (await import("./commands/ask.ts")).ask(files, flags)));

  add("extract <files...>", "turn PDFs, or folders of them, into Markdown, text, JSON, CSV or chunks", [
    choiceOption("--format <format>", "default: markdown", Object.keys(EXTENSIONS)),
    new Option("--chunk-size <characters>", "with --format chunks (default: 2000)").argParser(count),
    pagesOption,
    new Option("-o, --out <path>", "a file, or a folder for one file per PDF"),
    new Option("--images <folder>", "write each figure there as a PNG, and link it from the Markdown"),
    forceOption,
    ...ocrOptions,
    ...inputOptions,
  ]).action(async (files, flags) => finish(await (await import("./commands/extract.ts")).extract(files, flags)));

  add("search <file> <words...>", "find the pages that best match some words", [
    new Option("-n, --limit <count>", "how many pages to list").argParser(count).default(10),
    pagesOption,
    ...ocrOptions,
    ...inputOptions,
  ]).action(async (file, words, flags) =>
    finish(await (await import("./commands/search.ts")).search(file, words.join(" "), flags)),
  );

  add("render <file>", "draw pages as PNG images", [
    pagesOption,
    new Option("-o, --out <path>", "a folder (default: this one); for one page, also a .png file or -"),
    new Option("--pixels <count>", "width times height (default: enough to read the page)").argParser(count),
    forceOption,
    ...inputOptions,
  ]).action(async (file, flags) => finish(await (await import("./commands/render.ts")).render(file, flags)));

  add("info <file>", "show the page count, metadata and outline", inputOptions).action(async (file, flags) =>
    finish(await (await import("./commands/info.ts")).info(file, flags)),
  );

  add("models", "show which model would be used and why, and which were passed over", modelOptions).action(
    async (flags) => finish(await (await import("./commands/models.ts")).models(flags)),
  );

  return program;
}

/** Returns the exit code. */
export async function run(argv: string[]): Promise<number> {
  let exitCode: number = EXIT.ok;
  const program = createProgram((code) => {
    exitCode = code;
  });
  try {
    if (argv.length === 0) program.help({ error: true });
    await program.parseAsync(argv, { from: "user" });
    return exitCode;
  } catch (error) {
    const isShown = error instanceof CommanderError;
    if (isShown && error.exitCode === 0) return EXIT.ok;
    const failure = failureOf(isShown ? new CliError("usage", error.message) : error);
    if (!isShown) warn(failure.message);
    if (argv.includes("--json") && !hasPrinted()) await printJson({ error: failure });
    return exitCodeOf(failure);
  }
}
