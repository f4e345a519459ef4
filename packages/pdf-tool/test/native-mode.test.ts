import { buildPdf, lockPdf } from "@openclaw/pdf-fixtures";
import { describe, expect, it } from "vitest";
import { pagesIn, prosePage, prosePdf, setUp } from "./harness.ts";

const CLAUDE = "anthropic/claude-opus-4-6";
const typesOf = (request) => request.parts.map((part) => part.type);

describe("a file that is cut short", () => {
  const whole = prosePdf(3);
  const files = { "cut.pdf": whole.subarray(0, Buffer.from(whole).lastIndexOf("\nxref")) };

  it.each(["anthropic/claude-opus-4-6", "local/vision"])("is announced to %s and to the caller", async (model) => {
    const { ask, requests } = await setUp({ model, files });
    const { text, details } = await ask({ pdf: "cut.pdf" });
    expect(requests.map(({ text }) => text)).toEqual([expect.stringContaining("<pdf-note>The file is cut short")]);
    expect(text).toContain("The file is cut short");
    expect(details).toMatchObject({ model, native: false, partial: true, coverage: [{ cutShort: true }] });
  });

  it("is announced by pdf_read", async () => {
    const { text, details } = await (await setUp({ files })).read({ pdf: "cut.pdf", pages: "1" });
    expect([text, details.cutShort]).toEqual([expect.stringContaining("The file is cut short"), true]);
  });
});

describe("native mode", () => {
  it.each([CLAUDE, "google/gemini-3.8-flash"])(
    "sends %s the raw bytes of each PDF before the prompt",
    async (model) => {
      const files = { "b.pdf": prosePdf(1), "c.pdf": prosePdf(30) };
      const { ask, requests } = await setUp({ model, files });
      const { text, details } = await ask({ pdfs: ["b.pdf", "c.pdf"], prompt: "Compare." });
      const { parts } = requests[0];
      expect(typesOf(requests[0])).toEqual(["pdf", "pdf", "text", "text"]);
      expect(parts.slice(0, 2).map((part) => part.data)).toEqual(
        Object.values(files).map((bytes) => Buffer.from(bytes)),
      );
      expect(parts[2].text).toContain('Document 2 is "c.pdf", 30 pages.');
      expect(parts[3].text).toBe("Compare.");
      expect(text).toBe("ok");
      expect(details).toMatchObject({ model, native: true, partial: false });
    },
  );

  it.each(["pages", "password"])("does not take %s, which a fallback or mode does", async (name) => {
    const params = { pdf: "a.pdf", [name]: "1" };
    const message = `${name} is not supported with native PDF providers; use mode: "extract"`;
    const alone = await setUp({ model: CLAUDE });
    await expect(alone.ask(params)).rejects.toMatchObject({ code: `native_${name}_unsupported`, message });
    expect((await alone.ask({ ...params, mode: "extract" })).details).toMatchObject({ model: CLAUDE, native: false });
    expect(alone.requests.flatMap(typesOf)).not.toContain("pdf");

    const { ask } = await setUp({ model: { primary: CLAUDE, fallbacks: ["local/text"] } });
    expect((await ask(params)).details).toMatchObject({
      model: "local/text",
      attempts: [{ provider: "anthropic", model: "claude-opus-4-6", error: message }],
    });
  });

  it("never uploads a locked or damaged file", async () => {
    const files = { "locked.pdf": await lockPdf(prosePdf(1), "key"), "broken.pdf": "%PDF-1.7\nnothing\n%%EOF" };
    const { ask, requests } = await setUp({ model: CLAUDE, files });
    await expect(ask({ pdfs: ["a.pdf", "locked.pdf"] })).rejects.toMatchObject({ code: "password_required" });
    await expect(ask({ pdf: "broken.pdf" })).rejects.toMatchObject({ code: "damaged_pdf" });
    expect(requests).toEqual([]);
  });

  it("offers a file that opens with no password as it is, and extracts it if that is refused", async () => {
    const { ask, requests } = await setUp({ model: CLAUDE, files: { "b.pdf": await lockPdf(prosePdf(1), "") } });
    const { details } = await ask({ pdf: "b.pdf" });
    expect(typesOf(requests[0])).toContain("pdf");
    expect(details).toMatchObject({ native: false, attempts: [{ error: expect.stringContaining("refused the PDF") }] });
  });

  it.each([
    ["3 pages", () => prosePdf(3), { nativePages: 2 }],
    ["bytes is over", () => prosePdf(1), { nativeBytes: 1000 }],
  ])("extracts, without uploading, a file that would be refused: %s", async (reason, make, limits) => {
    const { ask, requests, options } = await setUp({ model: CLAUDE, files: { "b.pdf": await make() } });
    options.config.models.providers.anthropic.limits = limits;
    const { details } = await ask({ pdf: "b.pdf" });
    expect(details).toMatchObject({
      model: CLAUDE,
      native: false,
      attempts: [{ error: expect.stringContaining(reason) }],
    });
    expect(requests.flatMap(typesOf)).not.toContain("pdf");
  });

  it.each([
    [CLAUDE, true],
    ["anthropic/claude-haiku-4-5", false],
  ])("sends %s 101 pages as they are: %s", async (model, native) => {
    const { ask, requests } = await setUp({ model, files: { "b.pdf": prosePdf(101) } });
    expect((await ask({ pdf: "b.pdf" })).details.native).toBe(native);
    expect(requests.flatMap(typesOf).includes("pdf")).toBe(native);
  });

  it.each(["invalid", "pdf_invalid", "pdf_pages", "too_large", "context_overflow"])(
    "extracts after %s",
    async (error) => {
      const { ask, standIn, requests } = await setUp({ model: CLAUDE });
      standIn.reply({ error });
      const { details } = await ask({ pdf: "a.pdf" });
      expect(details).toMatchObject({ model: CLAUDE, native: false, attempts: [{ provider: "anthropic" }] });
      expect(pagesIn(requests[1].text)).toEqual([1, 2]);
    },
  );

  it("tells the caller of a native model to set mode with pages", async () => {
    const { ask } = await setUp({ model: CLAUDE });
    expect((await ask({ pdf: "a.pdf", pages: "1", mode: "extract" })).text).toContain('pages "2" and mode "extract"');
  });

  it.each(["auto", "extract"])("announces an XFA placeholder in mode %s", async (mode) => {
    const form = buildPdf([prosePage("Please wait...")], {
      objects: { xfa: { data: "<xdp:xdp/>" } },
      catalog: "/NeedsRendering true /AcroForm << /Fields [] /XFA @xfa >>",
    });
    const { ask, requests } = await setUp({ model: CLAUDE, files: { "form.pdf": form } });
    const { text, details } = await ask({ pdf: "form.pdf", mode });
    expect(requests[0].text).toContain("XFA form");
    expect(text).toMatch(/\[Partial reading.*XFA form/);
    expect(details).toMatchObject({ partial: true, coverage: [{ unreadContent: "xfa" }] });
  });

  it.each(["auto", "extract"])("starts follow-up questions with the same cacheable prefix in mode %s", async (mode) => {
    const { ask, requests } = await setUp({ model: CLAUDE });
    await ask({ pdf: "a.pdf", prompt: "One?", mode });
    await ask({ pdf: "a.pdf", prompt: "Two?", mode });
    const [first, second] = requests.map(({ system, parts }) => ({ system, parts: parts.slice(0, -1) }));
    expect(second).toEqual(first);
    expect(first.parts.filter((part) => part.cached)).toHaveLength(1);
  });
});
