import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { App } from "./context.ts";
import { ask } from "./endpoints/ask.ts";
import type { Endpoint } from "./endpoints/endpoint.ts";
import { extract } from "./endpoints/extract.ts";
import { render } from "./endpoints/render.ts";
import { errorResponse, RequestError } from "./errors.ts";
import { checkHostAndOrigin, checkToken } from "./guards.ts";
import { logRequests } from "./log-requests.ts";
import { openApiDocument } from "./openapi.ts";
import { discardUnread } from "./request/discard-unread.ts";
import { readRequest } from "./request/read-request.ts";
import type { Status } from "./schemas.ts";
import type { Settings } from "./settings.ts";
import type { Slots } from "./slots.ts";
import { PAGE_POLICY, serveWebPage } from "./web-page.ts";

const ENDPOINTS: Endpoint[] = [ask, extract, render];

export function createApp(settings: Settings, slots: Slots): App {
  const app: App = new Hono();
  app.onError(errorResponse);
  app.notFound((c) => errorResponse(new RequestError("no_such_endpoint", "/openapi.json lists the endpoints."), c));
  app.use(
    logRequests,
    discardUnread(settings.maxBodyBytes),
    secureHeaders({ contentSecurityPolicy: PAGE_POLICY, strictTransportSecurity: false, xFrameOptions: "DENY" }),
    checkHostAndOrigin(settings),
  );
  app.use("/v1/*", checkToken(settings), (c, next) => {
    c.header("Cache-Control", "no-store");
    return next();
  });

  serveWebPage(app);
  app.get("/openapi.json", (c) => c.json(openApiDocument(ENDPOINTS, settings)));
  app.get("/health", (c) => {
    slots.checkOpen();
    return c.json({ status: "ok" });
  });
  app.get("/v1/status", (c) => {
    const { models, maxBodyBytes, concurrency } = settings;
    return c.json({ models, maxBodyBytes, concurrency, inProgress: slots.inUse } satisfies Status);
  });
  for (const endpoint of ENDPOINTS) {
    app.post(endpoint.path, async (c) => {
      const slot = slots.take(c.env);
      const request = await readRequest(c, endpoint.parameters, { maxBytes: settings.maxBodyBytes, slot });
      return endpoint.handle({ ...request, c, slot, settings });
    });
    app.all(endpoint.path, (c) => {
      c.header("Allow", "POST");
      throw new RequestError("method_not_allowed", `${endpoint.path} takes POST.`);
    });
  }
  return app;
}
