import { createParser } from "eventsource-parser";
import type { Answer, AnswerEvents, Extraction, Failure, Status } from "../src/schemas.ts";
import { askSecret } from "./ask-secret.ts";

const TOKEN_KEY = "token";
const BYTES_PER_MB = 1024 * 1024;
const BUSY_RETRIES = 5;
const BUSY_WAIT_MS = 1000;

/** The server keeps nothing, so every request carries the file. */
export interface Source {
  file: File;
  password?: string;
}

export class ApiError extends Error {
  readonly code: string;

  constructor({ error }: Failure) {
    // The page has no field for the size limit, so it leaves out the advice to raise it.
    super(error.code === "too_large" && error.problem ? `${error.problem}.` : error.message);
    this.code = error.code;
  }
}

let askingForToken: Promise<void> | undefined;

async function askForToken(): Promise<void> {
  const wrong = sessionStorage.getItem(TOKEN_KEY) !== null;
  const token = await askSecret(wrong ? "That token is wrong. Enter it again." : "Enter this server's token.");
  if (token === undefined) throw new Error("This server cannot be used without its token.");
  // A header cannot hold other characters, and no token does.
  sessionStorage.setItem(TOKEN_KEY, token.trim().replace(/[^!-~]/g, "?"));
}

/** Asks for the token when one is needed, and waits out a busy server. */
async function request(endpoint: string, init: RequestInit = {}, retries = BUSY_RETRIES): Promise<Response> {
  const token = sessionStorage.getItem(TOKEN_KEY);
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(`v1/${endpoint}`, { ...init, headers }).catch(() => {
    throw new Error("The server could not be reached, or the file has changed since it was opened.");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    await (askingForToken ??= askForToken().finally(() => (askingForToken = undefined)));
    return request(endpoint, init, retries);
  }
  if (response.status === 503 && retries > 0) {
    await new Promise((resolve) => setTimeout(resolve, BUSY_WAIT_MS));
    return request(endpoint, init, retries - 1);
  }
  // A proxy's errors are not JSON.
  const failure: Partial<Failure> = await response.json().catch(() => ({}));
  throw failure.error?.code ? new ApiError(failure as Failure) : new Error(`The server answered ${response.status}.`);
}

function post(endpoint: string, files: File[], fields: object, signal: AbortSignal): Promise<Response> {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) body.set(name, String(value));
  return request(endpoint, { method: "POST", body, signal });
}

export const getStatus = async (): Promise<Status> => (await request("status")).json();

/** A browser would send the whole upload before it read the refusal. */
export async function checkSize(files: File[]): Promise<void> {
  const { maxBodyBytes } = await getStatus();
  if (files.reduce((bytes, { size }) => bytes + size, 0) <= maxBodyBytes) return;
  const subject = files.length > 1 ? "Together, the open files are" : `${files[0]?.name} is`;
  throw new Error(
    `${subject} larger than this server's limit of ${Number((maxBodyBytes / BYTES_PER_MB).toFixed(1))} MB.`,
  );
}

export const extract = async (
  { file, password }: Source,
  ocr: "never" | "auto",
  signal: AbortSignal,
): Promise<Extraction> => (await post("extract", [file], { password, ocr }, signal)).json();

export async function render(
  { file, password }: Source,
  options: { page: number; pixels: number },
  signal: AbortSignal,
): Promise<{ image: Blob; complete: boolean }> {
  const response = await post("render", [file], { password, ...options }, signal);
  return { image: await response.blob(), complete: !response.headers.has("Pdf-Missing-Pictures") };
}

export interface Question {
  prompt: string;
  maxPages?: number;
  sources: (Source & { pages?: string })[];
  signal: AbortSignal;
  onProgress(message: string): void;
  /** The whole answer so far. It starts again when an attempt fails. */
  onText(text: string): void;
}

export async function ask({ sources, prompt, maxPages, signal, onProgress, onText }: Question): Promise<Answer> {
  const [password, another] = new Set(sources.flatMap((source) => source.password ?? []));
  if (another) throw new Error("One question takes one password. Close the files that have another.");
  const files = sources.map(({ file, pages }) => (pages ? new File([file], `${file.name}#page=${pages}`) : file));
  await checkSize(files);
  // Providers that take the file itself can neither choose pages nor open a locked one.
  const mode = password || sources.some(({ pages }) => pages) ? "extract" : "auto";
  const response = await post("ask", files, { prompt, password, maxPages, mode, stream: true }, signal);
  return new Promise((resolve, reject) => {
    let text = "";
    const listeners: { [Name in keyof AnswerEvents]: (data: AnswerEvents[Name]) => void } = {
      progress: ({ message }) => onProgress(message),
      text: (piece) => onText((text += piece.text)),
      discard: () => onText((text = "")),
      done: resolve,
      error: (failure) => reject(new ApiError(failure)),
    };
    const parser = createParser({
      onEvent: ({ event, data }) => listeners[event as keyof AnswerEvents](JSON.parse(data)),
    });
    const brokeOff = (): void => reject(new Error("The connection broke before the answer was complete."));
    const sink = new WritableStream<string>({ write: (chunk) => parser.feed(chunk) });
    response.body?.pipeThrough(new TextDecoderStream()).pipeTo(sink).then(brokeOff, brokeOff);
  });
}
