import { linkSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPdf, picture, text } from "@openclaw/pdf-fixtures";
import { startStandIn } from "@openclaw/provider-stand-in";
import { afterAll, beforeAll, expect, test } from "vitest";
import { nameInText, serveWithRedirects, writePdfs } from "../test/support.ts";
import { setUpHost } from "./real-host.ts";
import { startAgent } from "./scripted-agent.ts";

const TOOLS = ["pdf_ask", "pdf_read"];
const ATTACHMENT = ".openclaw/media/inbound/letter.pdf";
const defaults = { model: "agent/chat", skipBootstrap: true };
const firstPage = (pdf) => ["pdf_read", { pdf, pages: "1" }];

let host;
beforeAll(async () => {
  host = await setUpHost();
  writePdfs(host.home, "private.pdf", "work/note.pdf", ATTACHMENT);
});
afterAll(() => host?.remove());

test("an agent uses both tools, with the host's models and credentials", async () => {
  const pages = Array.from({ length: 30 }, (_, i) =>
    text(72, 300, i === 26 ? "The vault code is 4417." : `Filler ${i}.`),
  );
  writeFileSync(join(host.home, "work/book.pdf"), buildPdf(pages));
  writeFileSync(join(host.home, "work/scan.pdf"), buildPdf([picture(0, 0, 612, 792)]));
  await using web = await serveWithRedirects();
  await using reader = await startStandIn({ apiKey: "key-behind-a-reference" });
  await using anthropic = await startStandIn({ apiKey: "sk-ant-api03-key-in-the-auth-store" });
  reader.respond((request) => /vault code is \d+/.exec(request.text)?.[0] ?? "Not in these pages.");
  anthropic.respond(({ parts }) => `Received a ${parts[0].type}.`);
  await using agent = await startAgent({
    question: ["pdf_ask", { pdf: "book.pdf", prompt: "What is the vault code?" }],
    native: ["pdf_ask", { pdf: "media://inbound/letter.pdf", model: "anthropic/claude-opus-4-6" }],
    page: ["pdf_read", { pdf: "book.pdf", pages: "27" }],
    image: ["pdf_read", { pdf: "scan.pdf", image: true }],
    attachment: firstPage("media://inbound/letter.pdf"),
    path: ["pdf_ask", { pdf: join(host.home, "private.pdf") }],
    url: firstPage(web.url(0)),
  });
  await host.configure({
    providers: {
      agent: agent.provider,
      reader: {
        ...reader.providerConfig("openai-completions", [{ id: "large", name: "large" }]),
        apiKey: { source: "env", provider: "default", id: "READER_SECRET" },
      },
      anthropic: { baseUrl: anthropic.baseUrl("anthropic-messages"), api: "anthropic-messages", models: [] },
    },
    agents: { defaults: { ...defaults, pdfModel: "reader/large", workspace: "~/work" } },
    tools: { profile: "coding", alsoAllow: TOOLS, deny: ["pdf"] },
  });
  await host.openclaw(["models", "auth", "paste-api-key", "--provider", "anthropic"], {
    input: "sk-ant-api03-key-in-the-auth-store\n",
  });
  await host.turn("main", { READER_SECRET: "key-behind-a-reference" });

  const { tools, results, images } = agent.seen();
  expect(tools.filter((name) => name.startsWith("pdf"))).toEqual(TOOLS);
  expect(results).toEqual({
    question: expect.stringMatching(/^vault code is 4417/),
    native: "Received a pdf.",
    page: expect.stringMatching(/<!-- page 27 -->\s+The vault code is 4417/),
    image: expect.stringContaining("scan.pdf"),
    attachment: expect.stringContaining(ATTACHMENT),
    path: expect.stringContaining("private.pdf: outside the allowed folders"),
    url: expect.stringContaining("leads to a loopback address"),
  });
  expect(images).toEqual([expect.stringMatching(/^data:image\/png;base64,/)]);
  expect(web.requests).toEqual([]);
});

test("the plugin reads and refuses what the built-in tool does", async () => {
  const { home } = host;
  const [media, otherAgent] = [".openclaw/media/made.pdf", ".openclaw/workspace-other/a.pdf"];
  writePdfs(home, "repo/a.pdf", "repo/linked.pdf", "secret.pdf", media, otherAgent);
  symlinkSync(join(home, "private.pdf"), join(home, "repo/soft.pdf"));
  linkSync(join(home, "repo/linked.pdf"), join(home, "repo/hard.pdf"));
  linkSync(join(home, "secret.pdf"), join(home, ".openclaw/media/inbound/hard.pdf"));
  await using web = await serveWithRedirects();
  const expected = {
    "a.pdf": "repo/a.pdf",
    "hard.pdf": "repo/linked.pdf",
    [`~/${media}`]: media,
    "media://inbound/letter.pdf": ATTACHMENT,
    [web.url(3)]: "served.pdf",
    [web.url(4)]: "refused",
    [web.url(0).replace("127.0.0.1", "localhost")]: "refused",
    "soft.pdf": "refused",
    "../private.pdf": "refused",
    "~/work/note.pdf": "refused",
    [`~/${otherAgent}`]: "refused",
    "media://inbound/hard.pdf": "refused",
  };
  const references = Object.keys(expected);
  const calls = references.flatMap((pdf, i) => [
    [`ours${i}`, firstPage(pdf)],
    [`theirs${i}`, ["pdf", { pdf }]],
  ]);
  await using agent = await startAgent(Object.fromEntries(calls));
  await host.configure({
    providers: { agent: agent.provider },
    agents: {
      defaults: { ...defaults, pdfModel: "agent/chat" },
      entries: { coder: { workspace: "~/work", cwd: "~/repo" } },
    },
    tools: { toolSearch: false, web: { fetch: { ssrfPolicy: { allowedHostnames: ["127.0.0.1"] } } } },
  });
  await host.turn("coder");

  const { results } = agent.seen();
  const outcomeOf = (result) => (result.includes('"status": "error"') ? "refused" : nameInText(result));
  const outcomes = (side) => Object.fromEntries(references.map((pdf, i) => [pdf, outcomeOf(results[side + i])]));
  expect(outcomes("theirs")).toEqual(expected);
  expect(outcomes("ours")).toEqual(expected);
});

test("a sandboxed agent reaches its sandbox and nothing else, and reads with its own model", async () => {
  await using web = await serveWithRedirects();
  await using agent = await startAgent({
    inside: ["pdf_ask", { pdf: "/app/out/made.pdf" }],
    workspace: firstPage(join(host.home, "work/note.pdf")),
    unstaged: firstPage("media://inbound/letter.pdf"),
    url: firstPage(web.url(0)),
  });
  const sandbox = { mode: "all", docker: { workdir: "/app" }, prune: { idleHours: 0, maxAgeDays: 0 } };
  await host.configure({
    providers: { own: agent.provider },
    agents: {
      defaults: { skipBootstrap: true },
      entries: { boxed: { workspace: "~/work", model: "own/chat", sandbox } },
    },
    tools: {
      sandbox: { tools: { alsoAllow: TOOLS } },
      web: { fetch: { ssrfPolicy: { allowedHostnames: ["127.0.0.1"] } } },
    },
    plugins: { allow: ["container-stand-in"], load: { paths: [join(import.meta.dirname, "container-stand-in")] } },
  });
  writePdfs(host.home, "made.pdf");
  await host.turn("boxed", { FILE_IN_CONTAINER: join(host.home, "made.pdf") });

  expect(agent.seen().results).toEqual({
    inside: expect.stringContaining("This file is made.pdf"),
    workspace: expect.stringContaining("outside the sandbox"),
    unstaged: expect.stringContaining("not found in the sandbox"),
    url: expect.stringContaining("URLs cannot be read in a sandbox"),
  });
  expect(web.requests).toEqual([]);
});

test("a model that only OpenClaw can reach reads through it, and an agent that is denied pdf gets no tool", async () => {
  writeFileSync(join(host.home, "work/scan.pdf"), buildPdf([picture(0, 0, 612, 792)]));
  await using agent = await startAgent({
    text: ["pdf_ask", { pdf: "note.pdf" }],
    scan: ["pdf_ask", { pdf: "scan.pdf" }],
  });
  await using denied = await startAgent({ page: firstPage("note.pdf") });
  await host.configure({
    providers: {
      agent: agent.provider,
      denied: denied.provider,
      // OpenClaw speaks this protocol, and the plugin does not.
      hosted: { ...agent.provider, api: "azure-openai-responses" },
    },
    agents: {
      ownership: "explicit",
      defaults: { ...defaults, pdfModel: "hosted/chat", workspace: "~/work" },
      entries: { sender: { workspace: "~/work" }, barred: { model: "denied/chat", tools: { deny: ["pdf"] } } },
    },
    tools: { profile: "coding", alsoAllow: TOOLS, deny: ["pdf"] },
    plugins: {
      entries: { "pdf-tool": { enabled: true, llm: { allowModelOverride: true, allowAgentIdOverride: true } } },
    },
  });
  await host.turn("sender");
  await host.turn("barred");

  expect(agent.seen().results).toEqual({
    text: expect.stringContaining("This file is work/note.pdf"),
    scan: expect.stringContaining("data:image/png;base64,"),
  });
  expect(denied.seen().tools.filter((name) => name.startsWith("pdf"))).toEqual([]);
  expect(denied.seen().results.page).not.toContain("This file is");
});
