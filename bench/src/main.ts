import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { builtEntry, printChangedPages } from "./changed-pages.ts";
import { compare } from "./compare.ts";
import { engines } from "./engines.ts";
import { generateDocuments } from "./generated-documents.ts";
import { features } from "./interfaces/features.ts";
import { timeInterfaces } from "./interfaces/time-interfaces.ts";
import { installPeers } from "./peers.ts";
import { enginesFor, folderOf, suites } from "./suites/all-suites.ts";
import { pdfsIn } from "./suites/suite.ts";

const USAGE = `Usage:
  pnpm bench [FOLDER]               speed beside the peers, on FOLDER or on generated documents
  pnpm bench --corpus DIR           each suite that DIR has a folder for
  pnpm bench --interfaces [FOLDER]  each feature through each interface
  pnpm bench --against DIR FOLDER   the pages under FOLDER that the built checkout DIR reads differently
Options:
  --suite NAME                      with --corpus: only these, of ${Object.keys(suites).join(", ")}
  --engine NAME                     only these, of ${Object.keys(engines).join(", ")}
  --feature NAME                    with --interfaces: only these, of ${Object.keys(features).join(", ")}
  --diff                            with --against: also the lines that differ
  --max-pages N                     with --against: only the first N pages of each file`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpus: { type: "string" },
    interfaces: { type: "boolean" },
    against: { type: "string" },
    diff: { type: "boolean" },
    "max-pages": { type: "string" },
    suite: { type: "string", multiple: true },
    engine: { type: "string", multiple: true },
    feature: { type: "string", multiple: true },
    help: { type: "boolean" },
  },
});

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

/** pnpm runs scripts in the workspace's root, wherever they were typed. */
const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

function namedFolder(): string | undefined {
  const folder = positionals[0] && typedPath(positionals[0]);
  if (folder && !(existsSync(folder) && pdfsIn(folder).length > 0)) refuse(`${folder} holds no PDFs.`);
  return folder;
}

function prepare(): void {
  installPeers();
  console.log(`${cpus()[0]?.model}, cores: ${availableParallelism()}, Node ${process.versions.node}\n`);
}

async function plan(): Promise<[suite: string, folder: string][]> {
  const { corpus } = values;
  if (corpus === undefined) return [["speed", namedFolder() ?? (await generateDocuments())]];
  const folderFor = (suite: string): string => join(typedPath(corpus), folderOf(suite));
  const missing = values.suite?.find((suite) => !existsSync(folderFor(suite)));
  if (missing) refuse(`${corpus} has no folder named ${folderOf(missing)}.`);
  const found = values.suite ?? Object.keys(suites).filter((suite) => existsSync(folderFor(suite)));
  return found.length > 0
    ? found.map((suite) => [suite, folderFor(suite)])
    : refuse(`${corpus} holds no suite's folder.`);
}

async function showChanges(checkout: string, folder: string | undefined): Promise<void> {
  if (!existsSync(builtEntry(typedPath(checkout)))) refuse(`${checkout} is not a built checkout.`);
  if (folder === undefined || !existsSync(typedPath(folder))) refuse("--against needs a folder of PDFs.");
  const limit = values["max-pages"];
  if (limit !== undefined && !/^[1-9]\d*$/.test(limit)) refuse(`--max-pages ${limit} is not a number of pages.`);
  const maxPages = limit === undefined ? undefined : Number(limit);
  await printChangedPages(typedPath(checkout), typedPath(folder), { maxPages, showLines: values.diff });
}

for (const [kind, known] of [
  ["engine", engines],
  ["suite", suites],
  ["feature", features],
] as const) {
  const unknown = values[kind]?.find((name) => !Object.hasOwn(known, name));
  if (unknown) refuse(`There is no ${kind} named ${unknown}.`);
}
if (values.feature && !values.interfaces) refuse("--feature needs --interfaces.");
if (values.suite && values.corpus === undefined) refuse("--suite needs --corpus.");
if (values.help) console.log(USAGE);
else if (values.against !== undefined) await showChanges(values.against, positionals[0]);
else if (values.interfaces) {
  const folder = namedFolder();
  prepare();
  console.log(await timeInterfaces(values.feature, folder));
} else {
  const runs = await plan();
  prepare();
  for (const [suite, folder] of runs) console.log(await compare(suite, values.engine ?? enginesFor(suite), folder));
}
