import { Command, InvalidArgumentError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { hostnameOf } from "./hosts.ts";

/** Not a flag, because every user of a machine can read a command line. */
export const TOKEN_VARIABLE = "PDF_TOOL_SERVER_TOKEN";

const MAX_PORT = 65_535;
const MAX_CONCURRENCY = 1000;
/** A JSON body has to fit in one string. */
const MAX_BODY_MB = 500;
const MAX_SECONDS = 86_400;

export interface Flags {
  /** As in a URL: an IPv6 address is in brackets. */
  host: string;
  port: number;
  allowedHost?: string[];
  root?: string[];
  config?: string;
  model?: string;
  maxBodyMb: number;
  concurrency: number;
  /** These three are in seconds. */
  timeout: number;
  transferTimeout: number;
  shutdownTimeout: number;
}

function invalid(expected: string): never {
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

const whole = (least: number, most: number) => (text: string) =>
  /^\d+$/.test(text.trim()) && +text >= least && +text <= most
    ? +text
    : invalid(`a whole number from ${least} to ${most}`);
const upTo = (most: number) => (text: string) =>
  +text > 0 && +text <= most ? +text : invalid(`a number above 0 and at most ${most}`);
const host = (text: string): string => hostnameOf(text.trim()) ?? invalid("a host name or an IP address");
const repeated =
  (parse: (text: string) => string) =>
  (text: string, earlier: string[] = []) => [...earlier, parse(text)];

export function readFlags(argv: string[]): Flags {
  const seconds = upTo(MAX_SECONDS);
  return new Command("pdf-tool-server")
    .description(manifest.description)
    .version(manifest.version)
    .option("--host <address>", `where to listen; beyond loopback, needs ${TOKEN_VARIABLE}`, host, "127.0.0.1")
    .option("--port <number>", "0 picks a free port", whole(0, MAX_PORT), 8787)
    .option("--allowed-host <name>", "a name by which clients reach the server; repeatable", repeated(host))
    .option("--root <folder>", "a folder whose files requests may name; repeatable", repeated(String))
    .option("--config <file>", "an OpenClaw config (default: ~/.openclaw/openclaw.json)")
    .option("--model <provider/model>", "the model that answers")
    .option("--max-body-mb <number>", "the largest request, and the largest PDF", upTo(MAX_BODY_MB), 50)
    .option("--concurrency <number>", "requests at work at once", whole(1, MAX_CONCURRENCY), 16)
    .option("--timeout <seconds>", "for the work of one request", seconds, 600)
    .option("--transfer-timeout <seconds>", "for a client to send a request, or to read a reply", seconds, 60)
    .option("--shutdown-timeout <seconds>", "for requests to finish after SIGINT or SIGTERM", seconds, 25)
    .parse(argv)
    .opts<Flags>();
}
