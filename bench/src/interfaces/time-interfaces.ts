import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "../metrics/statistics.ts";
import { configFor } from "../stand-in-config.ts";
import { type Figures, pdfsIn } from "../suites/suite.ts";
import { tableOf } from "../table.ts";
import { unseen } from "../timing.ts";
import { clawpdfCli, cli, mcp, server } from "./apps.ts";
import { type Feature, features, LARGE } from "./features.ts";
import { library, tool } from "./in-process.ts";
import type { Input, Interface, Setting } from "./interface.ts";
import { timeToolOverheads } from "./tool-overheads.ts";

const INTERFACES = { library, tool, server, MCP: mcp, CLI: cli, "clawpdf CLI": clawpdfCli };
/** All that the peer has. */
const PEER_FEATURES = ["extract", "render"];
/** A case is run this often, or until it has taken this long. */
const ROUNDS = { most: 5, ms: 1000 };

interface Case extends Pick<Feature, "operation" | "proof"> {
  feature: string;
  label: string;
  files: Uint8Array[];
}

async function casesOf(feature: string, documents?: string): Promise<Case[]> {
  const { operation, size, unit, generate, proof } = features[feature]!;
  if (documents === undefined) {
    return Array.fromAsync([size, LARGE * size], async (count) => {
      const label = `${feature}, ${count} ${count === 1 ? unit.slice(0, -1) : unit}`;
      return { feature, label, operation, proof, files: await generate(count) };
    });
  }
  const files = pdfsIn(documents);
  return unit === "files"
    ? [{ feature, label: `${feature}, ${files.length} files`, operation, files: files.map(({ bytes }) => bytes) }]
    : files.map(({ name, bytes }) => ({ feature, label: `${feature}, ${name}`, operation, files: [bytes] }));
}

function writeInputs(files: Uint8Array[], setting: Setting): [Input, ...Input[]] {
  const folder = join(setting.folder, "inputs");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const inputs: Input[] = files.map((bytes, index) => ({
    path: join(folder, `input-${index}.pdf`),
    bytes: unseen(bytes),
  }));
  for (const { path, bytes } of inputs) writeFileSync(path, bytes);
  return inputs as [Input, ...Input[]];
}

async function timeInterface(start: Interface, setting: Setting, cases: Case[]): Promise<Figures> {
  await using stack = new AsyncDisposableStack();
  const operations = await start(setting, stack);
  const figures: Figures = {};
  const warmed = new Set<string>();
  for (const { feature, label, operation, proof, files } of cases) {
    const run: ((...inputs: [Input, ...Input[]]) => Promise<string>) | undefined = operations[operation];
    if (!run || (start === clawpdfCli && !PEER_FEATURES.includes(feature))) continue;
    const timeRounds = async (): Promise<number> => {
      const times: number[] = [];
      for (const end = performance.now() + ROUNDS.ms; times.length < ROUNDS.most && performance.now() < end; ) {
        const inputs = writeInputs(files, setting);
        const begun = performance.now();
        const output = await run(...inputs);
        times.push(performance.now() - begun);
        if (start !== clawpdfCli && proof?.test(output) === false)
          throw new Error(`${label}: no ${proof} in ${output.slice(0, 500)}`);
      }
      return median(times);
    };
    if (!warmed.has(feature)) await timeRounds();
    warmed.add(feature);
    figures[label] = await timeRounds();
  }
  return figures;
}

/** Times the `chosen` features, or all of them and the tool's own overheads, on `documents` or on generated ones. */
export async function timeInterfaces(chosen?: string[], documents?: string): Promise<string> {
  using stack = new DisposableStack();
  const folder = stack.adopt(mkdtempSync(join(tmpdir(), "pdf-bench-")), (path) => rmSync(path, { recursive: true }));
  const model = stack.use(fork(join(import.meta.dirname, "stand-in-process.ts")));
  const [baseUrl] = await once(model, "message");
  const setting = { folder, configPath: join(folder, "config.json") };
  writeFileSync(setting.configPath, JSON.stringify(configFor(baseUrl, ["text", "image"])));
  const overheads = chosen ? "" : `\n${tableOf("The tool's own time", { ms: await timeToolOverheads(folder) })}`;
  // On real files, features that differ only in their generated documents would be the same work again.
  const all = Object.keys(features);
  const distinct = [...Map.groupBy(all, (name) => features[name]!.operation).values()].map(([first]) => first!);
  const names = chosen ?? (documents === undefined ? all : distinct);
  const cases = (await Array.fromAsync(names, (name) => casesOf(name, documents))).flat();
  const columns: Record<string, Figures> = {};
  for (const [name, start] of Object.entries(INTERFACES)) columns[name] = await timeInterface(start, setting, cases);
  const labels = cases.map(({ label }) => label);
  return tableOf("ms", columns, labels) + overheads;
}
