import type { Extraction } from "../../src/schemas.ts";
import { ApiError, checkSize, extract, type Source } from "../api.ts";
import { askSecret } from "../ask-secret.ts";
import { byId, warn } from "../dom.ts";
import { addPdf, openPdfs, show } from "./documents.ts";

/** As many as one question takes. */
const MAX_OPEN = 10;

/** One at a time, so that no file opens behind another's password dialog. */
const waiting: File[] = [];
let opening = new AbortController();
byId("cancel-opening").onclick = () => opening.abort();

/** Asks for the password until it is right. */
async function unlock(source: Source, signal: AbortSignal): Promise<[Source, Extraction]> {
  try {
    return [source, await extract(source, "never", signal)];
  } catch (error) {
    if (!(error instanceof ApiError && error.code.startsWith("password_"))) throw error;
    const { file } = source;
    const password = await askSecret(
      source.password ? "That password is wrong. Enter it again." : `${file.name} is locked. Enter its password.`,
    );
    if (password === undefined) throw new Error(`${file.name} cannot be opened without its password.`);
    return unlock({ file, password }, signal);
  }
}

/** Two folders may each have a report.pdf, and an answer cites files by name. */
function withFreeName(file: File): File {
  let { name } = file;
  for (let number = 2; openPdfs.some((pdf) => pdf.file.name === name); number++) {
    name = file.name.replace(/(?:\.pdf)?$/i, ` (${number})$&`);
  }
  return new File([file], name);
}

async function open(file: File, signal: AbortSignal): Promise<void> {
  const key = [file.size, file.lastModified, file.name].join("/");
  const already = openPdfs.find((pdf) => pdf.key === key);
  if (already) return show(already);
  if (openPdfs.length >= MAX_OPEN) throw new Error(`${file.name} was not opened: close one of the ${MAX_OPEN} first.`);
  await checkSize([file]);
  const [source, extraction] = await unlock({ file: withFreeName(file) }, signal);
  show(addPdf(source, key, extraction));
}

function showWaiting(): void {
  const [first, ...next] = waiting.map(({ name }) => name);
  byId("opening").hidden = !first;
  byId("progress").textContent = first ? `Reading ${[first, ...next].join(", then ")}…` : "";
}

/** Adds the files to those that are open. One that fails does not stop the rest. */
export async function openFiles(files: Iterable<File>): Promise<void> {
  const isBusy = waiting.length > 0;
  waiting.push(...files);
  showWaiting();
  if (isBusy) return;
  warn();
  const problems: string[] = [];
  for (let file = waiting[0]; file; file = waiting[0]) {
    opening = new AbortController();
    await open(file, opening.signal).catch(({ message }: Error) => opening.signal.aborted || problems.push(message));
    waiting.shift();
    showWaiting();
    warn(problems.join("\n"));
  }
}
