import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { extractPdf } from "@openclaw/document-extract";
import { buildPdf, lines, pdfOfPictures, text } from "@openclaw/pdf-fixtures";
import { startStandIn } from "@openclaw/provider-stand-in";
import { expect, test } from "vitest";
import plugin from "../dist/index.js";
import { homeWith, toolsOf } from "./support.ts";

// The validator and the language detector load on first use, which a bundle can break.
test("the bundle plans a search, and answers in a schema with its sources", async () => {
  await using server = await startStandIn();
  const workspaceDir = homeWith();
  const facts = ["The ferry leaves at noon every day.", "The lighthouse is 40 metres tall.", "The harbour is deep."];
  writeFileSync(join(workspaceDir, "a.pdf"), buildPdf(facts.map((fact) => text(72, 200, fact))));
  const local = server.providerConfig("openai-completions", [{ id: "reader", input: ["text"] }]);
  const config = { agents: { defaults: { pdfModel: "local/reader" } }, models: { providers: { local } } };
  const { pdf_ask } = toolsOf(plugin, { sandboxed: true, workspaceDir, config });

  server.reply('{"searches": ["lighthouse"], "pages": []}', "[40]");
  const params = {
    pdf: "a.pdf",
    prompt: "灯塔有多高？",
    maxPages: 1,
    schema: { type: "array", items: { type: "number" } },
  };
  const { content, details } = await pdf_ask.execute("call", params);
  expect(content.map((item) => item.text)).toEqual(["[40]", expect.stringContaining("maxPages 3")]);
  expect(details.sources).toMatchObject([{ pointer: "/0", page: 2 }]);
});

test("the bundle reads a scan with only its native packages installed", async () => {
  const home = homeWith();
  const [source, installed] = [join(import.meta.dirname, ".."), join(home, "plugin")];
  for (const name of ["dist", "package.json"]) cpSync(join(source, name), join(installed, name), { recursive: true });
  for (const name of ["node_modules/@openclaw/fs-safe", "node_modules/@napi-rs/canvas"]) {
    mkdirSync(dirname(join(installed, name)), { recursive: true });
    symlinkSync(realpathSync(join(source, name)), join(installed, name));
  }
  const typed = buildPdf([lines(72, 200, ["The mooring fee is 420 euros.", "Please keep this notice."], { size: 16 })]);
  const [{ image }] = (await extractPdf(typed, { images: "always" })).pages;
  writeFileSync(join(home, "scan.pdf"), pdfOfPictures([image.data]));

  const { default: copy } = await import(join(installed, "dist/index.js"));
  const { pdf_read } = toolsOf(copy, { sandboxed: true, workspaceDir: home, config: {} });
  const { content } = await pdf_read.execute("call", { pdf: "scan.pdf", query: "mooring" });
  expect(content[0].text).toContain("420 euros");
});
