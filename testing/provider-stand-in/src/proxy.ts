import { once } from "node:events";
import { createServer, request as forward, type IncomingMessage } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";

export interface LoopbackProxy extends AsyncDisposable {
  url: string;
  /** What each client asked for: `host:port` for a tunnel, else the whole URL. */
  readonly targets: string[];
  /** The `user:password` of each client that sent one. */
  readonly logins: string[];
  close(): Promise<void>;
}

/** An HTTP proxy that takes every request to one loopback port, whatever host it names. */
export async function startProxy(port: number): Promise<LoopbackProxy> {
  const targets: string[] = [];
  const logins: string[] = [];
  const tunnels = new Set<Duplex>();
  const record = ({ url = "", headers }: IncomingMessage): void => {
    targets.push(url);
    const login = headers["proxy-authorization"];
    if (login) logins.push(atob(login.replace("Basic ", "")));
  };
  const server = createServer((request, response) => {
    record(request);
    const { pathname, search } = new URL(request.url ?? "");
    const options = {
      host: "127.0.0.1",
      port,
      path: pathname + search,
      method: request.method,
      headers: request.headers,
    };
    const onward = forward(options, (reply) => reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)));
    request.pipe(onward.on("error", () => response.destroy()));
  }).on("connect", (request, client) => {
    record(request);
    tunnels.add(client);
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    pipeline(client, connect(port, "127.0.0.1"), client, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const close = (): Promise<void> => {
    for (const tunnel of tunnels) tunnel.destroy();
    server.closeAllConnections();
    return server[Symbol.asyncDispose]();
  };
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, targets, logins, close, [Symbol.asyncDispose]: close };
}
