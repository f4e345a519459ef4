import { deflateSync } from "node:zlib";
import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { expect, it, vi } from "vitest";
import { extractPdf } from "../../src/index.ts";

vi.mock("../../src/limits.ts", async (original) => ({ ...(await original()), MAX_WORKER_BYTES: 300 * 1024 * 1024 }));

it("kills a worker that passes its memory limit, and the next call works", async () => {
  // Within every limit on size, and read as a blank page by a worker that is let be.
  const blanks = { data: deflateSync(Buffer.alloc(60 * 1024 * 1024, " ")), entries: "/Filter /FlateDecode" };
  const page = { content: "", entries: "/Contents [@blanks @blanks @blanks]" };
  await expect(extractPdf(buildPdf([page], { objects: { blanks } }))).rejects.toMatchObject({
    code: "limit_exceeded",
    message: expect.stringContaining("300 MB of memory"),
  });
  expect((await extractPdf(buildPdf([text(72, 72, "Anchor")]))).text).toContain("Anchor");
});
