import {
  type CallToolResult,
  McpServer,
  type ServerContext,
  type StandardSchemaWithJSON,
} from "@modelcontextprotocol/server";
import {
  createPdfReadTool,
  createPdfTool,
  type PdfReadTool,
  type PdfTool,
  type PdfToolOptions,
  toPdfToolError,
} from "@openclaw/pdf-tool";
import manifest from "../package.json" with { type: "json" };
import { reportProgress } from "./progress.ts";
import { clientRoots } from "./roots.ts";

/** Not `structuredContent`, which clients show to the model beside the text, or in place of it. */
const DETAILS_KEY = "openclaw/details";

const NO_ROOTS =
  "Nothing can be read: the client offers no roots or failed to list them, and no folder was given. Start pdf-tool-mcp with the folders to read.";

/** `folders`, if there are any, take the place of the client's roots. */
export function createServer(options: PdfToolOptions, folders: readonly string[]): McpServer {
  const instructions =
    folders.length > 0
      ? `PDFs can be read in: ${folders.join(", ")}. A relative path starts from ${folders[0]}.`
      : "PDFs can be read in the client's roots. A relative path starts from the first.";
  const server = new McpServer({ name: "pdf-tool", version: manifest.version }, { instructions });

  for (const create of [createPdfReadTool, createPdfTool]) {
    const tool = create(options);
    if (!tool) continue;
    const { name, label: title, description, parameters } = tool;
    const definition = { title, description, inputSchema: unchecked(parameters), annotations: { readOnlyHint: true } };
    server.registerTool(name, definition, async (input, context) => {
      const roots = folders.length > 0 ? [...folders] : await clientRoots(server, context);
      if (!Array.isArray(roots)) return roots;
      if (roots.length === 0) return failure("path_not_allowed", NO_ROOTS);
      return call(create({ ...options, roots }) as typeof tool, input, context);
    });
  }
  return server;
}

/** The tools check their own input, and forgive the nulls and quoted numbers that models send. */
function unchecked(schema: Record<string, unknown>): StandardSchemaWithJSON {
  const jsonSchema = { input: () => schema, output: () => schema };
  return { "~standard": { version: 1, vendor: "pdf-tool", validate: (value) => ({ value }), jsonSchema } };
}

async function call(tool: PdfTool | PdfReadTool, input: unknown, context: ServerContext): Promise<CallToolResult> {
  using progress = reportProgress(context);
  try {
    const { id, signal } = context.mcpReq;
    const { content, details } = await tool.execute(String(id), input, signal, progress?.onUpdate);
    return { content, isError: "error" in details, _meta: { [DETAILS_KEY]: details } };
  } catch (error) {
    const { code, message } = toPdfToolError(error);
    return failure(code, message);
  }
}

function failure(code: string, text: string): CallToolResult {
  return { content: [{ type: "text", text }], isError: true, _meta: { [DETAILS_KEY]: { error: code } } };
}
