import { execFileSync } from "node:child_process";
import { linkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { pdfFromBytes } from "../src/index.ts";
import { folderWith, load, outcome, pdf } from "./support.ts";

describe("paths", () => {
  test("resolve against cwd, else workspaceDir, and ~ is the given home", async () => {
    const top = folderWith("cwd/a.pdf", "work/a.pdf", "home/a.pdf");
    const [cwd, workspaceDir, home] = ["cwd", "work", "home"].map((name) => join(top, name));
    expect(await load("a.pdf", { cwd, workspaceDir })).toEqual({ label: "cwd/a.pdf", display: "a.pdf", name: "a.pdf" });
    expect(await outcome("a.pdf", { workspaceDir })).toBe("work/a.pdf");
    expect(await outcome("~/a.pdf", { env: { HOME: home } })).toBe("home/a.pdf");
    expect(await outcome("~/a.pdf", { env: { HOME: top, OPENCLAW_HOME: "~/work" } })).toBe("work/a.pdf");
  });

  test.each([
    ["caf\u00e9.pdf", "cafe\u0301.pdf"],
    ["my\\ file\\ \\(1\\).pdf", "my file (1).pdf"],
    ["..a.pdf", "..a.pdf"],
    ["~$a: 100%.pdf", "~$a: 100%.pdf"],
  ])("%s finds %s, confined or not", async (typed, name) => {
    const cwd = folderWith(name);
    expect(await outcome(typed, { cwd })).toBe(name);
    expect(await outcome(typed, { roots: [cwd] })).toBe(name);
  });

  test("a missing file is named with where it was looked for", async () => {
    const cwd = folderWith();
    await expect(load("a.pdf", { cwd })).rejects.toMatchObject({
      code: "not_found",
      message: `a.pdf: file not found at ${join(cwd, "a.pdf")}`,
    });
  });

  test("only regular files are read", async () => {
    const cwd = folderWith("folder/a.pdf");
    execFileSync("mkfifo", [join(cwd, "pipe.pdf")]);
    for (const policy of [{ cwd }, { roots: [cwd] }]) {
      expect(await outcome("folder", policy)).toBe("not_a_file");
      expect(await outcome("pipe.pdf", policy)).toBe("not_a_file");
    }
  });

  test("a file may reach the size cap but not pass it", async () => {
    const cwd = folderWith("a.pdf");
    const size = pdf("a.pdf").length;
    expect(await outcome("a.pdf", { cwd }, { maxBytes: size })).toBe("a.pdf");
    expect(await outcome("a.pdf", { cwd }, { maxBytes: size - 1 })).toBe("too_large");
  });

  test("cancellation rejects with the signal's reason", async () => {
    await expect(load("a.pdf", { cwd: folderWith("a.pdf") }, { signal: AbortSignal.abort("stop") })).rejects.toBe(
      "stop",
    );
  });
});

describe("confinement", () => {
  function workspace() {
    const top = folderWith("work/a.pdf", "work-2/b.pdf", "extra/c.pdf", "state/media/inbound/d", "state/e.pdf");
    const link = (name, target) => symlinkSync(join(top, target), join(top, name));
    link("work/in.pdf", "work/a.pdf");
    link("work/out.pdf", "work-2/b.pdf");
    link("work/door", "work-2");
    link("linked-work", "work");
    link("state/media/inbound/out", "state/e.pdf");
    const fsPolicy = { workspaceOnly: true, readOnlyRoots: [join(top, "extra")] };
    const env = { OPENCLAW_STATE_DIR: join(top, "state") };
    return { top, policy: { env, workspaceDir: join(top, "linked-work"), fsPolicy } };
  }

  test.each([
    ["a.pdf", "work/a.pdf"],
    ["in.pdf", "work/a.pdf"],
    ["../extra/c.pdf", "extra/c.pdf"],
    ["media://inbound/d", "state/media/inbound/d"],
    ["../state/media/inbound/d", "state/media/inbound/d"],
    ["missing.pdf", "not_found"],
    ["media://inbound/missing", "not_found"],
    ["../work-2/b.pdf", "path_not_allowed"],
    ["../work-2/missing.pdf", "path_not_allowed"],
    ["out.pdf", "path_not_allowed"],
    ["door/b.pdf", "path_not_allowed"],
    ["door/missing.pdf", "path_not_allowed"],
    ["../state/e.pdf", "path_not_allowed"],
    ["media://inbound/out", "path_not_allowed"],
  ])("with workspaceOnly, %s gives %s", async (input, expected) => {
    expect(await outcome(input, workspace().policy)).toBe(expected);
  });

  test("fsPolicy.root is the root when given, and refusals name the roots", async () => {
    const { top, policy } = workspace();
    const fsPolicy = { workspaceOnly: true, root: join(top, "extra") };
    await expect(load("a.pdf", { ...policy, fsPolicy })).rejects.toThrow(
      `a.pdf: outside the allowed folders (${fsPolicy.root}, `,
    );
  });

  test("with no policy any file is read, but an inbound id still stays in its store", async () => {
    const policy = { ...workspace().policy, fsPolicy: undefined };
    expect(await outcome("out.pdf", policy)).toBe("work-2/b.pdf");
    expect(await outcome("media://inbound/out", policy)).toBe("path_not_allowed");
  });

  test.each([{ fsPolicy: { workspaceOnly: false } }, { agentDir: "agent" }])(
    "%j brings OpenClaw's default roots",
    async (given) => {
      const open = ["work/a.pdf", "state/media/made.pdf", "state/canvas/b.pdf", "state/workspace/c.pdf"];
      const top = folderWith(...open, "private.pdf", "state/e.pdf", "state/workspace-other/f.pdf");
      const policy = { ...given, env: { OPENCLAW_STATE_DIR: join(top, "state") }, workspaceDir: join(top, "work") };
      for (const name of open) expect(await outcome(join(top, name), policy)).toBe(name);
      for (const name of ["private.pdf", "state/e.pdf"])
        expect(await outcome(join(top, name), policy)).toBe("path_not_allowed");
      expect(await outcome("state/workspace-other/f.pdf", { ...policy, workspaceDir: top })).toBe("path_not_allowed");
      expect(await outcome(join(top, "private.pdf"), { ...policy, workspaceDir: "/" })).toBe("path_not_allowed");
    },
  );

  test("roots allow those folders and nothing else", async () => {
    const { top, policy } = workspace();
    const roots = [join(top, "gone"), join(top, "work"), join(top, "work-2")];
    expect(await outcome("out.pdf", { ...policy, roots })).toBe("work-2/b.pdf");
    expect(await outcome("../extra/c.pdf", { ...policy, roots })).toBe("path_not_allowed");
    expect(await outcome("media://inbound/d", { ...policy, roots })).toBe("path_not_allowed");
    await expect(load("a.pdf", { ...policy, roots: [] })).rejects.toThrow("a.pdf: local files are not allowed");
  });
});

describe("pdfFromBytes", () => {
  test("accepts junk before the header", () => {
    const bytes = Buffer.from(`\ufeff<b>Warning</b>${" ".repeat(900)}${pdf("")}`);
    expect(pdfFromBytes(bytes, "upload", 2000)).toEqual({ bytes, display: "upload", name: "upload" });
  });

  test.each([
    ["empty", ""],
    ["an HTML page", "\ufeff\n<!DOCTYPE html><p>Sign in"],
    ["XML", '<?xml version="1.0"?><Error/>'],
    ["JSON", '{"error":"denied"}'],
    ["a ZIP archive", `PK\x03\x04a.pdf${pdf("")}`],
    ["a gzip archive", gzipSync(pdf(""))],
    ["a PNG image", [0x89, 0x50, 0x4e, 0x47]],
    ["a PDF in base64", btoa(pdf(""))],
    ["a Git LFS pointer", "version https://git-lfs.github.com/spec/v1"],
    ["plain text", "Dear 李,\r\n"],
    ["binary data", [0, 1, 2]],
  ])("says that it got %s", (kind, content) => {
    expect(() => pdfFromBytes(Buffer.from(content), "a.pdf", 100)).toThrow(
      expect.objectContaining({
        code: "not_a_pdf",
        message: expect.stringContaining(`a.pdf: not a PDF: it is ${kind}`),
      }),
    );
  });

  test("gives the size and the limit", () => {
    expect(() => pdfFromBytes(new Uint8Array(2 ** 20 + 1), "a.pdf", 2 ** 20)).toThrow(
      "a.pdf: too large at 1.01 MB; the limit is 1 MB",
    );
  });
});

test("a hard link is refused in the inbound store, and read elsewhere", async () => {
  const state = folderWith("secret.pdf", "media/inbound/own.pdf", "work/a.pdf");
  linkSync(join(state, "secret.pdf"), join(state, "media/inbound/linked.pdf"));
  linkSync(join(state, "work/a.pdf"), join(state, "work/b.pdf"));
  const env = { OPENCLAW_STATE_DIR: state };
  const policy = { env, workspaceDir: join(state, "work"), fsPolicy: { workspaceOnly: true } };
  expect(await outcome("media://inbound/linked.pdf", policy)).toBe("path_not_allowed");
  expect(await outcome(join(state, "media/inbound/linked.pdf"), policy)).toBe("path_not_allowed");
  expect(await outcome("b.pdf", policy)).toBe("work/a.pdf");
});

test("allowsFile judges the file that a link leads to", async () => {
  const folder = folderWith("open.pdf", "closed.pdf");
  symlinkSync(join(folder, "closed.pdf"), join(folder, "link.pdf"));
  const policy = { roots: [folder], allowsFile: (path) => !path.endsWith("closed.pdf") };
  expect(await outcome("open.pdf", policy)).toBe("open.pdf");
  expect(await outcome("link.pdf", policy)).toBe("path_not_allowed");
});
