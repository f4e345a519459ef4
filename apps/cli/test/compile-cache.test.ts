import { join } from "node:path";
import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { expect, test } from "vitest";
import { runCli } from "./run-cli.ts";

test("the command finds pdf.js's CMaps, with a cache, without one, and where none can be kept", async () => {
  const descendant =
    "/Subtype /CIDFontType0 /BaseFont /STSong-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >> /FontDescriptor << /FontName /STSong-Light /Flags 4 >>";
  const fonts = `/Song << /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /GBK-EUC-H /DescendantFonts [<< ${descendant} >>] >>`;
  const content = `${text(72, 200, "Port")}BT /Song 12 Tf 72 500 Td <b8dbbfda> Tj ET`;
  const home = folderWith({ "a.pdf": buildPdf([{ content, fonts }]) });
  for (const env of [{}, {}, { XDG_CACHE_HOME: join(home, "a.pdf") }]) {
    expect(await runCli(home, ["extract", "a.pdf"], { env })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("港口"),
    });
  }
});
