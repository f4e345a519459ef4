import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { onTestFinished, vi } from "vitest";

const pdfNamed = (name) => buildPdf([text(72, 72, `This file is ${name} and no other.`)]);

/** Each file is a PDF that says its own name. */
export function writePdfs(folder, ...names) {
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), pdfNamed(name));
  }
}

/** A home folder whose `state` is OpenClaw's state folder. */
export function homeWith(...names) {
  const home = folderWith();
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("HOME", home);
  vi.stubEnv("OPENCLAW_HOME", undefined);
  vi.stubEnv("OPENCLAW_STATE_DIR", join(home, "state"));
  writePdfs(home, ...names);
  return home;
}

/** Registers the plugin as OpenClaw does, and gives its tools for one session. */
export function toolsOf(plugin, context, session = undefined, complete = undefined) {
  const tools = {};
  plugin.register({
    runtime: {
      llm: { complete },
      agent: { session: { getSessionEntry: () => session } },
    },
    registerTool: (factory, { name }) => {
      tools[name] = factory({ agentId: "main", sessionKey: "agent:main:main", ...context });
    },
  });
  return tools;
}

export const nameInText = (shown) => /This file is (\S+) and no other/.exec(shown)?.[1];

/** The name of the file that was read, or the code of the refusal. */
export const outcome = ({ pdf_read }, pdf) =>
  pdf_read.execute("call", { pdf, pages: "1" }).then(
    ({ content }) => nameInText(content[0].text),
    ({ code }) => code,
  );

/** `url(n)` leads to `served.pdf` after n redirects. */
export async function serveWithRedirects() {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const hops = Number(url.slice(1));
    if (hops > 0) response.writeHead(302, { location: `/${hops - 1}` }).end();
    else response.writeHead(200, { "content-type": "application/pdf" }).end(pdfNamed("served.pdf"));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    requests,
    url: (hops) => `http://127.0.0.1:${server.address().port}/${hops}`,
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
