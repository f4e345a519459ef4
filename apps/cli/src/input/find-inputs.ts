import { readdir, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { parseReference } from "@openclaw/pdf-reference";
import { CliError, type Failure, failureOf } from "../errors.ts";
import { inertLine } from "../terminal/inert-text.ts";
import { warn } from "../terminal/print.ts";
import { STANDARD_INPUT, STANDARD_INPUT_NAME, TYPED_POLICY } from "./load-input.ts";

/** Not the `._name.pdf` files in which macOS keeps attributes on other systems' disks. */
const PDF_NAME = /^(?!\._).*\.pdf$/is;

export interface FoundInput {
  /** What to load. */
  reference: string;
  /** Equal for two spellings of one input. */
  key: string;
  display: string;
  name: string;
  /** Where it lies within the folder that was given; absent when it was named itself. */
  subfolder?: string;
  /** Why it cannot be loaded, where that is known already. */
  failure?: Failure;
}

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

/** Lists each input once, with a folder standing for the PDFs at any depth in it. */
export async function findInputs(typed: readonly string[]): Promise<FoundInput[]> {
  const found = (await Promise.all(typed.map(expand))).flat();
  return [...Map.groupBy(found, ({ key }) => key).values()].flatMap((same) => same.slice(0, 1));
}

async function expand(reference: string): Promise<FoundInput[]> {
  const unnamed = { reference, key: reference, display: STANDARD_INPUT_NAME, name: STANDARD_INPUT_NAME };
  if (reference === STANDARD_INPUT) return [unnamed];
  try {
    const { kind, key, display, name, pages } = parseReference(reference, TYPED_POLICY);
    const fragment = pages ? `#page=${pages}` : "";
    if (kind !== "path" || !(await isFolder(key))) return [{ reference, key: `${key}${fragment}`, display, name }];
    const inputs = await Array.fromAsync(
      walk({ path: key, real: await realpath(key), display, entered: new Set() }, ""),
    );
    if (inputs.length > 0) return inputs.map((input) => ({ ...input, reference: input.reference + fragment }));
    return [{ reference, key, display, name, failure: new CliError("not_found", `${display}: no PDF in this folder`) }];
  } catch (error) {
    // The text is not shown, since an address that was not understood may hold a password.
    return [{ ...unnamed, display: "", name: "", failure: failureOf(error) }];
  }
}

interface Root {
  path: string;
  /** `path` with its links resolved. */
  real: string;
  display: string;
  /** The real paths of the folders walked so far. Links may lead to one twice, or in a circle. */
  entered: Set<string>;
}

async function* walk(root: Root, subfolder: string): AsyncGenerator<FoundInput> {
  const inputAt = (name: string): FoundInput => {
    const key = join(root.path, subfolder, name);
    // As a URL, a name that happens to be in quotes or to start with a space is taken as it is.
    return {
      reference: pathToFileURL(key).href,
      key,
      display: inertLine(join(root.display, subfolder, name)),
      name,
      subfolder,
    };
  };
  const folder = inputAt("");
  try {
    const real = await realpath(folder.key);
    const hasOwnPlace = real !== join(root.real, subfolder) && real.startsWith(root.real + sep);
    if (hasOwnPlace || root.entered.has(real)) return warn(`${folder.display}: a link to ${real}, which is read once`);
    root.entered.add(real);
    const entries = await readdir(real, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const input = inputAt(entry.name);
      const target = entry.isSymbolicLink() ? await stat(input.key).catch(() => undefined) : entry;
      if (target?.isDirectory()) yield* walk(root, join(subfolder, entry.name));
      else if (PDF_NAME.test(entry.name)) yield input;
      else if (!target) warn(`${input.display}: a link that leads nowhere`);
    }
  } catch (error) {
    yield { ...folder, failure: new CliError("unreadable", `${folder.display}: ${(error as Error).message}`) };
  }
}
