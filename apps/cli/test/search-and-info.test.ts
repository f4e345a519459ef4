import { buildPdf, picture, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { expect, test } from "vitest";
import { REPORT, runCli } from "./run-cli.ts";

test("search lists pages with their passages", async () => {
  const home = folderWith({ "a.pdf": REPORT });
  expect(await runCli(home, ["search", "a.pdf", "ferry", "leaves"])).toMatchObject({
    status: 0,
    stdout: "page 2: The ferry leaves at six.\n",
  });
  const elsewhere = await runCli(home, ["search", "a.pdf", "ferry", "--pages", "3", "--json"]);
  expect([elsewhere.status, JSON.parse(elsewhere.stdout).matches]).toEqual([9, []]);
});

test("finding nothing in a scan is not passed off as no match", async () => {
  const home = folderWith({ "a.pdf": buildPdf([picture(0, 0, 612, 792)]) });
  expect(await runCli(home, ["search", "a.pdf", "ferry"])).toMatchObject({
    status: 8,
    stderr: expect.stringContaining("little or no text: page 1."),
  });
});

test("info shows the metadata and outline, and neither they nor a file name can steer a terminal", async () => {
  const utf16 = (value) => `<feff${Buffer.from(value, "utf16le").swap16().toString("hex")}>`;
  const bytes = buildPdf([text(72, 300, "Hello")], {
    catalog: "/Outlines << /First @entry /Last @entry >>",
    trailer: "/Info @info",
    objects: { info: `<< /Title ${utf16("Tides\x9b2J\x07")} >>`, entry: "<< /Title (Start) /Dest [@page1 /Fit] >>" },
  });
  const name = "a\x1b[2J.pdf";
  const home = folderWith({ [name]: bytes });
  const shown = await runCli(home, ["info", name]);
  expect(shown.stdout).toMatch(/^pages +1$.*^title +Tides.*^ {2}Start \(page 1\)$/ms);
  const json = await runCli(home, ["info", name, "--json"]);
  expect(JSON.parse(json.stdout)).toMatchObject({ pageCount: 1, outline: [{ title: "Start", page: 1 }] });
  const mistyped = await runCli(home, ["info", name, "--\x1b[2J"]);
  expect(shown.stdout + json.stdout + mistyped.stderr).not.toMatch(/[^\P{Cc}\n]/u);
});

test.each([
  [[]],
  [["a.pdf"]],
  [["ask", "."]],
  [["ask", "a.pdf", "--jobs", "2"]],
  [["extrct", "a.pdf"]],
  [["a.pdf", "not", "quoted"]],
  [["search", "a.pdf", "x", "-n", "0"]],
])("%j is a usage error", async (args) => {
  expect(await runCli(folderWith({ "a.pdf": REPORT }), args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/\w/),
  });
});

test.each([[["extract"]], [["info"]], [["search", "ferry"]], [["render", "--pages", "1"]]])(
  "%j says that a file is cut short",
  async ([command, ...args]) => {
    const home = folderWith({
      "a.pdf": Buffer.concat([REPORT, Buffer.from("\n90 0 obj\n<< /Length 80 >>\nstream\nBT")]),
    });
    expect(await runCli(home, [command, "a.pdf", ...args])).toMatchObject({
      status: 8,
      stderr: expect.stringContaining("a.pdf: The file is cut short"),
    });
  },
);

test.each([[["extract"]], [["info"]], [["search", "ferry"]]])(
  "%j reads even a short file in a worker, which can be stopped",
  async ([command, ...args]) => {
    const killWorkers = `require("node:diagnostics_channel").subscribe("child_process", ({ process: worker }) =>
      worker.once("spawn", () => worker.kill("SIGKILL")));`;
    const home = folderWith({ "a.pdf": REPORT, "kill-workers.cjs": killWorkers });
    const env = { NODE_OPTIONS: "--require ./kill-workers.cjs" };
    const { status, stdout } = await runCli(home, [command, "a.pdf", ...args, "--json"], { env });
    expect([status, JSON.parse(stdout).error.code]).toEqual([4, "worker_crashed"]);
  },
);
