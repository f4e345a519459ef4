export { startProxy } from "./proxy.ts";
export { APIS, type StandIn, startStandIn } from "./stand-in.ts";
export type { Api, FailureKind, RecordedPart, RecordedRequest, Reply, Responder, StandInOptions } from "./types.ts";
