// The built package, as a program that uses it sees it.
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { buildPdf, picture, text } from "@openclaw/pdf-fixtures";
import { build } from "esbuild";
import { afterAll, expect, it, vi } from "vitest";
import { endlessToDraw } from "./endless-page.ts";

const root = join(import.meta.dirname, "../..");
const project = mkdtempSync(join(tmpdir(), "document-extract-"));
afterAll(() => rmSync(project, { recursive: true }));

// Installed without its optional dependency, the canvas, and with no bytecode for this Node.
const PACKAGE = "@openclaw/document-extract";
for (const name of ["package.json", "dist"]) {
  cpSync(join(root, name), join(project, "node_modules", PACKAGE, name), {
    recursive: true,
    filter: (path) => !path.endsWith(".bytecode"),
  });
}
const { dependencies = {} } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
for (const name of Object.keys(dependencies)) {
  const link = join(project, "node_modules", name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(join(root, "node_modules", name), link, "junction");
}
writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module" }));
const withCanvas = pathToFileURL(join(root, "dist/index.js")).href;
writeFileSync(join(project, "scan.pdf"), buildPdf([picture(0, 100, 612, 692) + text(72, 72, "Anchor")]));
writeFileSync(join(project, "endless.pdf"), endlessToDraw);

const program = (from: string, body: string) =>
  `import { extractPdf, openPdf, startWorker } from "${from}"; import { readFileSync } from "node:fs"; ${body}`;
const evaluate = (source: string) => ["--input-type=module", "--eval", source];
const node = (args: string[]) =>
  promisify(execFile)(process.execPath, args, { cwd: project, env: { PROVIDER_KEY: "secret" } });
const stateOf = (pid: string) =>
  spawnSync("cat", [`/proc/${pid}/stat`], { encoding: "utf8" }).stdout.split(") ")[1]?.[0] ?? "Z";
const onWorker = (action: string) =>
  `(await import("node:diagnostics_channel")).subscribe("child_process", ({ process: worker }) => ${action});`;

it.each(["process", "none"])("prints nothing and lets the host exit, with isolation %s", async (isolation) => {
  const body = `const pdf = await openPdf(readFileSync("scan.pdf"), { isolation: "${isolation}" });
    console.log((await pdf.render(1)).mimeType);`;
  expect(await node(evaluate(program(withCanvas, body)))).toEqual({ stdout: "image/png\n", stderr: "" });
});

it("has bytecode that V8 accepts at the moment when a worker loads it", async () => {
  const body = `import { Script } from "node:vm";
    import { bytecodeName } from "${pathToFileURL(join(root, "src/pool/bytecode.ts"))}";
    import { tuneForReading } from "${pathToFileURL(join(root, "src/pool/tune-compiler.ts"))}";
    const read = (name) => readFileSync(new URL(name, "${withCanvas}"));
    const isRefused = (name) =>
      new Script(read(name + ".cjs").toString(), { cachedData: read(bytecodeName(name)) }).cachedDataRejected;
    console.log(isRefused("worker-script"), (tuneForReading(), isRefused("display-script")));`;
  expect((await node(evaluate(program(withCanvas, body)))).stdout).toBe("false false\n");
});

it("under another Node, compiles a worker's code once into the host's compile cache", async () => {
  const body = `(await import("node:module")).enableCompileCache("cache");
    console.log((await extractPdf(readFileSync("scan.pdf"))).pages[0].text);`;
  async function largestCached() {
    expect((await node(evaluate(program(PACKAGE, body)))).stdout).toBe("Anchor\n");
    const files = globSync("cache/**", { cwd: project }).map((name) => statSync(join(project, name)));
    const { size, mtimeMs } = files.reduce((a, b) => (a.size > b.size ? a : b));
    return { size, mtimeMs };
  }
  const first = await largestCached();
  expect(first.size).toBeGreaterThan(statSync(join(root, "dist/worker-script.cjs")).size);
  expect(await largestCached()).toEqual(first);
});

it("gives the text where the canvas is missing, and says why there is no image", async () => {
  const body = `const { pages } = await extractPdf(readFileSync("scan.pdf"), { images: "auto" });
    console.log(JSON.stringify(pages[0]));`;
  const { stdout, stderr } = await node(evaluate(program(PACKAGE, body)));
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toMatchObject({
    text: "Anchor",
    imageOmitted: { cause: "render-failed", message: expect.stringContaining("@napi-rs/canvas is not installed") },
  });
});

it("works from an esbuild bundle that leaves it external, and says so in one that does not", async () => {
  const body = `extractPdf(readFileSync("scan.pdf")).then((pdf) => pdf.text, String).then(console.log);`;
  const run = async (external: string[]) => {
    const stdin = { contents: program(PACKAGE, body), resolveDir: project };
    const outdir = join(project, "out");
    await build({ stdin, outdir, external, bundle: true, splitting: true, platform: "node", format: "esm" });
    return (await node([join(outdir, "stdin.js")])).stdout;
  };
  expect(await run([PACKAGE])).toContain("Anchor");
  expect(await run(["@napi-rs/canvas"])).toContain("marking it external");
});

it.runIf(process.platform === "linux")("keeps the host's environment from a worker, and leaves no orphan", async () => {
  const body = `let pid; ${onWorker(`worker.on("spawn", () => { pid = worker.pid; })`)}
    const pdf = await openPdf(readFileSync("endless.pdf"));
    pdf.render(1);
    setTimeout(() => console.log(String(pid)), 500);`;
  const host = spawn(process.execPath, evaluate(program(withCanvas, body)), {
    cwd: project,
    env: { PROVIDER_KEY: "secret" },
  });
  const pid = String((await once(host.stdout, "data"))[0]).trim();
  expect(readFileSync(`/proc/${pid}/environ`, "utf8")).not.toContain("secret");
  expect(stateOf(pid)).not.toBe("Z");
  host.kill("SIGKILL");
  await vi.waitFor(() => expect(stateOf(pid)).toBe("Z"), 10_000);
});

it.runIf(process.platform === "linux")("a worker whose host dies while it starts writes no file", async () => {
  const body = `(await import("node:module")).enableCompileCache("orphan");
    ${onWorker(`worker.on("spawn", () => { console.log(String(worker.pid)); process.kill(process.pid, "SIGKILL"); })`)}
    startWorker();`;
  const { stdout } = spawnSync(process.execPath, evaluate(program(withCanvas, body)), {
    cwd: project,
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^\d+\n$/);
  await vi.waitFor(() => expect(stateOf(stdout.trim())).toBe("Z"), 10_000);
  // The host made one folder, and was killed before it could fill it.
  expect(globSync("orphan/*/*", { cwd: project })).toEqual([]);
});
