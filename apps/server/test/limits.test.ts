import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json, text } from "node:stream/consumers";
import { promisify } from "node:util";
import { startStandIn } from "@openclaw/provider-stand-in";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { configFor, failureOf, PATIENTLY, REPORT, type Server, startServer, upload } from "./start-server.ts";

const standIn = await startStandIn();
afterAll(standIn.close);
beforeEach(() => void (standIn.requests.length = 0));
const start = (...flags: string[]) => startServer({ flags, config: configFor(standIn) });
const untilAsked = (count = 1) => vi.waitUntil(() => standIn.requests.length >= count, PATIENTLY);
const file = upload();
const JSON_BODY = JSON.stringify({ files: [{ data: Buffer.from(REPORT).toString("base64") }] });

const connectTo = (server: Server) => connect(Number(new URL(server.url).port), "127.0.0.1");
const postHead = (endpoint: string, length: number, connection: string) =>
  `POST /v1/${endpoint} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n` +
  `Content-Length: ${length}\r\nConnection: ${connection}\r\n\r\n`;

function beginPost(server: Server, endpoint: string, headers = {}) {
  const options = { method: "POST", agent: false, headers: { "Content-Type": "application/json", ...headers } };
  const post = request(`${server.url}/v1/${endpoint}`, options).on("error", () => {});
  post.flushHeaders();
  return post;
}

async function refusalOf(post) {
  const [response] = await once(post, "response");
  return [response.statusCode, (await json(response)).error.code];
}

test("a body is refused one byte past the limit, declared or not, before it has ended", async () => {
  const limit = 1024 * 1024;
  await using server = await start("--max-body-mb", "1");
  const fits = beginPost(server, "extract", { Expect: "100-continue" });
  await once(fits, "continue");
  expect((await once(fits.end(JSON_BODY.padEnd(limit)), "response"))[0].statusCode).toBe(200);

  const continued = vi.fn();
  const declared = beginPost(server, "extract", { "Content-Length": limit + 1, Expect: "100-continue" });
  expect(await refusalOf(declared.on("continue", continued))).toEqual([413, "body_too_large"]);
  expect(continued).not.toHaveBeenCalled();

  const undeclared = beginPost(server, "extract");
  undeclared.write(JSON_BODY.padEnd(limit + 1));
  expect(await refusalOf(undeclared)).toEqual([413, "body_too_large"]);
});

test("a refused upload may end before its client reads the reply, but may not go on for ever", async () => {
  await using server = await start("--max-body-mb", "1");
  const megabyte = Buffer.alloc(1024 * 1024);
  const send = async (megabytes: number) => {
    const socket = connectTo(server).on("error", () => {});
    const write = promisify(socket.write).bind(socket);
    await write(postHead("extract", megabytes * megabyte.length, "close"));
    for (let sent = 0; sent < megabytes; sent++) await write(megabyte);
    return text(socket);
  };
  expect(await send(30)).toMatch(/^HTTP\/1.1 413.*body_too_large/s);
  await expect(send(200)).rejects.toThrow(/write/);
});

test("a full server refuses work, stays healthy, and frees the slots of clients that leave", async () => {
  await using server = await start("--concurrency", "2");
  standIn.reply({ fault: "silence" }, { fault: "silence" });
  // Two requests on one connection: Node does not report the end of the second one's reply.
  const socket = connectTo(server);
  socket.write((postHead("ask", JSON_BODY.length, "keep-alive") + JSON_BODY).repeat(2));
  await untilAsked(2);

  const refused = await server.form("extract", { file });
  expect(refused.headers.get("retry-after")).toBe("1");
  expect(await failureOf(refused)).toMatchObject({ status: 503, code: "overloaded" });
  expect((await fetch(`${server.url}/health`)).status).toBe(200);

  socket.destroy();
  await server.untilInProgress(0);
  expect((await server.form("extract", { file })).status).toBe(200);
});

test("stalled uploads keep nobody out, and the quietest is dropped when they hold too much", async () => {
  await using server = await start("--concurrency", "1", "--max-body-mb", "1");
  const stalled = Array.from({ length: 16 }, () => beginPost(server, "extract"));
  await server.untilInProgress(16);
  expect((await server.form("extract", { file })).status).toBe(200);

  const [greedy, later] = stalled;
  await promisify(greedy.write).call(greedy, " ".repeat(1_000_000));
  expect((await server.form("extract", { file })).status).toBe(200);
  const accepted = once(later.end(JSON_BODY.padEnd(1_000_000)), "response");
  expect(await refusalOf(greedy)).toEqual([503, "overloaded"]);
  expect((await accepted)[0].statusCode).toBe(200);
});

test("an upload that ends when the server has filled up is refused", async () => {
  await using server = await start("--concurrency", "1");
  const slow = beginPost(server, "extract");
  await server.untilInProgress(1);
  standIn.reply({ fault: "silence" });
  beginPost(server, "ask").end(JSON_BODY);
  await untilAsked();
  expect(await refusalOf(slow.end(JSON_BODY))).toEqual([503, "overloaded"]);
});

describe("deadlines", () => {
  test("an upload that trickles loses its slot", async ({ onTestFinished }) => {
    await using server = await start("--transfer-timeout", "0.3");
    const post = beginPost(server, "extract");
    const trickle = setInterval(() => post.write(" "), 50);
    onTestFinished(() => clearInterval(trickle));
    expect(await refusalOf(post)).toEqual([408, "upload_timeout"]);
    await server.untilInProgress(0);
  });

  test("a client that does not read its reply loses its slot", async () => {
    await using server = await start("--transfer-timeout", "2", "--concurrency", "1");
    // JSON takes six bytes for each, which makes more than the system's buffers take in.
    standIn.reply({ text: Array(9).fill("\u0001".repeat(100_000)) });
    const [response] = await once(beginPost(server, "ask").end(JSON_BODY), "response");
    expect(response.statusCode).toBe(200);
    expect((await server.form("extract", { file })).status).toBe(200);
    await server.untilInProgress(0);
    await expect(json(response)).rejects.toThrow("aborted");
  });

  test("work that outlasts the timeout gets a 504", async () => {
    await using silent = await startStandIn();
    silent.respond(() => ({ fault: "silence" }));
    await using server = await startServer({ flags: ["--timeout", "0.5"], config: configFor(silent) });
    expect(await failureOf(server.form("ask", { file }))).toMatchObject({ status: 504, code: "timeout" });
  });
});

describe("shutdown", () => {
  test("lets work in progress finish, and takes no more", async () => {
    await using server = await start();
    const model = Promise.withResolvers<string>();
    standIn.respond(() => model.promise);
    const reply = server.form("ask", { file });
    await untilAsked();
    server.child.kill("SIGTERM");
    await vi.waitUntil(() => server.log().includes("Shutting down"), PATIENTLY);
    await expect(fetch(`${server.url}/health`)).rejects.toThrow("fetch failed");
    model.resolve("The last answer.");
    expect((await (await reply).json()).text).toBe("The last answer.");
    expect(await server.exited).toBe(0);
  });

  test("tells work that outlasts the shutdown timeout why it was stopped", async () => {
    await using server = await start("--shutdown-timeout", "0.1");
    standIn.reply({ text: "So far", fault: "stall" });
    const response = await server.form("ask", { file, stream: true });
    await untilAsked();
    server.child.kill("SIGINT");
    expect(await response.text()).toMatch(/event: error\ndata: {"error":{"code":"shutting_down".*\n\n$/);
    expect(await server.exited).toBe(0);
  });
});
