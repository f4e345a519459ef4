import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "./connect.ts";

const pdf = (words) => buildPdf([text(72, 100, words)]);
const twoFolders = () =>
  folderWith({ "my files/a.pdf": pdf("Alpha"), "other/b.pdf": pdf("Beta"), "c.pdf": pdf("Gamma") });
const refused = { isError: true, details: { error: "path_not_allowed" } };
const reader =
  ({ call }) =>
  (path) =>
    call("pdf_read", { pdf: path, pages: "1" });

test.each([
  ["a 2025 client", "legacy"],
  ["a 2026 client", { pin: "2026-07-28" }],
])("follows the roots of %s as they change", async (_name, mode) => {
  const home = twoFolders();
  const roots = ["file:///no%2Fsuch%00place", join(home, "my files")];
  const read = reader(await connect(home, { roots, mode }));
  expect((await read("a.pdf")).text).toContain("Alpha");
  expect(await read(join(home, "other/b.pdf"))).toMatchObject(refused);

  roots.splice(0, 2, join(home, "other"), join(home, "c.pdf"));
  expect((await read("b.pdf")).text).toContain("Beta");
  expect((await read(join(home, "c.pdf"))).text).toContain("Gamma");
  expect(await read(join(home, "my files/a.pdf"))).toMatchObject(refused);

  roots.length = 0;
  expect(await read(join(home, "other/b.pdf"))).toMatchObject(refused);
});

test("reads only the folders given, whatever roots the client offers", async () => {
  const home = twoFolders();
  symlinkSync(join(home, "other/b.pdf"), join(home, "my files/link.pdf"));
  const read = reader(await connect(home, { args: ['"~/my files"'], roots: [home] }));
  expect((await read("a.pdf")).text).toContain("Alpha");
  for (const path of ["../other/b.pdf", "link.pdf", "~/c.pdf"]) expect(await read(path)).toMatchObject(refused);
});

test("reads nothing with neither roots nor folders, not even where it was started", async () => {
  const result = await reader(await connect(twoFolders()))("c.pdf");
  expect(result).toMatchObject(refused);
  expect(result.text).toContain("Start pdf-tool-mcp with the folders");
});

test("does not fetch from loopback", async () => {
  let requests = 0;
  const server = createServer((_request, response) => response.end(pdf(`Request ${++requests}`))).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const read = reader(await connect(folderWith(), { args: ["."] }));
  const result = await read(`http://127.0.0.1:${server.address().port}/a.pdf`);
  expect(result.details.error).toBe("url_not_allowed");
  expect(requests).toBe(0);
});

test("says what to do when the client fails to list its roots", async () => {
  const { client, call } = await connect(folderWith(), { roots: [] });
  client.setRequestHandler("roots/list", () => Promise.reject(new Error("no workspace")));
  expect(await call("pdf_read", { pdf: "a.pdf" })).toMatchObject({
    text: expect.stringMatching(/^Nothing can be read: .*Start pdf-tool-mcp with the folders/),
    details: { error: "path_not_allowed" },
  });
});
