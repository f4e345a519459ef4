import { inertLine } from "./inert-text.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
/** Quick work shows nothing. */
const QUIET_MS = 400;
const ERASE_LINE = "\r\x1b[K";
/** A line that wrapped could not be erased. */
const unwrapped = (text: string): string => `\x1b[?7l${text}\x1b[?7h`;

let enabled = process.stderr.isTTY && process.env.TERM !== "dumb";
let timer: NodeJS.Timeout | undefined;
let status = "";
let drawn = false;

function draw(): void {
  const now = performance.now();
  if (!status || now < QUIET_MS) return;
  process.stderr.write(
    ERASE_LINE + unwrapped(`${FRAMES[Math.floor(now / FRAME_MS) % FRAMES.length]} ${inertLine(status)}`),
  );
  drawn = true;
}

/** Shows one line on a terminal's stderr, until it is replaced or cleared. */
export function showProgress(text: string): void {
  if (!enabled) return;
  status = text;
  if (timer) return;
  timer = setInterval(draw, FRAME_MS).unref();
  process.on("exit", clearProgress);
}

export const hasProgressLine = (): boolean => enabled;

export function clearProgress(): void {
  if (drawn) process.stderr.write(ERASE_LINE);
  drawn = false;
  status = "";
}

/** For when another program, such as a pager, may have begun to write to the terminal. */
export function disableProgress(): void {
  clearProgress();
  enabled = false;
}
