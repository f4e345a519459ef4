import { lockPdf } from "@openclaw/pdf-fixtures";
import { describe, expect } from "vitest";
import { ask, choose, standIn, test, type, visit, visitWith } from "./browser.ts";
import { configFor, PATIENTLY, REPORT, startServer, upload } from "./start-server.ts";

const filesSent = () => standIn.requests.at(-1).parts.flatMap((part) => (part.type === "pdf" ? [part.data] : []));

/** A valid PDF of exactly this size. */
const padded = (bytes: number) => Buffer.concat([REPORT, Buffer.alloc(bytes - REPORT.length, "\n")]);

describe.each([
  ["anthropic", "anthropic-messages"],
  ["google", "google-generative-ai"],
])("with a model of %s", (provider, api) => {
  const config = {
    agents: { defaults: { pdfModel: `${provider}/reader` } },
    models: { providers: { [provider]: standIn.providerConfig(api) } },
  };

  test("the file goes as it is, but chosen pages and a refused file go as text", async () => {
    await using server = await startServer({ config });
    const page = await visitWith({ "report.pdf": REPORT }, 1280, server.url);
    const answer = await ask(page, "When?", "In April (p. 3).");
    expect(filesSent()).toEqual([Buffer.from(REPORT)]);
    expect(await answer.textContent()).toContain(`${provider}/reader`);

    standIn.reply({ error: "pdf_invalid" });
    await ask(page, "Again?");
    expect([filesSent(), standIn.requests.at(-1).text]).toEqual([[], expect.stringContaining("Dredging starts")]);

    await page.fill("#ask-pages", "2");
    await ask(page, "And here?");
    expect([filesSent(), standIn.requests.at(-1).text.match(/<!-- page \d+ -->/g)]).toEqual([[], ["<!-- page 2 -->"]]);
  });

  test("a locked file is never uploaded to the provider", async () => {
    await using server = await startServer({ config });
    const page = await visit(server.url);
    await choose(page, await lockPdf(REPORT, "sesame"));
    await type(page, "report.pdf is locked", "sesame");
    await page.locator("#files li").waitFor();
    await ask(page, "When?");
    expect(standIn.requests).toHaveLength(1);
    expect([filesSent(), standIn.requests[0].text]).toEqual([[], expect.stringContaining("Dredging starts")]);
  });
});

describe("a busy server", () => {
  /** The page has a file open, and another client then takes the server's only slot. */
  async function visitBusy(server) {
    const page = await visitWith({ "report.pdf": REPORT }, 1280, server.url);
    const other = new AbortController();
    standIn.respond(() => ({ fault: "silence" }));
    // The page may still be drawing, and then has the slot itself.
    const occupy = () => server.form("ask", { file: upload() }, { signal: other.signal }).then(occupy, () => {});
    void occupy();
    await expect.poll(() => standIn.requests.length, PATIENTLY).toBe(1);
    return { page, free: () => other.abort() };
  }
  const options = { config: configFor(standIn), flags: ["--concurrency", "1"] };

  test("is waited for", async () => {
    await using server = await startServer(options);
    const { page, free } = await visitBusy(server);
    const refusal = page.waitForResponse((response) => response.url().endsWith("/ask") && response.status() === 503);
    const [answer] = await Promise.all([ask(page, "When?", "In April."), refusal.then(free)]);
    expect(await answer.textContent()).toContain("In April.");
  });

  test("that stays busy is reported, and the question is kept", async () => {
    await using server = await startServer(options);
    const { page, free } = await visitBusy(server);
    await type(page, "Ask about", "When?");
    expect(await page.textContent("article .problem")).toMatch(/busy/i);
    expect(await page.inputValue("#question")).toBe("When?");
    free();
  });
});

test("files that are each under the size limit, and over it together, are not uploaded", async () => {
  const page = await visit();
  const questions = [];
  page.on("request", (request) => request.url().endsWith("/ask") && questions.push(request));
  for (const name of ["a.pdf", "b.pdf"]) {
    await choose(page, padded(600_000), name);
    await page.getByRole("button", { name: `Close ${name}` }).waitFor();
  }
  await type(page, "Ask about", "When?");
  expect(await page.textContent("article .problem")).toBe(
    "Together, the open files are larger than this server's limit of 1 MB.",
  );
  expect(questions).toEqual([]);

  await page.getByRole("button", { name: "Close b.pdf" }).click();
  expect(await (await ask(page, "When?", "In April.")).textContent()).toContain("In April.");
});

test("a file that only the upload's own framing takes over the limit gets the server's refusal", async () => {
  const page = await visit();
  await choose(page, padded(1024 * 1024));
  await expect.poll(() => page.textContent("#problem"), PATIENTLY).toMatch(/larger than 1048576 bytes.*--max-body-mb/);
  expect(await page.locator("#files li").count()).toBe(0);
});
