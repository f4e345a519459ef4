import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { loadConfig } from "@openclaw/config-file";
import { noModelError, resolveModels } from "@openclaw/model-resolver";
import { findFolder } from "@openclaw/pdf-reference";
import type { PdfToolOptions } from "@openclaw/pdf-tool";
import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { createServer } from "./create-server.ts";

const log = (message: string): void => console.error(`pdf-tool-mcp: ${message}`);

interface Flags {
  config?: string;
  model?: string;
  ocr?: NonNullable<PdfToolOptions["extraction"]>["ocr"];
}

async function serve(typedFolders: string[], flags: Flags): Promise<void> {
  const { config, env } = await loadConfig({ path: flags.config, model: flags.model, env: process.env });
  const folders = await Promise.all(typedFolders.map((folder) => findFolder(folder, env)));
  const models = resolveModels({ config, env });
  if (models.candidates.length === 0) log(`offering only pdf_read. ${noModelError(models).message}`);
  serveStdio(() => createServer({ config, env, extraction: { ocr: flags.ocr } }, folders), {
    onerror: (error) => log(error.message),
  });
}

await new Command("pdf-tool-mcp")
  .description(manifest.description)
  .version(manifest.version)
  .argument("[folders...]", "the only folders to read (default: the client's roots)")
  .option("-m, --model <provider/model>", "use this model in place of the configured one")
  .option("-c, --config <file>", "an OpenClaw config (default: ~/.openclaw/openclaw.json)")
  .addOption(
    new Option("--ocr <when>", "when to read pictures of text (default: auto)").choices(["auto", "always", "never"]),
  )
  .action(serve)
  .parseAsync()
  .catch((error: Error) => {
    log(error.message);
    process.exitCode = 1;
  });
